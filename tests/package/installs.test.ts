import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { describe, expect, test, vi } from 'vitest';
import { appCommand } from '../../electron/base/app-command.ts';
import { appRoot } from '../../electron/base/paths.ts';
import { builtApp } from '../support/app.ts';
import { scratchEnvironment, scratchFolder } from '../support/scratch.ts';

const runtime = dirname(builtApp.executable);
const exec = async (program: string, args: string[], options = {}) =>
  (await promisify(execFile)(program, args, { maxBuffer: 1 << 26, ...options })).stdout.trim();

/** As a new user with no display would: run, export, import and verify, in the default workspace. */
async function expectToWork(program: string, switches: string[], extra = {}) {
  const home = scratchFolder();
  const { DISPLAY: _, ...env } = { ...scratchEnvironment(home), ...extra };
  const cultivar = async (...args) =>
    JSON.parse(await exec(program, [...switches, ...args, '--json'], { env, cwd: home }));
  expect(await cultivar('run', '1', '--seed', '1')).toMatchObject({
    iterations: 1,
    score: { baseline: expect.any(Number) },
  });
  await cultivar('export', 'first.zip');
  await cultivar('import', 'first.zip');
  expect(await cultivar('verify', '--workspace', 'first')).toMatchObject({ ok: true });
  return home;
}

describe.runIf(process.platform === 'linux')('outside the checkout', () => {
  test('the packaged app has its fuses set, runs and exports offline, and opens its window', async () => {
    const output = scratchFolder();
    const version = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '');
    const config = [`electronDist=${runtime}`, `electronVersion=${version}`, `directories.output=${output}`];
    await exec('electron-builder', ['--linux', '--dir', ...config.map((setting) => `-c.${setting}`)], {
      cwd: appRoot,
    });
    const { executable, args } = appCommand(
      join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`, 'cultivar'),
      null,
    );

    // With the RunAsNode fuse on, this variable would make it a plain Node that knows no such commands.
    const home = await expectToWork(executable, args, { ELECTRON_RUN_AS_NODE: '1' });

    const data = scratchFolder();
    const window = spawn(executable, [...args, '--remote-debugging-port=0', `--user-data-dir=${data}`], {
      env: scratchEnvironment(home),
      stdio: 'ignore',
    });
    try {
      const port = await vi.waitFor(
        () => Number.parseInt(readFileSync(join(data, 'DevToolsActivePort'), 'utf8'), 10),
        60_000,
      );
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const page = await vi.waitUntil(() => browser.contexts()[0]?.pages()[0], 60_000);
      await page.getByRole('tab', { name: 'Evolution' }).click();
      await page.waitForFunction(() => [...document.images].some((image) => image.naturalWidth > 0));
      await page.getByLabel('Iterations').fill('1');
      await page.getByRole('button', { name: 'Run', exact: true }).click();
      await page.getByText('2 iterations').waitFor({ timeout: 180_000 });
      await browser.close();
    } finally {
      window.kill();
      await once(window, 'exit');
    }
  });

  test.each([
    [
      'npm pack',
      async (folder) =>
        join(
          folder,
          (await exec('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: appRoot }))
            .split('\n')
            .at(-1),
        ),
    ],
    ['a git URL', async () => `git+${pathToFileURL(appRoot)}`],
  ])('an install from %s runs and exports', async (_name, source) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    await exec('npm', ['install', '--no-audit', '--no-fund', await source(folder)], { cwd: folder });
    // The runtime that is already here saves a download.
    const env = { ELECTRON_OVERRIDE_DIST_PATH: runtime, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
    await expectToWork(join(folder, 'node_modules', '.bin', 'cultivar'), [], env);
    expect(existsSync(join(folder, 'node_modules', 'cultivar', 'runs'))).toBe(false);
  });
});
