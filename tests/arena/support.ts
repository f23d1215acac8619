import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Locator, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import type { GrowthRequest } from '../../contract/ipc/arena.ts';
import type { Arena } from '../../electron/arena/arena.ts';
import type { Host } from '../../electron/runs/host.ts';
import { Studio } from '../../electron/studio/studio.ts';
import { scratchEnvironment, scratchFolder, scratchWorkspace } from '../support/scratch.ts';

export const KEYS = `addEventListener('keydown', () => { x += 20; });`;
export const TOUCH = `addEventListener('touchstart', () => { x += 20; });`;

/** A square that input moves, under a dot that moves by itself. */
export function game({ input = KEYS + TOUCH, head = '', script = '' } = {}): string {
  return `<!doctype html><meta name="viewport" content="width=device-width">${head}<canvas width="360" height="300"></canvas>
<script>
const pen = document.querySelector('canvas').getContext('2d');
let x = 10;
${input}
requestAnimationFrame(function frame(time) {
  pen.clearRect(0, 0, 360, 300);
  pen.fillRect(x % 300, 100, 40, 40);
  pen.fillRect(20 + Math.random() * 9 + ((time / 20) % 300), 30, 12, 12);
  requestAnimationFrame(frame);
});
${script}
</script>`;
}

export const BOLD =
  'const title = document.createElement("h1"); title.textContent = "Now with a title"; document.body.append(title);';
export const TUNED = game({
  head: `<script type="application/json" id="tuning">${JSON.stringify({
    parameters: Object.fromEntries(
      ['speed', 'size', 'gap', 'glow'].map((name) => [
        name,
        { label: name, value: 50, min: 0, max: 100, step: 1 },
      ]),
    ),
  })}</script>`,
});

export function git(folder: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
  return execFileSync('git', ['-C', folder, ...identity, ...args], {
    env: scratchEnvironment(folder),
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

export function write(folder: string, files: Record<string, string | Buffer>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Each entry is `name` for a root, or `name<parent`. The last one stays checked out. */
export function repositoryOf(
  branches: string[],
  files: Record<string, string> = { 'index.html': TUNED },
): string {
  const folder = join(scratchFolder(), 'My games');
  mkdirSync(folder);
  git(folder, 'init', '-q');
  for (const entry of branches) {
    const [name, parent] = entry.split('<');
    git(folder, 'checkout', '-q', ...(parent ? ['-b', name, parent] : ['--orphan', name]));
    git(write(folder, { ...files, 'name.txt': name }), 'add', '-A');
    git(folder, 'commit', '-qm', `Make ${name}`);
  }
  return folder;
}

export const branchesOf = (folder: string) => git(folder, 'branch', '--format=%(refname:short)').split('\n');

export async function openArena(host: Host, repository: string | null, workspace = scratchWorkspace()) {
  const studio = await Studio.open(host, workspace);
  onTestFinished(() => studio.close());
  const arenaSession = await studio.arena();
  if (repository) await arenaSession.arena.open(repository);
  const { arena } = arenaSession;
  const told: string[] = [];
  const grow = async (request: Partial<GrowthRequest> = {}, overrides = {}, grown = []) => {
    const [tell, onGrown] = [(message) => told.push(message), (each) => grown.push(each)];
    await studio.runner.grow({ arena, request: { ...REQUEST, ...request }, overrides, tell, onGrown });
    return grown;
  };
  return { studio, arena, told, grow, named: (name: string) => buildNamed(arena, name) };
}

const REQUEST: GrowthRequest = {
  ...{ agent: 'builtin', callsign: 'c5', parent: null, lambda: 0.75, root: null, goal: '' },
  ...{ once: true, autoPr: false, publicFeedback: false, website: null },
};

const buildNamed = ({ ledger }: Arena, name: string) =>
  ledger.builds.all().findLast((build) => build.name === name)!;

export function beat(arena: Arena, winner: string, loser: string, times = 1) {
  const play = { ms: 20_000, restarts: 0, errors: [] };
  const [a, b] = [winner, loser].map((name) => buildNamed(arena, name).id);
  for (let match = 0; match < times; match++)
    arena.ledger.votes.castInArena({
      kind: 'build',
      a,
      b,
      choice: 'a',
      plays: [play, play],
      device: 'desktop',
      player: null,
    });
}

export const report = (more = {}) => ({ ms: 1000, restarts: 0, errors: [], comment: '', pins: [], ...more });

/** The controls of a match that a toast lies over, or that are partly off the screen. */
export function coveredOrCut(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const toast = document.querySelector('.toast').getBoundingClientRect();
    const controls = [
      ...document.querySelectorAll('.blind-bar button, .match-notes .field, .match-cover > span'),
    ];
    return controls
      .filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const isCovered =
          left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top;
        return isCovered || left < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((control) => control.outerHTML);
  });
}

/** Another host, on loopback. `answer` gives the JSON for a request, or undefined for "not found". */
export async function standIn(answer: (path: string) => unknown) {
  const heard: { method: string; path: string; authorization?: string; body: string }[] = [];
  const server = createServer(async (request, response) => {
    heard.push({
      method: request.method,
      path: request.url,
      authorization: request.headers.authorization,
      body: await text(request),
    });
    const json = answer(request.url);
    response
      .writeHead(json === undefined ? 404 : 200, { 'content-type': 'application/json' })
      .end(JSON.stringify(json ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, heard, server };
}

/**
 * Chromium chooses between a page and its live frames by the last picture that it drew. On a busy machine
 * that may still show a frame where the button now is, so this clicks until the button itself hears it.
 */
export async function clickNearFrames(button: Locator, options?: Parameters<Locator['click']>[0]) {
  const heard = await button.evaluateHandle((element) => {
    const state = { isClicked: false };
    element.addEventListener('click', () => Object.assign(state, { isClicked: true }));
    return state;
  });
  do await button.click(options);
  while (!(await heard.evaluate((state) => state.isClicked)));
}
