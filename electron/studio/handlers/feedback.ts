import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { feedbackChannels } from '../../../contract/ipc/feedback.ts';
import { readDigest } from '../../runs/read-digest.ts';
import { enabledItems } from '../../workspace/rubric.ts';
import { answerablePairs, release, vote } from '../blind.ts';
import { answerItem, scoreSheet } from '../human-scores.ts';
import { addPin, changePin } from '../pins.ts';
import type { Studio } from '../studio.ts';

export const handlers: Handlers<typeof feedbackChannels, Studio> = {
  'page.shelf': ({ ledger }, { shelf }) => ledger.pageLists.pages(shelf),

  'pin.list': ({ ledger }, { pageId }) => ledger.remarks.pinsOn(pageId),
  'pin.add': ({ ledger }, pin) => addPin(ledger, pin),
  'pin.change': ({ ledger }, { pinId, changes }) => changePin(ledger, pinId, changes),

  'score.sheet': (studio, { pageId }) => scoreSheet(studio, pageId),
  'score.answer': (studio, { pageId, itemId, result }) => answerItem(studio, pageId, itemId, result),

  'digest.view': ({ ledger, files }) => readDigest(ledger, files.briefs(), enabledItems(files.rubric())),

  'blind.pairs': ({ ledger }) => answerablePairs(ledger),
  'blind.vote': (studio, { pairId, choice, comment }) => vote(studio, pairId, choice, comment),
  'blind.release': (studio, { pairId }) => release(studio, pairId),
};
