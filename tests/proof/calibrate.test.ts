import { expect, test } from 'vitest';
import { calibrationAnswers, calibrationConclusion } from '../../contract/proof-words.ts';
import type { CalibrationReport } from '../../contract/reports.ts';
import { seededRandom } from '../../electron/base/random.ts';
import { verifyWorkspace } from '../../electron/studio/verify.ts';
import { finish, generator, honestJudge, judge, laboratory } from '../support/laboratory.ts';

const tones = (report: CalibrationReport) => calibrationAnswers(report).map(({ tone }) => tone);

test('a sound judge passes, and is then held against the scores and votes of the user', async () => {
  const studio = await laboratory([], { generator: generator({ noise: 3 }) });
  const { ledger } = studio;
  const first = await finish<CalibrationReport>(studio, 'calibrate', { pairs: 6 });
  expect(first).toMatchObject({
    preference: { original: { count: 14, total: 14 } },
    repeatability: { estimate: 1 },
    firstSide: { estimate: 0.5 },
    voteAgreement: null,
    scoreAgreement: null,
  });
  expect(first.noise?.low).toBeLessThan(3 * Math.SQRT2);
  expect(first.noise?.high).toBeGreaterThan(3);
  expect(ledger.pages.generations()).toBe(12);
  expect(calibrationConclusion(first, false)).toMatchObject({
    verdict: 'sound',
    summary: expect.stringContaining('taste is not known'),
  });

  // This user votes against the judge every time, but scores just as it does.
  const { rubricHash } = ledger.lines.setup(ledger.runs.get(1).setupId);
  for (const { id, pageA } of ledger.pairs.ofTrial(1)) {
    ledger.votes.castInTrial(
      ledger.pairs.get(id),
      ledger.pairs.comparisons(id)[0]!.outcome.lead > 0 ? 'b' : 'a',
    );
    const { items } = ledger.scores.latest(ledger.pages.latestCapture(pageA)!.id)!;
    ledger.scores.saveHuman({ pageId: pageA, rubricHash, items, complete: true });
  }
  const second = await finish<CalibrationReport>(studio, 'calibrate', { pairs: 2 });
  expect(second.voteAgreement).toMatchObject({ count: 0 });
  expect(second.scoreAgreement?.estimate).toBeCloseTo(1);
  expect((await verifyWorkspace(studio)).problems).toEqual([]);
});

test('a judge that guesses neither finds damage nor repeats itself', async () => {
  // Seeded by the page and how often it has been seen, since pages reach the judge in any order.
  const seen: string[] = [];
  const guess = (facts: object) => {
    const page = JSON.stringify(facts);
    seen.push(page);
    return 27 * seededRandom(page, seen.filter((each) => each === page).length)();
  };
  const studio = await laboratory([], { judge: judge('guessing:judge', guess) });
  const report = await finish<CalibrationReport>(studio, 'calibrate', { pairs: 20 });
  expect(report.preference?.damaged.count).toBeGreaterThan(0);
  expect(report.repeatability?.high).toBeLessThan(0.9);
  expect(calibrationConclusion(report, false).verdict).not.toBe('sound');
});

test('a pairwise judge that always takes the first page is found out', async () => {
  const prefer = async () => ({ choice: 'first' as const, reason: '', servedBy: null });
  const studio = await laboratory([], { judge: { ...honestJudge(), prefer } });
  studio.files.saveConfig({ ...studio.files.config(), judging: 'pairwise' });
  const report = await finish<CalibrationReport>(studio, 'calibrate', { pairs: 3 });
  expect(report).toMatchObject({ firstSide: { count: 6, total: 6 }, preference: { original: { count: 0 } } });
  expect(tones(report).slice(0, 3)).toEqual(['bad', 'neutral', 'bad']);
  expect(calibrationConclusion(report, true)).toMatchObject({
    verdict: 'unreliable',
    summary: expect.stringContaining('misses most damage and favours one side'),
  });
  expect((await verifyWorkspace(studio)).problems).toEqual([]);
});
