import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { screenWords, signed, tallyWords } from '../../contract/words.ts';
import { answerablePairs, vote } from '../../electron/studio/blind.ts';
import { answerItem } from '../../electron/studio/human-scores.ts';
import { renderReport } from '../../electron/studio/report/report.ts';
import type { Studio } from '../../electron/studio/studio.ts';
import { scratchFolder } from '../support/scratch.ts';
import { finish, honestJudge, openLaboratory, proposer, rules, run } from '../support/simulated.ts';
import { accessibilityProblems, openStudio, type StudioWindow } from '../support/window.ts';
import { eventually } from './support.ts';

// Simulated roles fill a workspace, and the real window must show what its ledger holds.
// Mutation 1 hurts, 2 gains more than a pair can count, and 3 wins every blind vote.

let lab: Studio;
let studio: StudioWindow;

async function voteUntilDone(isForA: (pair, index: number) => boolean) {
  for (let index = 0; ; index++) {
    await vi.waitFor(() => expect(lab.runner.isWorking).toBe(false), { timeout: 60_000, interval: 5 });
    const [blind] = answerablePairs(lab.ledger);
    if (!blind) return;
    const pair = lab.ledger.pairs.get(blind.pairId);
    await vote(
      lab,
      pair.id,
      isForA(pair, index) === pair.swapped ? 'second' : 'first',
      'The left one is calmer.',
    );
  }
}

beforeAll(async () => {
  const folder = scratchFolder();
  const honest = honestJudge();
  // Like real judges, it leaves some items unassessed.
  const score = async (request, call) => {
    const card = await honest.score(request, call);
    return {
      ...card,
      items: card.items.map((item, at) => (at < 2 ? { ...item, result: 'not-assessed' } : item)),
    };
  };
  lab = await openLaboratory(folder, {
    judge: { ...honest, score },
    proposer: proposer(rules('is worth -4', 'is worth 9', 'is worth 1')),
  });
  const judgeBy = (judging) => lab.files.saveConfig({ ...lab.files.config(), judging });
  await finish(lab, 'calibrate', { pairs: 3 });
  await finish(lab, 'evolve', { iterations: 1 });
  await finish(lab, 'evolve', { iterations: 1 });
  judgeBy('person');
  await run(lab, 'evolve', { iterations: 1 });
  await voteUntilDone(({ carriedA }) => carriedA.length > 0);
  judgeBy('rubric');
  await run(lab, 'holdout', { pairsPerBrief: 1 }, { overrides: { secondJudge: 'person' } });
  await voteUntilDone((_, index) => index > 0);
  const [tracked] = lab.ledger.pages.tracking(1);
  for (const { id } of lab.files.rubric()) answerItem(lab, tracked!.id, id, 'pass');
  studio = await openStudio(folder);
});

afterAll(async () => {
  await studio?.close();
  await lab?.close();
});

const evidence = () => studio.page.getByRole('complementary', { name: 'Evidence' });
const pairPicker = () => studio.page.getByLabel('Pair', { exact: true });
const press = (name: string) => studio.page.getByRole('button', { name }).click();

test('after a holdout’s last vote, Compare shows that holdout, and 4 votes in 5 are not called hacking', async () => {
  await studio.show('Compare');
  await evidence().getByText('By your votes: 4 won, 1 lost.').waitFor();
  await evidence()
    .getByText(/By the honest:judge judge: 5 won, 0 lost\./)
    .waitFor();
  await press('See the report');
  await studio.page
    .getByText(/won 4 of 5 comparisons .* by your blind votes.* about 15 held-out briefs/)
    .waitFor();
  expect(await studio.page.getByRole('main').innerText()).not.toMatch(/hacking/i);
  await press('Calibration');
  await studio.page.getByText('it is fit for a run').waitFor();
});

test('in every round of a lone mutation, the page that carries it is the candidate', async () => {
  const { page } = studio;
  await studio.show('Compare');
  const sidesSeen = new Set();
  for (const trial of lab.ledger.trials.all().toReversed().slice(1, -1)) {
    await press('Previous round');
    await page.getByRole('heading', { name: new RegExp(`round ${trial.id} of \\d+$`) }).waitFor();
    if (trial.kind !== 'screen') continue;
    const [id] = trial.mutations;
    const pairs = lab.ledger.pairs.ofTrial(trial.id);
    const [won, lost] = id === 1 ? [0, pairs.length] : [pairs.length, 0];
    await evidence().getByText(`This round: ${won} won, ${lost} lost`).waitFor();
    for (const { position, carriedA } of pairs) {
      const side = `${id} on ${carriedA.length > 0 ? 'a' : 'b'}`;
      if (sidesSeen.has(side)) continue;
      sidesSeen.add(side);
      await pairPicker().selectOption({ index: position });
      await page
        .getByRole('region', { name: 'Changed prompt', exact: true })
        .getByText(`with change #${id}`)
        .waitFor();
      await evidence()
        .getByText(
          [/Unchanged prompt passes \d+ more/, /Changed prompt passes \d+ more/, 'You chose Changed prompt.'][
            id! - 1
          ]!,
        )
        .waitFor();
    }
  }
  // The ledger had it on each side at some time.
  expect(new Set([...sidesSeen].map((side) => side.at(-1)))).toEqual(new Set('ab'));
});

test('See its pages shows every round and the confirm, with leads in full', async () => {
  const { ledger } = lab;
  await studio.show('Changes');
  await studio.page.getByRole('option', { name: /is worth 9/ }).click();
  await press('See its pages');
  const [confirm] = ledger.trials.confirms();
  const gaps = ledger.trials
    .withMutation(2)
    .flatMap(({ id }) => ledger.pairs.ofTrial(id))
    .map(({ id }) => ledger.pairs.comparisons(id)[0]!.outcome)
    .map(({ scoreA, scoreB }) => Math.abs(scoreA! - scoreB!));
  await eventually(() => pairPicker().locator('option').allTextContents()).toEqual(
    gaps.map((gap) => expect.stringContaining(`(won by ${gap} check`)),
  );
  await evidence().getByText('The numbers').click();
  const { standing } = confirm!;
  const inFull = signed(gaps.slice(-standing!.pairs).reduce((sum, gap) => sum + gap) / standing!.pairs);
  const text = await evidence().innerText();
  expect(text).toContain(`First look: ${screenWords(ledger.mutations.get(2).standing!)}.`);
  expect(text).toContain(
    `Final test: ${tallyWords(standing!)}. Average gain ${inFull} points, which counts as ${signed(standing!.meanLead)}.`,
  );
  expect(text).toContain(`in full, the average gain was ${inFull}`);
  await evidence().getByText('With it: passes').waitFor();
  expect(await accessibilityProblems(studio.page)).toEqual([]);
});

test('the digest says which page a vote’s comment chose, and what set the two apart', async () => {
  await studio.show('Annotate');
  await studio.page.getByRole('radio', { name: 'All notes' }).click();
  const remark = studio.page.getByRole('listitem').filter({ hasText: 'The left page won' }).first();
  await remark.getByText('The left page won').click();
  await remark.getByText(/Only in the left page’s prompt: .*is worth 1/).waitFor();
});

test('after hand scoring, page scores average to their mean, and say whose they are', async () => {
  await studio.show('Versions');
  const row = studio.page.getByRole('list', { name: 'Versions of the prompt' }).locator('li[data-index="0"]');
  await row.getByText('1 scored by you').waitFor();
  const cells = await row.locator('.evolution-pages button').allInnerTexts();
  const scores = cells.map((cell) => Number(/\d+(?= of \d+$)/.exec(cell)![0]));
  const mean = (scores.reduce((sum, score) => sum + score) / 5).toFixed(1);
  await row.getByText(`${mean} of 27`).waitFor();
  expect(cells.filter((cell) => cell.includes('yours'))).toEqual([expect.stringMatching(/27 of 27$/)]);

  const { ledger } = lab;
  const report = await renderReport(ledger, {
    title: '',
    runId: null,
    read: () => null,
  });
  expect(report).toContain(`against ${mean} before`);
  expect([...report.matchAll(/Before<\/b> passes (\d+)/g)].map(([, passes]) => Number(passes))).toEqual(
    scores,
  );
  expect(report).toContain('passes 27 of 27 design checks, scored by a person');
  expect(report).toMatch(/Pins and votes[\s\S]*The left one is calmer[\s\S]*Chosen/);
  expect(studio.errors).toEqual([]);
});
