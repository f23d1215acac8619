import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runSummary } from '../../contract/run-words.ts';
import {
  genomePatch,
  incumbent,
  saveMarkedBlock,
  saveSkill,
  saveText,
} from '../../electron/studio/export-genome.ts';
import { retest } from '../../electron/studio/mutations.ts';
import { renderReport } from '../../electron/studio/report/report.ts';
import { adoptCheck } from '../../electron/studio/run-flags.ts';
import type { Studio } from '../../electron/studio/studio.ts';
import { chart, journeyEntries } from '../../electron/studio/views/journey.ts';
import { leadingView } from '../../electron/studio/views/leading.ts';
import { status } from '../../electron/studio/views/status.ts';
import { genomeNodes } from '../../electron/studio/views/tree.ts';
import { mutationEvidence } from '../../electron/studio/views/trial.ts';
import { cultivar } from '../support/command.ts';
import { laboratory } from '../support/laboratory.ts';
import { scratchFolder } from '../support/scratch.ts';
import {
  finish,
  generator,
  honestJudge,
  openLaboratory,
  proposer,
  rules,
  run,
} from '../support/simulated.ts';

const RULES = rules('is worth 3', 'is worth -3', 'is worth -2');
const CAPPED = { overrides: { limits: { generations: 21 } } };

/** The cap leaves pages to find the good rule, and none to prove it. */
async function withLeadingCandidate() {
  const lab = await openLaboratory(scratchFolder(), {
    generator: generator({ noise: 0.5 }),
    proposer: proposer(RULES),
  });
  await finish(lab, 'evolve', { iterations: 3 }, CAPPED);
  return lab;
}

describe('a run that cannot afford a confirm', { shuffle: false }, () => {
  let lab: Studio;
  const folder = scratchFolder();
  const report = (runId: number | null) => renderReport(lab.ledger, { title: '', runId, read: () => null });
  const leading = { leading: true };

  beforeAll(async () => {
    lab = await withLeadingCandidate();
  });
  afterAll(() => lab.close());

  test('a patch says why it is empty, and where the unconfirmed changes are', async () => {
    const { stdout, stderr } = await cultivar('genome', '--as', 'diff', '--workspace', lab.files.folder);
    expect(stdout).toBe('');
    expect(stderr).toMatch(/the patch is empty[\s\S]*--leading includes them/);
  });

  test('leaves a leading candidate, which every view calls unconfirmed', async () => {
    const now = status(lab);
    expect(now.leading).toMatchObject({ confirmed: false, changes: [{ id: 1, after: RULES[0] }] });
    expect(now.promotions).toBe(0);
    expect(runSummary(now.run!)).toBe(
      'Run finished: 3 changes tested, none kept, 1 promising but unconfirmed.',
    );
    expect(genomeNodes(lab.ledger).filter((node) => node.isUnconfirmed)).toMatchObject([{ name: '#1' }]);
    expect(await report(null)).toMatch(/The leading candidate.*Unconfirmed[\s\S]*Expected gain: \+/);
    expect(() => retest(lab, 1)).toThrow('already been proposed');
  });

  test('each gain and harm has its title, and a pair whose stored scores show it', () => {
    const { ledger } = lab;
    const resultOn = (pageId: number, itemId: string) =>
      ledger.scores.latest(ledger.pages.latestCapture(pageId)!.id)!.items.find(({ id }) => id === itemId)!
        .result;
    const shown = [
      [1, leadingView(ledger, 1)!.effects, ['pass', 'fail']],
      [1, mutationEvidence(ledger, 1).effects, ['pass', 'fail']],
      [2, mutationEvidence(ledger, 2).effects, ['fail', 'pass']],
    ] as const;
    for (const [mutationId, effects, results] of shown) {
      const pictured = effects.filter(({ example }) => example);
      expect(pictured.length).toBeGreaterThan(0);
      for (const { id, title, example } of pictured) {
        const pages = [example!.withRule.page.id, example!.withoutRule.page.id];
        const prompts = pages.map((page) => ledger.variants.genomeText(ledger.pages.get(page).genomeHash));
        expect(title).toBe(lab.files.rubric().find((item) => item.id === id)!.title);
        expect(prompts.map((prompt) => prompt.includes(RULES[mutationId - 1]))).toEqual([true, false]);
        expect(pages.map((page) => resultOn(page, id))).toEqual(results);
      }
    }
  });

  test('it is exported in every form, and the incumbent can then take its place', () => {
    const [text, agents, original] = ['prompt.md', 'AGENTS.md', 'system.md'].map((name) =>
      join(folder, name),
    );
    const exportAll = (choice) =>
      [saveText(lab, text, choice), saveMarkedBlock(lab, agents, choice), saveSkill(lab, folder, choice)].map(
        (path) => readFileSync(path, 'utf8'),
      );
    const [prompt, block, skill] = exportAll(leading);
    expect(prompt).toBe(leadingView(lab.ledger, 1)!.text);
    for (const form of [prompt, block, skill]) expect(form).toContain(RULES[0]);
    expect(block).toContain('<!-- Unconfirmed');
    expect(skill).toContain('cultivar-status: unconfirmed');
    for (const form of exportAll({})) expect(form).not.toMatch(/unconfirmed|is worth/i);

    writeFileSync(original, incumbent(lab).text);
    const patch = genomePatch(lab, original, leading);
    expect(patch).toMatch(/^# Unconfirmed/);
    execFileSync('git', ['apply'], { cwd: folder, input: patch });
    expect(readFileSync(original, 'utf8')).toBe(prompt);
  });

  test('the command line prints it bare, and says elsewhere that it is unconfirmed', async () => {
    const printed = await cultivar('genome', '--leading', '--workspace', lab.files.folder);
    expect(printed).toMatchObject({ code: 0, stdout: leadingView(lab.ledger, 1)!.text });
    expect(printed.stderr).toContain('Unconfirmed');
    const { stdout } = await cultivar('status', '--workspace', lab.files.folder);
    expect(stdout).toMatch(
      /Leading candidate, unconfirmed[\s\S]*is worth 3[\s\S]*Should raise[\s\S]*run 0 --prove/,
    );
  });

  test('a page is made from it', async () => {
    const { pageId } = await finish(lab, 'make', { brief: 'A kite shop.', leading: true });
    expect(lab.ledger.pages.get(pageId).genomeHash).toBe(status(lab).leading!.genome);
  });

  test('proving it promotes it, in the run and at the iteration at which that happened', async () => {
    const { genome } = status(lab).leading!;
    const { id, expectedPages } = await run(lab, 'evolve', { iterations: 0, proves: true });
    expect(expectedPages).toBeGreaterThan(0);
    const now = status(lab);
    expect(now).toMatchObject({ incumbent: genome, leading: null, iterations: 3 });
    expect(runSummary(now.run!)).toBe('The leading candidate was confirmed: 1 change kept.');
    expect(chart(lab.ledger, 1)[0].points.map(({ iteration }) => iteration)).toEqual([0, 3]);
    expect(await report(1)).toMatch(/Nothing is confirmed yet[\s\S]*No change has been kept/);
    expect(await report(id)).toMatch(/1 of 1 change kept[\s\S]*<b>After[\s\S]*With it: passes/);
    await expect(run(lab, 'evolve', { iterations: 0, proves: true })).rejects.toThrow('no leading candidate');
    expect(() => saveText(lab, join(folder, 'none.md'), leading)).toThrow('no leading candidate');
  });
});

test.skipIf(process.platform === 'win32')('scoring without the flags of its run keeps it', async () => {
  const lab = await openLaboratory(scratchFolder(), {
    generator: generator({ noise: 0.5 }),
    proposer: proposer(RULES),
  });
  const check = await adoptCheck(lab.host, lab.files.folder, `echo '{"gates":{"mine":true}}'`);
  await finish(lab, 'evolve', { iterations: 3 }, { overrides: { ...CAPPED.overrides, check } });
  const { leading } = status(lab);
  expect(leading).not.toBeNull();
  lab.runner.substitutes.generator = undefined;
  await finish(lab, 'score', null, { keepsFlags: true });
  expect(status(lab).leading).toEqual(leading);
  await lab.close();
});

test('under another judge it cannot be proved, and its changes are offered for testing again', async () => {
  const lab = await withLeadingCandidate();
  lab.runner.substitutes.judge = honestJudge('other:judge');
  await expect(run(lab, 'evolve', { iterations: 0, proves: true })).rejects.toThrow('have changed');
  await finish(lab, 'score', null);
  expect(status(lab).leading).toBeNull();
  expect(journeyEntries(lab.ledger, 1).map(({ isLapsed }) => isLapsed)).toEqual([true, false, false]);
  expect(retest(lab, 1)).toMatchObject({ status: 'queued', after: RULES[0] });
  await lab.close();
});

test('the demo may not prune a prompt that was tested on another generator', async () => {
  const lab = await laboratory(rules('is worth 1', 'is worth 2'), { proposer: proposer(RULES) });
  await finish(lab, 'evolve', { iterations: 1 }, CAPPED);
  lab.runner.substitutes.generator = undefined;
  await expect(run(lab, 'prune', { ruleIds: ['r1'] })).rejects.toThrow('give --generator again');
});
