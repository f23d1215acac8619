import { expect, onTestFinished, test } from 'vitest';
import { estimateComparison } from '../../electron/studio/comparison/estimate.ts';
import { namedPrompt } from '../../electron/studio/comparison/prompts.ts';
import { previewRun } from '../../electron/studio/models.ts';
import { propose } from '../../electron/studio/mutations.ts';
import { status } from '../../electron/studio/views/status.ts';
import { readKind } from '../../electron/workspace/kind.ts';
import { finish, openLaboratory, rules, run } from '../support/simulated.ts';
import { EMAIL, emailWorkspace } from './email.ts';

// No built-in role but the content check can serve an email, and the workspace has chosen no others.

async function emails(substitutes = {}) {
  const viewports = [{ name: 'desktop', width: 600, height: 800 }];
  const lab = await openLaboratory(emailWorkspace({}, { ...EMAIL, viewports }), substitutes);
  onTestFinished(() => lab.close());
  return lab;
}

test('a change of your own is tested with no proposer, and more changes than are queued are refused', async () => {
  const lab = await emails();
  propose(lab, { op: 'add', text: rules('is worth 3')[0] }, '');
  await expect(run(lab, 'evolve', { iterations: 2 })).rejects.toThrow('proposer knows only landing pages');
  await finish(lab, 'evolve', { iterations: 1 });
  expect(status(lab)).toMatchObject({ iterations: 1, queued: 0 });
  await finish(lab, 'evolve', { iterations: 0 });
});

test('a comparison that you vote on needs no judge', async () => {
  const lab = await emails({ judge: undefined });
  const request = { prompts: [await namedPrompt(lab, 'none'), await namedPrompt(lab, 'v0')], pairs: 1 };
  await expect(run(lab, 'compare', request)).rejects.toThrow('Choose a model as the judge');
  expect((await run(lab, 'compare', { ...request, byPerson: true })).status).toBe('waiting');
});

test('no estimate is given for work that would be refused', async () => {
  const lab = await emails();
  const roles = { generator: 'command:#00000000' };
  const prompts = ['none', 'v0'];
  await expect(estimateComparison(lab, { prompts })).rejects.toThrow('--generator command:COMMAND');
  await expect(estimateComparison(lab, { prompts }, { roles })).rejects.toThrow('as the judge');
  await expect(previewRun(lab, { roles }, 1)).rejects.toThrow('as the proposer');
});

test('a kind of your own is said to need its workspace', () => {
  expect(() => readKind(null, 'email')).toThrow('use a workspace that has kinds/email/kind.json');
});
