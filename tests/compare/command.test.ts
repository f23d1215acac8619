import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { writeFolder } from '../../electron/base/files.ts';
import { list } from '../apps/sample-apps.ts';
import { startCultivar } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Prints the prompt as the page, so a prompt with no HTML in it makes none. */
const ECHO = `process.stdout.write(require('fs').readFileSync(process.env.CULTIVAR_GENOME + '/system.md'));`;

async function folderWith(files) {
  const folder = scratchFolder();
  await writeFolder(folder, new Map(Object.entries(files)));
  return folder;
}

test('with no workspace, a side that makes no pages is worse, and only what was asked for is written', async () => {
  const cwd = await folderWith({
    'echo.cjs': ECHO,
    'page.md': '<!doctype html><html><meta name="viewport" content="width=device-width"><h1>Tea</h1></html>',
    '@all_words.md': 'Just words.',
    'briefs.csv': 'prompt\nA page about <b>tea</b>\n',
  });
  const before = readdirSync(cwd);
  const generator = `command:"${process.env.npm_node_execpath ?? process.execPath}" "${join(cwd, 'echo.cjs')}"`;
  const flags = ['--generator', generator, '--briefs', 'briefs.csv', '--pairs', '1', '--markdown', 'pr.md'];
  const { code, json, stderr } = await startCultivar(
    ['compare', 'page.md', '@all_words.md', '--json', ...flags],
    { cwd },
  ).ended;

  expect(code, stderr).toBe(1);
  expect(json).toMatchObject([{ verdict: 'worse', lead: { mean: -7, low: -7 }, items: [], pages: 2 }]);
  const [{ sides, html }] = json;
  expect(sides[1]).toMatchObject({ gateFailures: 1, score: null, use: { usd: null } });
  expect(sides[1].use.seconds).toBeGreaterThan(0);
  expect(readdirSync(cwd).sort()).toEqual([...before, 'pr.md'].sort());
  const summary = readFileSync(join(cwd, 'pr.md'), 'utf8');
  expect(summary).toContain('B is worse than A: B made no pages.');
  expect(summary).toContain('| B: @&#8288;all\\_words.md |');
  expect(readFileSync(html, 'utf8')).toContain('A page about &#60;b&#62;tea');
});

test('apps are compared, and scored again, with no role chosen that the work does not use', async () => {
  const cwd = await folderWith({
    'echo.cjs': ECHO,
    'works.md': list(),
    'dead.md': list(''),
    'briefs.csv': 'prompt\nA list\n',
  });
  const generator = `command:"${process.env.npm_node_execpath ?? process.execPath}" "${join(cwd, 'echo.cjs')}"`;
  const cultivar = (...args) => startCultivar([...args, '--workspace', 'lab', '--json'], { cwd }).ended;
  const flags = ['--kind', 'app', '--generator', generator, '--briefs', 'briefs.csv', '--pairs', '1'];
  const compared = await cultivar('compare', 'dead.md', 'works.md', ...flags);
  expect(compared.code, compared.stderr).toBe(0);
  expect(compared.json[0].lead.mean).toBeGreaterThan(0);

  const again = await cultivar('compare', 'dead.md', 'works.md', ...flags.slice(0, -2), '--continue');
  expect(again.stderr, 'the estimate is for the pairs that it keeps').toMatch(/\b2 pages/);
  expect(again.stderr).not.toContain('120');

  expect((await cultivar('score')).stderr).toContain('Scored 2 pages.');
  expect((await cultivar('make', 'A list')).stderr).toContain('generator knows only landing pages');
  expect((await cultivar('run', '1', '--generator', generator)).stderr).toContain(
    'proposer knows only landing pages',
  );
});

test.skipIf(process.platform === 'win32')(
  'the action passes each input as one word, and reports a worse prompt',
  async () => {
    const folder = await folderWith({
      'scripts/start.mjs': `
      import { writeFileSync } from 'node:fs';
      const args = process.argv.slice(2);
      writeFileSync(args.find((arg) => arg.startsWith('--markdown=')).slice(11), JSON.stringify(args));
      console.log('{"verdict": "worse"}');
      process.exitCode = 1;`,
    });
    const odd = `a b; $(echo c) "d" *`;
    const act = (name, more) => {
      const env = {
        ...{ PATH: process.env.PATH, RUNNER_TEMP: folder, GITHUB_ACTION_PATH: folder },
        ...{ GITHUB_OUTPUT: join(folder, `${name}.out`), GITHUB_STEP_SUMMARY: join(folder, `${name}.md`) },
        ...{ INPUT_A: '--help', INPUT_B: odd, INPUT_GENERATOR: odd, INPUT_JUDGE: '', ...more },
      };
      return promisify(execFile)('bash', [resolve('scripts/action.sh')], { env, cwd: folder });
    };
    await expect(act('strict', {})).rejects.toMatchObject({ code: 1 });
    await act('lenient', { INPUT_FAIL_IF_WORSE: 'false' });
    const args = JSON.parse(readFileSync(join(folder, 'strict.md'), 'utf8'));
    expect(args.slice(-4)).toEqual([`--generator=${odd}`, '--', '--help', odd]);
    expect(readFileSync(join(folder, 'strict.out'), 'utf8')).toMatch(/^verdict=worse\n/);
  },
);
