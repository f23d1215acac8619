import { chmodSync, existsSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import yauzl from 'yauzl';
import { autoParent, commentedParent, fixedParent, ownVersions } from '../../electron/arena/grow/parent.ts';
import { plantFrom, plantOrOpen } from '../../electron/arena/plant.ts';
import { Host } from '../../electron/runs/host.ts';
import { exportWorkspace, importBundle } from '../../electron/studio/bundles.ts';
import { buildNodes, leaderboard } from '../../electron/studio/views/tree.ts';
import { builtApp } from '../support/app.ts';
import { scratchFolder } from '../support/scratch.ts';
import { beat, branchesOf, game, git, openArena, report, repositoryOf, TUNED, write } from './support.ts';

const host = new Host(builtApp);
afterAll(() => host.close());

function tree({ ledger }) {
  const nodes = buildNodes(ledger);
  return nodes
    .map(({ name, parentId }) =>
      [name, nodes.find(({ id }) => id === parentId)?.name].filter(Boolean).join('<'),
    )
    .sort();
}

test('planting makes three branches, and never writes over a folder’s files', async () => {
  const { arena } = await openArena(host, null);
  const folder = join(scratchFolder(), 'new', 'games');
  expect((await plantOrOpen(arena, folder)).planted).toEqual(['orbit', 'lasso', 'orchard']);
  expect(git(folder, 'status', '--porcelain', '--branch')).toBe('## orbit');
  expect(await plantOrOpen(arena, folder)).toMatchObject({ planted: [], builds: 3 });
  await expect(plantOrOpen(arena, write(join(folder, 'inner'), { 'notes.txt': 'mine' }))).rejects.toThrow(
    /neither a git repository nor an empty folder/,
  );
});

test('a game is planted once, however often it is asked for, and can be removed and put back', async () => {
  const { studio, arena, named } = await openArena(host, null);
  const arenaSession = await studio.arena();
  const plant = () => arenaSession.plant({});
  expect(await Promise.all([plant(), plant()])).toMatchObject([
    { planted: ['orbit', 'lasso', 'orchard'], builds: 3 },
    { planted: [], present: ['orbit', 'lasso', 'orchard'], builds: 3 },
  ]);
  const ranked = () => leaderboard(arena, 'games').map(({ name, rating }) => `${name} ${rating.matches}`);
  beat(arena, 'lasso', 'orbit');
  await arena.setRemoved(named('lasso').id, true);
  await arena.refresh();
  expect([ranked(), tree(arena), branchesOf(arena.repositoryPath)]).toEqual([
    ['orbit 1', 'orchard 0'],
    ['orbit', 'orchard'],
    ['lasso', 'orbit', 'orchard'],
  ]);
  await plant();
  expect(ranked()).toEqual(['lasso 1', 'orbit 1', 'orchard 0']);
});

test('auto grows what the owner last commented on, the winner first, until each is answered', async () => {
  const { arena, named } = await openArena(host, repositoryOf(['a', 'b', 'c']));
  const { remarks, builds } = arena.ledger;
  const say = (name: string, author = null) =>
    remarks.add({ buildId: named(name).id, comment: 'Slower', author });
  const next = (root = null) => commentedParent(arena, root)?.branch;
  const attempt = (name: string, status) =>
    builds.changeAttempt(
      builds.beginAttempt({ parentId: named(name).id, name: 'x', agent: 'builtin', goal: '' }).id,
      { status },
    );
  beat(arena, 'b', 'c');
  say('a', 'A guest');
  expect([next(), (await autoParent(arena, [], { lambda: 1, root: null }, Math.random)).branch]).toEqual([
    undefined,
    'b',
  ]);
  say('b');
  say('c');
  expect([next(), next('c'), next('a')]).toEqual(['b', 'c', undefined]);
  attempt('b', 'interrupted');
  expect(next()).toBe('b');
  attempt('b', 'passed');
  expect(next()).toBe('c');
  attempt('c', 'failed');
  expect(next()).toBeUndefined();
});

test('a folder’s games become roots only if they pass the checks', async () => {
  const { arena } = await openArena(host, null);
  const source = write(scratchFolder(), {
    'jam/Good Game/dist/index.html': game(),
    'jam/Good Game/dist/.env': 'SECRET=1',
    'jam/Good Game/index.html': '<script src="/src/main.ts"></script>',
    'menu/index.html': '<a href="a/">A</a>',
    'menu/a/index.html': game(),
    'menu/still/index.html': game({ input: '' }),
    'notes/readme.md': '',
  });
  const { planted, refused, repository } = await plantFrom(arena, null, source, new AbortController().signal);
  expect([planted, refused]).toEqual([
    ['good-game', 'a'],
    [{ name: 'still', problems: ['Nothing visible happens on keys or the mouse.'] }],
  ]);
  expect(git(repository, 'ls-tree', '--name-only', 'good-game')).toBe('index.html');
});

test('branches appear as the tree, by path or URL, and it follows them as they change', async () => {
  const folder = repositoryOf(['main', 'a<main', 'b<a', 'c<a', 'other']);
  git(folder, 'checkout', '-q', '--orphan', 'docs');
  git(folder, 'rm', '-qf', 'index.html');
  git(folder, 'commit', '-qm', 'No game here');
  const { arena } = await openArena(host, folder);
  expect(tree(arena)).toEqual(['a<main', 'b<a', 'c<a', 'main', 'other']);
  expect(tree((await openArena(host, pathToFileURL(folder).href)).arena)).toEqual(tree(arena));

  const events = arena.ledger.journal.latestId();
  await arena.refresh();
  expect(arena.ledger.journal.latestId()).toBe(events);
  git(folder, 'branch', '-D', 'a', 'c');
  git(folder, 'branch', '-m', 'other', 'renamed');
  await arena.refresh();
  expect(tree(arena)).toEqual(['a<main', 'b<a', 'main', 'renamed']);
  expect(
    ownVersions(arena)
      .map(({ branchName }) => branchName)
      .sort(),
  ).toEqual(['b', 'main', 'renamed']);
});

test('auto leaves out main, the barely played and the missing; fixed takes any revision', async () => {
  const folder = repositoryOf(['main', 'domain-run<main', 'weak<main', 'fresh<main', 'gone<main', 'other']);
  const { arena, named } = await openArena(host, folder);
  const auto = (draw: number, root = null, versions = ownVersions(arena)) =>
    autoParent(arena, versions, { lambda: 0.75, root }, () => draw);
  expect(await auto(0)).toMatchObject({
    branch: 'other',
    why: expect.stringMatching(/starts from the roots/),
  });

  beat(arena, 'main', 'weak', 9);
  beat(arena, 'gone', 'weak', 6);
  beat(arena, 'domain-run', 'weak', 3);
  beat(arena, 'fresh', 'gone', 2);
  git(folder, 'branch', '-D', 'gone');
  await arena.refresh();
  expect([(await auto(0)).branch, (await auto(0.99)).branch, (await auto(0, 'other')).branch]).toEqual([
    'domain-run',
    'weak',
    'other',
  ]);
  await expect(auto(0, 'typo')).rejects.toThrow('The roots are main, other.');
  const rated = (name: string, more) => ({
    ...ownVersions(arena).find(({ branchName }) => branchName === name),
    currentElo: 1600,
    matches: 3,
    ...more,
  });
  const fromSite = [
    rated('other', { currentElo: 1900, commitSha: 'f'.repeat(40) }),
    rated('other', { currentElo: 1800, branchLabels: ['origin/main'] }),
    rated('fresh', {}),
    rated('weak', { matches: 4 }),
  ];
  expect((await auto(0, null, fromSite)).branch).toBe('weak');

  git(folder, 'update-ref', 'refs/remotes/origin/theirs', named('gone').commit);
  expect(await fixedParent(arena, 'origin/theirs')).toMatchObject({
    branch: 'theirs',
    lineage: { root: 'main', depth: 2 },
  });
  expect(await fixedParent(arena, named('weak').commit.slice(0, 8))).toMatchObject({
    branch: null,
    build: { name: 'weak' },
  });
  await expect(fixedParent(arena, '--all')).rejects.toThrow(/no branch or commit/);
});

test('a root that has moved on is still the root, and a child keeps its files’ modes', async () => {
  const folder = repositoryOf(['main']);
  git(folder, 'update-index', '--chmod=+x', 'index.html');
  git(folder, 'commit', '-qm', 'Make it executable');
  const { arena } = await openArena(host, folder);
  const changes = new Map([['index.html', Buffer.from('<h1>Child</h1>')]]);
  await (await arena.repository()).addBranch({
    name: 'main-v2.1-c5',
    parent: git(folder, 'rev-parse', 'main'),
    message: 'Child',
    changes,
  });
  expect(git(folder, 'ls-tree', 'main-v2.1-c5', 'index.html')).toMatch(/^100755/);
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'Go on');
  await arena.refresh();
  expect((await autoParent(arena, [], { lambda: 1, root: null }, Math.random)).branch).toBe('main');
});

test('a new variant meets its parent first, on either side, and a pair takes one vote', async () => {
  const { arena } = await openArena(host, repositoryOf(['a', 'b', 'c', 'child<b']));
  const { matchmaker } = arena;
  const pairs = Array.from({ length: 40 }, () => matchmaker.serve('games'));
  expect(new Set(pairs.map(({ sides }) => sides.map((side) => matchmaker.side(side).name).join()))).toEqual(
    new Set(['b,child', 'child,b']),
  );
  const ballot = {
    ticket: pairs[0].ticket,
    choice: 'both-bad',
    device: 'desktop',
    sides: [report(), report()],
  };
  matchmaker.vote(ballot, null);
  expect(() => matchmaker.vote(ballot, null)).toThrow(/voted on already/);
  const later = Array.from({ length: 40 }, () => matchmaker.serve('games').sides).flat();
  expect(later.map((side) => matchmaker.side(side).name)).toEqual(expect.arrayContaining(['a', 'c']));
});

// The trap is a shell script, named by a path that git's shell would misread on Windows.
test.skipIf(process.platform === 'win32')(
  'a repository’s hooks, config and filters never run, and its checkout is left as it was',
  async () => {
    const folder = repositoryOf(['solo'], { 'index.html': TUNED, '.gitattributes': '* filter=x diff=x\n' });
    write(folder, { 'index.html': 'unsaved work', 'staged.txt': 'staged' });
    git(folder, 'add', 'staged.txt');
    const before = [
      git(folder, 'status', '--porcelain', '--branch'),
      readFileSync(join(folder, '.git', 'index')),
    ];
    const traps = scratchFolder();
    const trap = join(write(traps, { trap: `#!/bin/sh\necho "$0" >> "${traps}/sprung"\n` }), 'trap');
    chmodSync(trap, 0o755);
    for (const hook of [
      'reference-transaction',
      'post-checkout',
      'post-index-change',
      'pre-commit',
      'post-commit',
    ])
      symlinkSync(trap, join(folder, '.git', 'hooks', hook));
    const config = readFileSync(join(folder, '.git', 'config'));
    for (const key of [
      'core.fsmonitor',
      'core.pager',
      'core.sshCommand',
      'filter.x.smudge',
      'filter.x.clean',
      'diff.x.textconv',
      'diff.external',
      'gpg.program',
      'remote.origin.uploadpack',
    ])
      git(folder, 'config', key, trap);
    // A partial clone fetches whatever it is asked for and lacks.
    for (const setting of [
      ['commit.gpgSign', 'true'],
      ['remote.origin.url', traps],
      ['remote.origin.promisor', 'true'],
    ])
      git(folder, 'config', ...setting);

    const { arena, grow, told, named } = await openArena(host, folder);
    await expect(fixedParent(arena, 'f'.repeat(40))).rejects.toThrow(/no branch or commit/);
    expect((await grow()).map(({ branch }) => branch)).toEqual(['solo-v2.1-c5', 'solo-v2.2-c5']);
    expect(told[0]).toMatch(/lone root/);
    await arena.exportZip(named('solo'), join(traps, 'solo.zip'));
    expect(existsSync(join(traps, 'sprung'))).toBe(false);

    expect(readFileSync(join(folder, '.git', 'index'))).toEqual(before[1]);
    git(folder, 'status');
    expect(existsSync(join(traps, 'sprung'))).toBe(true);
    write(folder, { '.git/config': config });
    expect(git(folder, 'status', '--porcelain', '--branch')).toBe(before[0]);
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('unsaved work');
    expect(git(folder, 'diff', '--name-only', 'solo', 'solo-v2.1-c5')).toBe('index.html');
  },
);

test('a link in .cultivar cannot make clean-up delete another folder', async () => {
  const folder = repositoryOf(['solo']);
  const victim = write(scratchFolder(), { 'worktrees/thesis/chapter.txt': 'mine' });
  symlinkSync(victim, join(folder, '.cultivar'));
  await expect(openArena(host, folder)).rejects.toThrow(/is a link/);
  expect(existsSync(join(victim, 'worktrees/thesis/chapter.txt'))).toBe(true);
});

test('a build exports as a zip, and the arena travels in a bundle without its path', async () => {
  const folder = repositoryOf(['a', 'b<a'], {
    'index.html': TUNED,
    'art/é 1.svg': '<svg/>',
    '.env': 'SECRET=1',
  });
  const { studio, arena, named } = await openArena(host, folder);
  const out = scratchFolder();
  await arena.exportZip(named('b'), join(out, 'b.zip'));
  const zip = await yauzl.openPromise(join(out, 'b.zip'));
  expect((await Array.fromAsync(zip.eachEntry())).map(({ fileName }) => fileName)).toEqual([
    'art/é 1.svg',
    'index.html',
    'name.txt',
  ]);

  beat(arena, 'b', 'a', 2);
  await exportWorkspace(studio, join(out, 'all.zip'), null);
  renameSync(folder, `${folder} moved`);
  await expect(exportWorkspace(studio, join(out, 'none.zip'), null)).rejects.toThrow(
    /no longer at.*plant NEW_PATH/,
  );
  await importBundle(join(out, 'all.zip'), join(out, 'copy'));
  const copy = await openArena(host, null, join(out, 'copy'));
  await copy.arena.refresh();
  const standing = (each) => ownVersions(each).map(({ commitSha, shortSha, ...rest }) => rest);
  expect([standing(copy.arena), tree(copy.arena)]).toEqual([standing(arena), ['a', 'b<a']]);
  expect(branchesOf(copy.arena.repositoryPath)).toEqual(['a', 'b']);
  for (const name of ['ledger.sqlite', 'log.jsonl'])
    expect(readFileSync(join(out, 'copy', 'runs', name), 'latin1')).not.toContain('My games');
});

test('a bundle holds what players are served of each build, and no hidden file or history', async () => {
  const folder = repositoryOf(['clean', 'child<clean', 'mine']);
  const commit = (files, message: string) => {
    git(write(folder, files), 'add', '-Af');
    git(folder, 'commit', '-qm', message);
  };
  commit({ 'keys.json': 'CANARY-1', art: 'a file' }, 'CANARY-2');
  git(folder, 'rm', '-q', 'keys.json', 'art');
  commit({ '.env': 'CANARY-3', 'art/.é/key': 'CANARY-4', 'art/é 1.svg': '<svg/>' }, 'Go on');
  for (const twin of ['one', 'two']) {
    git(folder, 'checkout', '-q', '-b', twin, 'mine');
    commit({ '.env': `CANARY-${twin}` }, 'The same words');
  }
  const { studio, arena, named } = await openArena(host, folder);
  beat(arena, 'one', 'mine', 2);

  // The second trip is from a workspace whose arena was never opened.
  const out = scratchFolder();
  let from = studio;
  for (const name of ['first', 'second']) {
    await exportWorkspace(from, join(out, `${name}.zip`), null);
    await importBundle(join(out, `${name}.zip`), join(out, name));
    from = (await openArena(host, null, join(out, name))).studio;
  }
  const copy = (await from.arena()).arena;
  await copy.refresh();
  for (const name of ['first', 'second']) {
    const repository = join(out, name, 'runs', 'repositories', 'imported.git');
    expect(git(repository, 'cat-file', '--batch-all-objects', '--batch')).not.toContain('CANARY');
  }
  expect([tree(copy), leaderboard(copy, 'games')]).toEqual([tree(arena), leaderboard(arena, 'games')]);
  const files = await (await copy.repository()).files(copy.build(named('one').id).commit);
  expect([...files.keys()]).toEqual(['art/é 1.svg', 'index.html', 'name.txt']);
  expect(git(copy.repositoryPath, 'rev-parse', 'child')).toBe(named('child').commit);
  expect(git(folder, 'show', `${named('mine').commit}:.env`)).toBe('CANARY-3');
});
