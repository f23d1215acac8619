import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readPageFiles } from '../../electron/evaluate/stored-files.ts';
import { spendOf } from '../../electron/runs/spending.ts';
import { run, scratchFolder } from '../support/laboratory.ts';
import { runningProcesses } from '../support/processes.ts';
import { commandOf, PAGE, workspaceWith } from './support.ts';

const PRINT = `console.log(${JSON.stringify(PAGE)});`;
const write = (path: string, text = PAGE) =>
  `fs.mkdirSync(require('path').dirname('${path}'), { recursive: true }); fs.writeFileSync('${path}', ${JSON.stringify(text)});`;
const withScript = (script: string) => workspaceWith(`command:${commandOf(script)}`);
const isRunning = (pid: number) => runningProcesses().some((each) => each.pid === pid);
const isWindows = process.platform === 'win32';

test('a command gets the request as data, in an empty folder that is gone afterwards', async () => {
  const seen = join(scratchFolder(), 'seen.json');
  const { studio, make } = await withScript(`
    const genome = fs.readFileSync(env.CULTIVAR_GENOME + '/system.md', 'utf8');
    const { CULTIVAR_BRIEF: brief, CULTIVAR_SEED: seed } = env;
    const facts = { genome, brief, seed, cwd: process.cwd(), held: fs.readdirSync('.') };
    fs.writeFileSync(${JSON.stringify(seen)}, JSON.stringify(facts));
    ${PRINT}`);
  const brief = `A café's "menu"; $(touch a) \`touch b\` & echo > c\n%PATH%`;
  const { status, page } = await make(brief);

  expect(status).toBe('finished');
  const { cwd, ...facts } = JSON.parse(readFileSync(seen, 'utf8'));
  const genome = studio.ledger.variants.genomeText(page.genomeHash);
  expect(facts).toEqual({ genome, brief, seed: String(page.seed), held: [] });
  expect(existsSync(cwd)).toBe(false);
  expect(String((await readPageFiles(studio.ledger, page)).get('index.html'))).toBe(PAGE);
});

test.skipIf(isWindows).each(['', 'dist/', 'out/', 'build/'])(
  'the page is the folder "%s", without dotfiles, packages or links',
  async (root) => {
    const outside = scratchFolder();
    writeFileSync(join(outside, 'private.txt'), 'Private');
    const { studio, make } = await withScript(`
      ${write('index.html', 'A template')} ${write(`${root}index.html`)} ${write(`${root}css/site.css`)}
      ${write(`${root}.env`)} ${write(`${root}node_modules/a/index.js`)}
      fs.symlinkSync('${outside}', '${root}folder'); fs.symlinkSync('${outside}/private.txt', '${root}file.txt');
      console.log('<h1>Built in 2 s</h1>');`);
    const files = await readPageFiles(studio.ledger, (await make()).page);
    expect([...files.keys()]).toEqual(['index.html', 'css/site.css']);
    expect(String(files.get('index.html'))).toBe(PAGE);
  },
);

test('with no index.html the page is what it printed, beside what it left', async () => {
  const fragment = PAGE.slice(PAGE.indexOf('<p>'));
  const { studio, make } = await withScript(`${write('draft.html', 'A draft')} console.log('${fragment}');`);
  const files = await readPageFiles(studio.ledger, (await make()).page);
  expect([...files].map(([path, content]) => `${path} ${content}`)).toEqual([
    `index.html ${fragment}`,
    'draft.html A draft',
  ]);
});

test.each([
  [`console.log('Done.')`, 'left no index.html'],
  [
    `${write('index.html')} ${write('big')} fs.truncateSync('big', 201e6);`,
    'at most 10,000 files and 200 MB',
  ],
])('a command that succeeds with no usable page loses that page', async (script, why) => {
  const { status, page } = await (await withScript(script)).make();
  expect([status, page.htmlHash]).toEqual(['finished', null]);
  expect(page.notes.join()).toContain(why);
});

test('a failure pauses the run with its stderr and scores nothing, and the run resumes once it is mended', async () => {
  const mended = join(scratchFolder(), 'mended');
  const { studio, make } = await withScript(`
    ${write('index.html')}
    if (!fs.existsSync(${JSON.stringify(mended)})) { console.error('The database is down'); process.exit(3); }`);
  const { id, status, message } = await make();
  expect(status).toBe('paused');
  expect(message).toContain('exit code 3: The database is down');
  expect(studio.ledger.pages.madeIn(id)).toBe(0);

  writeFileSync(mended, '');
  expect((await (await studio.runner.resume(id)).ended).status).toBe('finished');
});

test.skipIf(isWindows)(
  'a script that is not found is called your command, and the ledger holds no path',
  async () => {
    const { message } = await (await workspaceWith('command:./build.sh')).make();
    expect(message).toMatch(/\[your command\]: .*full paths/);
    expect(message).not.toContain('build.sh');
  },
);

test.skipIf(isWindows)(
  'a command that is only a path may have spaces, and its edits are noticed',
  async () => {
    const script = join(scratchFolder(), 'my build.sh');
    writeFileSync(script, `#!/bin/sh\necho '${PAGE}'\n`, { mode: 0o755 });
    const { make } = await workspaceWith(`command:${script}`);
    const first = await make();
    expect(first.page?.htmlHash, first.message).toBeTruthy();
    writeFileSync(script, '# Edited\n', { flag: 'a' });
    expect((await make()).page.generator).not.toBe(first.page.generator);
  },
);

test.skipIf(isWindows).each(['Stop', 'its time limit', 'its own exit'])(
  'no process outlives a command that ends by %s',
  async (ending) => {
    const record = join(scratchFolder(), 'pids');
    const wait = ending === 'its own exit' ? '' : '; wait';
    const { studio, overrides } = await workspaceWith(
      `command:sleep 600 & echo $! >> "${record}"; echo '${PAGE}'${wait}`,
    );
    if (ending === 'its time limit') {
      (await studio.host.providers()).settings.changeProvider('command', { timeoutSeconds: 0.05 });
    }
    const { ended } = await studio.runner.start('make', { brief: 'A bakery.' }, { overrides });
    const pids = () => (existsSync(record) ? readFileSync(record, 'utf8').match(/\d+/g) : null) ?? [];
    if (ending === 'Stop') {
      await vi.waitUntil(() => pids().length > 0, 20_000);
      await studio.runner.stop();
    }
    const expected =
      { Stop: /^stopped/, 'its time limit': /^paused.*ran out of time/ }[ending] ?? /^finished/;
    const { status, message } = await ended;
    expect(`${status} ${message}`).toMatch(expected);
    await vi.waitUntil(() => !pids().map(Number).some(isRunning), 20_000);
  },
);

test.skipIf(isWindows)('the cost that a command reports is spent, and the cap on money holds', async () => {
  const { studio, overrides } = await workspaceWith(
    `command:echo 0.25 >> "$CULTIVAR_COST"; echo 0.5 >> "$CULTIVAR_COST"; echo '${PAGE}'`,
  );
  const { id, message } = await run(
    studio,
    'evolve',
    { iterations: 1 },
    {
      overrides: { ...overrides, limits: { usd: 2 } },
    },
  );
  expect(message).toContain('its cap of $2');
  expect(spendOf(studio.ledger, id)).toMatchObject({ billedUsd: 1.5, generations: 2, unpriced: [] });
});
