import { expect, test } from 'vitest';
import { z } from 'zod';
import { inWindow, onCommandLine } from '../../contract/remedies.ts';
import {
  certaintyWords,
  costWords,
  nextSteps,
  resultHeadline,
  scoreSentence,
} from '../../contract/result-words.ts';
import { checkWords } from '../../contract/words.ts';
import { withItemTitles } from '../../electron/runs/confirms.ts';
import { latestResult } from '../../electron/studio/views/result.ts';
import { checkRequest } from '../../electron/window/check-request.ts';
import { laboratory } from '../support/laboratory.ts';
import { finish, proposer, rules } from '../support/simulated.ts';

test('a result is about the last run alone, whether or not that kept anything', async () => {
  const studio = await laboratory([], { proposer: proposer(rules('is worth 9', 'is worth -4')) });
  const { ledger } = studio;
  expect(latestResult(ledger)).toBeNull();

  await finish(studio, 'evolve', { iterations: 1 });
  const won = latestResult(ledger)!;
  const { wins, pairs } = ledger.trials.confirms()[0]!.standing!;
  expect(resultHeadline(won)).toBe('The prompt got better: 1 of 1 change kept');
  expect(won.after!.passes - won.before!.passes).toBeGreaterThan(5);
  expect(won.briefs.map(({ before, after }) => before.briefId === after?.briefId)).toEqual(
    Array(5).fill(true),
  );
  expect(certaintyWords({ ...won, chanceOfLuck: 0.241 }).join(' ')).toContain(
    'could be luck: with no real gain, the chance of passing is at most 25%',
  );
  expect(certaintyWords(won).join(' ')).toMatch(
    new RegExp(`won ${wins} of ${pairs} comparisons.* luck: .* at most 3.5%`),
  );
  expect(costWords(won)).toContain(`${ledger.pages.generations()} pages in`);
  expect(nextSteps(won)[0]).toBe('export');

  await finish(studio, 'evolve', { iterations: 1 });
  const lost = latestResult(ledger)!;
  expect(resultHeadline(lost)).toBe('No change was kept, of 1 tested');
  expect(scoreSentence(lost)).toContain(
    `unchanged. On average, its 5 sample pages pass ${won.after!.passes.toFixed(1)} of 29`,
  );
  expect(certaintyWords(lost)).toEqual([
    expect.stringContaining('No change has been through the final test'),
  ]);
  expect(won.pagesMade + lost.pagesMade).toBe(ledger.pages.generations());
  expect(nextSteps(lost)).toContain('run');
});

test('a verdict names a design check by its title', () => {
  const verdict = (name) => ({ kind: 'verdict', reason: `It makes most pages fail ${checkWords(name)}` });
  const rubric = [
    { id: 'fail', title: 'Another' },
    { id: 'price', title: 'Prices in $& or €' },
  ];
  expect(withItemTitles([verdict('price')], rubric)).toEqual([verdict('Prices in $& or €')]);
});

test('the window quotes neither a flag nor a schema', () => {
  expect(inWindow(`Raise the cap in Settings.${onCommandLine('--max-usd')}`)).toBe(
    'Raise the cap in Settings.',
  );
  const form = z.object({ name: z.string().min(1), pairsPerBrief: z.int().max(6), margin: z.number() });
  expect(() => checkRequest(form, { name: '', pairsPerBrief: 9, margin: Number.NaN })).toThrow(
    'Name: this cannot be empty. Pairs per brief: enter at most 6. Margin: enter a number.',
  );
});
