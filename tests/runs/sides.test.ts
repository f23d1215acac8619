import { expect, test } from 'vitest';
import { inSplit } from '../../contract/brief.ts';
import { Evaluator } from '../../electron/evaluate/evaluator.ts';
import { parseGenomeFiles } from '../../electron/genome/files.ts';
import { parseGenome } from '../../electron/genome/parse.ts';
import { comparePairs, loopMethod } from '../../electron/runs/compare.ts';
import { currentRun } from '../../electron/runs/open-run.ts';
import { planPairs } from '../../electron/runs/pages.ts';
import { prepareTools } from '../../electron/runs/run-tools.ts';
import { confirmTerms } from '../../electron/stats/confirm.ts';
import { scaleFor } from '../../electron/stats/scale.ts';
import { branchLine } from '../../electron/studio/lines.ts';
import { verifyWorkspace } from '../../electron/studio/verify.ts';
import { trialView } from '../../electron/studio/views/trial.ts';
import { throughBundle } from '../bundle/support.ts';
import { generator, laboratory, run } from '../support/laboratory.ts';
import { expectVerified, overheard } from './support.ts';

const FONT = Buffer.from([0, 255, 1, 254]);
const SKILL = parseGenomeFiles(
  new Map([
    ['SKILL.md', '- Use big type, which is worth 2.\n'],
    ['references/colour.md', '- Use one accent, which is worth 4.\n'],
    ['fonts/display.woff2', FONT],
  ]),
  'SKILL.md',
);

/** What a run's driver is given, with one more generator to choose from. */
async function contextFor(studio, record, rival) {
  const { ledger } = studio;
  const { signal } = new AbortController();
  const tools = await prepareTools(studio, {}, { substitutes: studio.runner.substitutes });
  const makeRole = async (_name, choice) => (choice === rival.identity.name ? rival : null);
  const evaluator = new Evaluator({ ...tools, makeRole, ledger, runId: record.id, signal, hold: signal });
  return { ...tools, ledger, run: record, evaluator, halt() {} };
}

test('two generators play each other on a genome of several files, in a trial with no line', async () => {
  const heard = [];
  const listening = overheard(
    { ...generator({ noise: 0 }), identity: { name: 'rival:model', version: '1' } },
    heard,
  );
  const studio = await laboratory([], { generator: generator({ noise: 0, deaf: true }) });
  const { ledger } = studio;
  const record = await run(studio, 'score', null);
  const before = { lines: ledger.lines.all(), variants: ledger.variants.all() };

  const planning = await contextFor(studio, record, listening);
  const scale = scaleFor(planning.setup.rubric.length);
  const trial = ledger.trials.open({
    kind: 'compare',
    runId: record.id,
    setupId: record.setupId,
    scale,
    terms: confirmTerms(scale),
  });
  const a = { genome: SKILL, generator: planning.evaluator.generatorKey(listening), carried: [] };
  const b = { genome: SKILL, carried: [] };
  const briefs = inSplit(planning.setup.briefs, 'train').slice(0, 3);
  planPairs(
    planning,
    trial,
    briefs.map((brief) => ({ brief, a, b })),
    null,
  );

  const play = async (rival) => {
    const resumed = await contextFor(studio, record, rival);
    return comparePairs(resumed, ledger.pairs.ofTrial(trial.id), loopMethod(resumed));
  };
  const changed = { ...listening, identity: { name: 'rival:model', version: '2' } };
  await expect(play(changed)).rejects.toThrow('rival:model has changed since its pages were planned');
  expect(await play(listening)).toMatchObject(Array(3).fill({ scoreA: 18, scoreB: 12 }));
  expect(heard.map(({ genomeFiles }) => genomeFiles.get('fonts/display.woff2'))).toEqual([FONT, FONT, FONT]);
  expect(trialView(ledger, trial.id).trial).toMatchObject({ lineId: null, incumbentId: null });
  expect({ lines: ledger.lines.all(), variants: ledger.variants.all() }).toEqual(before);

  const copy = await throughBundle(studio);
  await expectVerified(copy);
  expect([...copy.ledger.variants.genomeContent(SKILL.hash).files.keys()]).toEqual([...SKILL.files.keys()]);

  ledger.db.run(`UPDATE genomeContents SET content = x'00' WHERE content = ?`, FONT);
  expect((await verifyWorkspace(studio)).problems).toEqual([
    expect.stringContaining('its files have changed'),
  ]);
});

test('a run sets any two sides against each other, belongs to no line, and resumes on another', async () => {
  const real = generator({ noise: 0 });
  const studio = await laboratory([], {
    generator: {
      ...real,
      generate(request, call) {
        studio.runner.pause();
        return real.generate(request, call);
      },
    },
  });
  const { ledger, runner } = studio;
  const prompts = [
    { name: 'plain', genome: parseGenome('- Be plain.\n') },
    { name: 'skill', genome: SKILL },
  ];
  const sides = { prompts, pairs: 3 };
  const paused = await run(studio, 'compare', sides);
  expect(paused).toMatchObject({ status: 'paused', lineId: null });

  branchLine(studio, 1, 'Other');
  const before = { lines: ledger.lines.all(), variants: ledger.variants.all() };
  expect(currentRun(ledger).id).toBe(paused.id);
  runner.substitutes.generator = real;
  const { status } = await (await runner.resume(paused.id)).ended;
  const [trial] = ledger.trials.ofRun(paused.id);
  expect(status).toBe('finished');
  expect(trial).toMatchObject({ lineId: null, incumbentId: null });
  const outcomes = ledger.pairs.ofTrial(trial.id).map(({ id }) => ledger.pairs.comparisons(id)[0].outcome);
  expect(outcomes).toMatchObject(Array(3).fill({ scoreA: 18, scoreB: 12 }));
  expect(ledger.pages.made()).toHaveLength(6);
  expect({ lines: ledger.lines.all(), variants: ledger.variants.all() }).toEqual(before);
  await expectVerified(await throughBundle(studio));
});
