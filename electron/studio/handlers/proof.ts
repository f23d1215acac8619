import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { proofChannels } from '../../../contract/ipc/proof.ts';
import type { Started } from '../runner.ts';
import type { Studio } from '../studio.ts';
import { latestOutlook } from '../views/outlook.ts';
import { proofs } from '../views/proofs.ts';

export const proofHandlers: Handlers<typeof proofChannels, Studio> = {
  'proof.list': proofs,
  'proof.audit': ({ runner }, request) => idOf(runner.start('audit', request)),
  'proof.prune': ({ runner }, request) => idOf(runner.start('prune', request)),
  'proof.holdout': ({ runner }, { generator, secondJudge, ...request }) =>
    idOf(runner.start('holdout', request, { overrides: { roles: { generator }, secondJudge } })),
  'proof.calibrate': ({ runner }, { judge, pairs }) =>
    idOf(runner.start('calibrate', { pairs }, { overrides: { roles: { judge } } })),
  'proof.verify': async (studio) => (await import('../verify.ts')).verifyWorkspace(studio),

  'run.outlook': ({ ledger }) => latestOutlook(ledger),
};

async function idOf(starting: Promise<Started>): Promise<{ runId: number }> {
  return { runId: (await starting).runId };
}
