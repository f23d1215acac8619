import { basename } from 'node:path';
import { wishesIn } from '../../../contract/steering.ts';
import type { TeachingView } from '../../../contract/teaching.ts';
import { measuredPool, pagesToVoteOn } from '../../evaluate/teaching/pool.ts';
import { pictureOf } from '../../evaluate/teaching/references.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { learn } from '../../roles/judges/taste/learner/learn.ts';
import { standsOut } from '../../roles/judges/taste/predict.ts';
import { progressOf } from '../../roles/judges/taste/voting.ts';
import { readLessons } from '../../workspace/taste.ts';
import type { Studio } from '../studio.ts';
import { learnFromRemarks } from './remarks.ts';

/** It first takes in any pins and comments, so that none counts before the user can see how it was read. */
export async function teachingView(studio: Studio): Promise<TeachingView> {
  const { ledger, files } = studio;
  const remarks = await learnFromRemarks(studio);
  const lessons = readLessons(files.folder);
  // Measuring pages takes seconds the first time, and only the progress of votes needs it.
  const pool = lessons.votes.length > 0 ? await measuredPool(studio) : [];
  const byPlayer = Map.groupBy(ledger.votes.onTaste(), ({ player }) => player);
  return {
    leanings: learn(lessons).leanings,
    corrections: lessons.corrections,
    references: lessons.examples.map(({ id, name, liked, traits }) => ({
      ...{ id, name: basename(name), liked },
      picture: pictureOf(ledger, id),
      standsOut: standsOut(traits),
      isScreenshot: traits.polish === undefined,
    })),
    ownVotes: byPlayer.get(null)?.length ?? 0,
    guests: [...byPlayer].flatMap(([nickname, { length }]) =>
      nickname === null ? [] : { nickname, votes: length },
    ),
    remarks,
    pages: pagesToVoteOn(studio).length,
    progress: progressOf(lessons, pool),
  };
}

/** Whether the active line last ran towards a taste, under either kind of judge. */
export function followsTaste(ledger: Ledger): boolean {
  const { setupId } = ledger.activeLine();
  return setupId !== null && wishesIn(ledger.lines.setup(setupId).rubric.map(({ id }) => id)).length > 0;
}
