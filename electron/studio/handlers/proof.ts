import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { proofChannels } from '../../../contract/ipc/proof.ts';
import { choicesOf, providersOf } from '../../../contract/providers.ts';
import type { Studio } from '../studio.ts';
import { verifyWorkspace } from '../verify.ts';
import { auditEffects, auditPlan } from '../views/audit.ts';
import { latestOutlook } from '../views/outlook.ts';
import { proofs } from '../views/proofs.ts';

export const handlers: Handlers<typeof proofChannels, Studio> = {
  'proof.list': proofs,
  'proof.audit': async ({ runner }, request) => void (await runner.start('audit', request)),
  'proof.auditPlan': auditPlan,
  'proof.auditEffects': ({ ledger }, { runId }) => auditEffects(ledger, runId),
  'proof.prune': async ({ runner }, request) => void (await runner.start('prune', request)),
  'proof.holdout': async (studio, { generator, secondJudge, ...request }) => {
    await agreeToTyped(studio, generator, secondJudge);
    await studio.runner.start('holdout', request, { overrides: { roles: { generator }, secondJudge } });
  },
  'proof.calibrate': async (studio, { judge, pairs }) => {
    await agreeToTyped(studio, judge);
    await studio.runner.start('calibrate', { pairs }, { overrides: { roles: { judge } } });
  },
  'proof.verify': (studio) => verifyWorkspace(studio),

  'run.outlook': ({ ledger }) => latestOutlook(ledger),
};

/** Typing a model's name is agreeing to its provider. One that the workspace filled in was not typed. */
export async function agreeToTyped(
  { host, files }: Studio,
  ...choices: (string | null | undefined)[]
): Promise<void> {
  const saved = choicesOf(files.config());
  const typed = providersOf(choices.flatMap((choice) => (choice && !saved.includes(choice) ? [choice] : [])));
  if (typed.length > 0) (await host.providers()).settings.agree(files.folder, typed);
}
