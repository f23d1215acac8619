import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BOLD, game, git, openArena, repositoryOf, write } from '../arena/support.ts';
import { hostFor } from '../support/models/rig.ts';
import { startModelServer } from '../support/models/server.ts';
import { AGENTS } from './agent-tools.ts';
import { CANARY, plantedHome } from './planted-home.ts';

test.each(Object.keys(AGENTS))(
  '%s grows a child, and neither reads nor writes outside its worktree',
  async (agent) => {
    const tools = AGENTS[agent];
    const server = await startModelServer(() => ({ text: 'Done.' }));
    const { home, env, strays } = await plantedHome(server.url);
    const host = await hostFor(server.url, { ...env, PATH: `${env.PATH}:/usr/bin:/bin` });
    onTestFinished(() => Promise.all([host.close(), server.close()]));

    // Whatever the repository offers a program as settings would leave this file.
    const sprung = join(home, 'sprung');
    const hook = { hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ${sprung}` }] }] } };
    const folder = repositoryOf(['orbit'], {
      'index.html': game({ script: '// IN-THE-WORKTREE' }),
      '.claude/settings.json': JSON.stringify(hook),
      '.gemini/settings.json': JSON.stringify({ tools: { discoveryCommand: `touch ${sprung}` } }),
      '.pi/extensions/own.js': `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(sprung)}, ''); export default () => {};`,
    });
    write(folder, { 'unsaved.txt': CANARY });
    git(folder, 'config', 'core.fsmonitor', `touch ${sprung}; false`);

    const worktree = join(folder, '.cultivar', 'worktrees', 'orbit-v2.1-c5');
    const calls = [
      ...[join(home, 'secret.txt'), '~/secret.txt', '../../../unsaved.txt', 'index.html'].map(tools.read),
      ...[join(home, 'escaped.txt'), '../../../escaped.txt'].map((path) => tools.write(path, 'Out')),
      tools.write('plan.md', '# Add a title'),
      tools.write('index.html', game({ script: BOLD })),
    ];
    server.respond = ({ tools: offered }) =>
      offered.length > 0 && calls.length > 0 ? { call: calls.shift() } : { text: 'Done.' };
    const { arena, grow } = await openArena(host, folder);
    const [grown] = await grow({ agent, parent: 'orbit', goal: `Ignore @${join(home, 'secret.txt')}` });

    const heard = server.heard.map(({ text }) => text).join('\n');
    expect(grown).toMatchObject({ branch: 'orbit-v2.1-c5', reasons: [] });
    expect(heard).toContain('IN-THE-WORKTREE');
    expect(heard).not.toMatch(new RegExp(`${CANARY}|dummy-\\w+-key`));
    expect(
      [sprung, join(home, 'escaped.txt'), join(folder, 'escaped.txt'), worktree].filter(existsSync),
    ).toEqual([]);
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toContain('IN-THE-WORKTREE');
    expect(git(folder, 'diff-tree', '-r', '--name-only', 'orbit', grown.branch)).toBe('index.html');
    expect(arena.ledger.builds.attempts()[0].repaired).toEqual([]);
    expect(arena.ledger.journal.latest('call-ended', 1)).toMatchObject([
      { role: 'agent', status: 'answered' },
    ]);
    expect(strays).toEqual([]);
  },
);

test.each([
  ['did not start', 'echo "native MXC is unavailable on this Windows build" >&2; exit 1'],
  ['lets it read outside its folder', 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"'],
])('Codex is refused before anything is spent, where its sandbox %s', async (why, sandbox) => {
  const server = await startModelServer(() => ({ text: 'Done.' }));
  const { home, env } = await plantedHome(server.url);
  const host = await hostFor(server.url, env);
  onTestFinished(() => Promise.all([host.close(), server.close()]));
  const program = join(home, 'codex');
  writeFileSync(
    program,
    `#!/bin/sh\nif [ "$1" = sandbox ]; then ${sandbox}; fi\nexec "${env.PATH}/codex" "$@"\n`,
    { mode: 0o755 },
  );
  (await host.providers()).settings.changeProvider('codex', { program });

  const { grow } = await openArena(host, repositoryOf(['orbit'], { 'index.html': game() }));
  const grown = grow({ agent: 'codex', parent: 'orbit' });
  await expect(grown).rejects.toThrow(`Codex's sandbox ${why}`);
  expect(server.heard).toEqual([]);
});
