import { expect, test, vi } from 'vitest';
import { inSplit } from '../../contract/brief.ts';
import { readDigest } from '../../electron/runs/read-digest.ts';
import { answerablePairs, release, vote } from '../../electron/studio/blind.ts';
import { handlers as experiment } from '../../electron/studio/handlers/experiment.ts';
import { handlers as feedback } from '../../electron/studio/handlers/feedback.ts';
import { answerItem, scoreSheet } from '../../electron/studio/human-scores.ts';
import { addPin, changePin } from '../../electron/studio/pins.ts';
import { status } from '../../electron/studio/views/status.ts';
import { factsOf, finish, generator, honestJudge, laboratory, proposer, run } from '../support/laboratory.ts';
import { expectVerified, MIXED_RULES, overheard } from './support.ts';

const pinOn = (studio, pageId: number, comment: string) =>
  addPin(studio.ledger, {
    pageId,
    comment,
    device: 'desktop',
    box: { x: 9, y: 9, width: 0, height: 0 },
    sentiment: 'dislike',
    rubricItem: null,
  });

function scoreAll(studio, pageId: number, result, { leaveOut = 0 } = {}) {
  for (const { id } of studio.files.rubric().slice(leaveOut)) answerItem(studio, pageId, id, result);
}

test('each role is given only what it may see', async () => {
  const heard = { generator: [], proposer: [], judge: [], content: [] };
  const studio = await laboratory([]);
  const { content } = studio.runner.substitutes;
  const listen = () => {
    for (const requests of Object.values(heard)) requests.length = 0;
    for (const [name, role] of Object.entries({
      generator: generator(),
      proposer: proposer(MIXED_RULES),
      judge: honestJudge(),
      content,
    })) {
      studio.runner.substitutes[name] = overheard(role, heard[name]);
    }
  };
  const holdout = inSplit(studio.files.briefs(), 'holdout');
  const expectNoHoldout = () => {
    for (const [name, requests] of Object.entries(heard)) {
      expect(requests.length, name).toBeGreaterThan(0);
      for (const { id, prompt } of holdout) {
        expect(JSON.stringify(requests), name).not.toContain(JSON.stringify(prompt).slice(1, -1));
        expect(JSON.stringify(requests), name).not.toContain(id);
      }
    }
  };
  listen();
  await finish(studio, 'evolve', { iterations: 2 });
  expectNoHoldout();

  await finish(studio, 'holdout', { pairsPerBrief: 1 });
  const pageOf = (split) => studio.ledger.pages.made().find((page) => page.split === split)!.id;
  await pinOn(studio, pageOf('train'), 'TRAIN-PIN');
  await pinOn(studio, pageOf('holdout'), 'HOLDOUT-PIN');
  await changePin(studio.ledger, (await pinOn(studio, pageOf('train'), 'RESOLVED-PIN')).id, {
    resolved: true,
  });
  scoreAll(studio, pageOf('holdout'), 'fail');
  listen();
  await finish(studio, 'evolve', { iterations: 2 });
  expectNoHoldout();
  expect(heard.proposer[0].digest).toMatchObject({ notes: [{ comment: 'TRAIN-PIN' }], items: [] });
  const others = JSON.stringify([heard.generator, heard.judge, heard.content]);
  expect(others).not.toContain('-PIN');
  expect(JSON.stringify(heard.generator)).not.toContain(studio.files.rubric()[0]!.question);
  expect(JSON.stringify([heard.judge, heard.content])).not.toContain('You are a web developer');
});

test('a complete human score replaces the judge’s in the chart, but in no test that was not blind', async () => {
  const studio = await laboratory([], { proposer: proposer(MIXED_RULES.slice(1, 3)) });
  const classic = { overrides: { gauntlet: 'classic' as const } };
  await finish(studio, 'evolve', { iterations: 1 }, classic);
  const [page] = studio.ledger.pages.tracking(1);
  const comparisons = () =>
    studio.ledger.pairs.withPage(page!.id).flatMap(({ id }) => studio.ledger.pairs.comparisons(id));
  const [past, before] = [comparisons(), status(studio).score.baseline!];

  scoreAll(studio, page!.id, 'fail', { leaveOut: 1 });
  expect(status(studio).score.baseline).toBe(before);
  expect(scoreSheet(studio, page!.id).judged).toBeNull();

  scoreAll(studio, page!.id, 'not-assessed');
  expect(status(studio).score.baseline).toBe(before);

  scoreAll(studio, page!.id, 'fail');
  expect(status(studio).score.baseline).toBeCloseTo(before - past[0]!.outcome.scoreB! / 5);
  expect(scoreSheet(studio, page!.id).judged).toHaveLength(29);
  studio.files.saveConfig({ ...studio.files.config(), pauseForScores: true });
  await finish(studio, 'evolve', { iterations: 1 }, classic);
  expect(comparisons()).toMatchObject([
    ...past,
    { basis: { b: { by: 'judge' } }, outcome: { scoreB: past[0]!.outcome.scoreB } },
  ]);
  await expectVerified(studio);
});

/** Answers every blind pair until the run ends. */
async function answerAll(studio, answer) {
  for (;;) {
    await vi.waitFor(() => expect(studio.runner.isWorking).toBe(false), { timeout: 60_000, interval: 5 });
    const [pair] = answerablePairs(studio.ledger);
    if (!pair) return;
    await answer(pair);
  }
}

test('a person can judge the gauntlet blind: sides are shuffled, waiting pages hidden and votes final', async () => {
  const studio = await laboratory([], { proposer: proposer(MIXED_RULES.slice(0, 1)) });
  studio.files.saveConfig({ ...studio.files.config(), judging: 'person' });
  expect((await run(studio, 'evolve', { iterations: 1 })).status).toBe('waiting');

  const worth = async ({ shots }) =>
    factsOf({ shots: { desktop: await studio.ledger.artifacts.read(shots.desktop) } }).worth;
  const chosen = new Set();
  const sides = new Map();
  await answerAll(studio, async ({ pairId, first, second }) => {
    const trialId = studio.ledger.pairs.get(pairId).trialId;
    const elsewhere = JSON.stringify([
      await experiment['trial.view'](studio, { trialId }),
      await feedback['page.shelf'](studio, { shelf: 'all' }),
      await experiment['tree.nodes'](studio, undefined),
    ]);
    expect(elsewhere).not.toContain(first.shots.desktop);
    expect(() => experiment['page.view'](studio, { pageId: first.id })).toThrow('hidden');
    const choice = (await worth(first)) > (await worth(second)) ? 'first' : 'second';
    chosen.add(choice);
    sides.set(`Pair ${pairId}`, choice === 'first' ? 'left' : 'right');
    await vote(studio, pairId, choice, `Pair ${pairId}`);
    await expect(vote(studio, pairId, 'tie', '')).rejects.toThrow('final');
  });
  expect(chosen.size).toBe(2);
  // The better page is the one with the rule, whichever side it was shown on.
  const { notes } = readDigest(studio.ledger, studio.files.briefs(), []);
  expect(notes).toHaveLength(sides.size);
  for (const { comment, vote } of notes) {
    const [winner, rule] = [sides.get(comment), [`- ${MIXED_RULES[0]}`]];
    expect(vote).toMatchObject({
      winner,
      onlyInLeftPrompt: winner === 'left' ? rule : [],
      onlyInRightPrompt: winner === 'right' ? rule : [],
    });
    expect(studio.files.briefs().some(({ prompt }) => prompt.startsWith(vote!.brief.slice(0, -1)))).toBe(
      true,
    );
  }
  expect(status(studio)).toMatchObject({ promotions: 1, run: { status: 'finished' } });
  await expectVerified(studio);
});

test('with the pause on, a person’s scores decide the comparison that waited for them', async () => {
  const studio = await laboratory([], { proposer: proposer(MIXED_RULES.slice(0, 1)) });
  studio.files.saveConfig({ ...studio.files.config(), pauseForScores: true });
  await run(studio, 'evolve', { iterations: 1 });
  await answerAll(studio, async ({ pairId }) => {
    const { pageA, pageB, carriedA } = studio.ledger.pairs.get(pairId);
    // Against the judge: the page with the mutation fails everything.
    const [changed, plain] = carriedA.length > 0 ? [pageA, pageB] : [pageB, pageA];
    scoreAll(studio, changed, 'fail');
    expect(scoreSheet(studio, pageA).effect).toContain('the judge decides');
    scoreAll(studio, plain, 'pass');
    expect(scoreSheet(studio, pageA).effect).toContain('Both pages are scored');
    expect(scoreSheet(studio, pageA).judged).toBeNull();
    await release(studio, pairId);
  });
  expect(status(studio)).toMatchObject({ iterations: 1, promotions: 0 });
  await expectVerified(studio);
});

test('a blind score of just one page is never set against the judge’s score of the other', async () => {
  const studio = await laboratory([], { proposer: proposer(MIXED_RULES.slice(0, 1)) });
  studio.files.saveConfig({ ...studio.files.config(), pauseForScores: true });
  await run(studio, 'evolve', { iterations: 1 });
  await answerAll(studio, async ({ pairId }) => {
    const { pageA, pageB, carriedA } = studio.ledger.pairs.get(pairId);
    scoreAll(studio, carriedA.length > 0 ? pageA : pageB, 'fail');
    await release(studio, pairId);
  });
  expect(status(studio)).toMatchObject({ iterations: 1, promotions: 1 });
});
