import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { teachingChannels } from '../../../contract/ipc/teaching.ts';
import { VOTES_AIMED_AT } from '../../stats/betting.ts';
import { blindCheck, startBlindCheck } from '../steering/blind-check.ts';
import { brandView, saveBrand } from '../steering/brand.ts';
import { approveTasteItems, tasteOffer } from '../steering/taste.ts';
import type { Studio } from '../studio.ts';
import { teach } from '../taste.ts';
import { addPasted, removeReference, setLiked } from '../teaching/references.ts';
import { followsTaste, teachingView } from '../teaching/view.ts';
import { leaveOutGuest, makePages, pageOffer, servePair, undoVote, voteOnPair } from '../teaching/voting.ts';

export const handlers: Handlers<typeof teachingChannels, Studio> = {
  'teach.view': teachingView,
  'teach.addFile': (studio, { pile, name, content }) => addPasted(studio, name, content, pile),
  'teach.setLiked': (studio, { id, liked }) => setLiked(studio, id, liked),
  'teach.remove': (studio, { id }) => removeReference(studio, id),
  'teach.correct': (studio, { trait, correction }) =>
    teach(studio, { examples: [], corrections: [[trait, correction]], afresh: false }),

  'teach.pageOffer': pageOffer,
  'teach.makePages': (studio, { by }) => makePages(studio, by),
  'teach.pair': (studio, { again }) => servePair(studio, again),
  'teach.vote': voteOnPair,
  'teach.undo': undoVote,
  'teach.leaveOut': (studio, { nickname }) => leaveOutGuest(studio, nickname),

  'brand.view': brandView,
  'brand.save': saveBrand,
  'taste.offer': tasteOffer,
  'taste.approve': (studio, { ids }) => approveTasteItems(studio, ids),
  'taste.blindCheck': (studio) => ({
    ...blindCheck(studio),
    mostPages: 2 * VOTES_AIMED_AT,
    followsTaste: followsTaste(studio.ledger),
  }),
  'taste.startBlindCheck': startBlindCheck,
};
