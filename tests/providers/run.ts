// Installs the pinned model CLIs, then tests them and the SDK providers against a stand-in server.
// With --install-only it stops before the tests, which can then be run with no network.
import { spawnSync } from 'node:child_process';
import { installClis } from './clis.ts';

installClis();
const args = process.argv.slice(2);
if (!args.includes('--install-only')) {
  const vitest = spawnSync('vitest', ['run', '--config', 'tests/providers/vitest.config.ts', ...args], {
    stdio: 'inherit',
  });
  process.exit(vitest.status ?? 2);
}
