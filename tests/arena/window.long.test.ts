import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { finish, laboratory, proposer, rules } from '../support/laboratory.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';
import { accessibilityProblems, ask, openStudio } from '../support/window.ts';
import { eventually } from '../window/support.ts';
import { clickNearFrames, coveredOrCut, standIn } from './support.ts';

async function play(page: Page, side: string) {
  await clickNearFrames(page.getByRole('button', { name: `Play the ${side} one` }));
  const frame = await (await page.getByTitle(`The ${side} variant`).elementHandle()).contentFrame();
  await frame.waitForFunction('window.kit?.time > 0', null, { polling: 50 });
  // The keys are the game's a moment after it has loaded.
  await eventually(() => page.keyboard.press('Space').then(() => frame.evaluate('kit.phase'))).toBe(
    'playing',
  );
  return frame;
}

test('after a run, the Arena opens on planting games, and its pages are one click away', async () => {
  const earlier = await laboratory([], { proposer: proposer(rules('is worth 5')) });
  await finish(earlier, 'evolve', { iterations: 1 });
  const studio = await openStudio(earlier.files.folder);
  onTestFinished(() => studio.close());
  const button = (name: string) => studio.page.getByRole('button', { name, exact: true });
  await studio.show('Arena');
  await button('Rank your pages by voting').click();
  await button('Browse the left one').waitFor();
  await button('Add three sample games').click();
  await button('Play the left one').waitFor();
  expect(await button('Evolve…').isEnabled()).toBe(true);
});

test('offline, a player plants, plays, votes, evolves and finds the child in the Tree', async () => {
  const studio = await openStudio(scratchWorkspace());
  onTestFinished(() => studio.close());
  const { page } = studio;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await studio.show('Arena');
  await button('Add three sample games').dblclick();

  const left = await play(page, 'left');
  expect(await button('Left is better').isDisabled()).toBe(true);
  await page.keyboard.press('ControlOrMeta+6');
  await left.evaluate(
    `window.sound = new AudioContext(); setTimeout(() => { throw new Error('Planted error'); })`,
  );
  await page.keyboard.press('Escape');
  const right = await play(page, 'right');
  const [pausedAt, playingAt] = [await left.evaluate('kit.time'), await right.evaluate('kit.time')];
  await eventually(() => right.evaluate('kit.time')).toBeGreaterThan(playingAt + 0.3);
  expect(await left.evaluate('[kit.time, sound.state]')).toEqual([pausedAt, 'suspended']);

  // A game reaches neither the studio, nor the other game, nor any socket.
  const web = await standIn(() => ({}));
  const udp = createSocket('udp4').bind(0, '127.0.0.1');
  onTestFinished(() => void udp.close());
  let contacts = 0;
  udp.on('message', () => contacts++);
  web.server.on('connection', () => contacts++);
  await once(udp, 'listening');
  const reached = await right.evaluate(
    async ([http, stun, other]) => {
      const peer = new RTCPeerConnection({
        iceServers: [
          { urls: `stun:127.0.0.1:${stun}` },
          { urls: `${http.replace('http://', 'turn:')}?transport=tcp`, username: 'a', credential: 'b' },
        ],
      });
      peer.createDataChannel('out');
      await peer.setLocalDescription();
      document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: http }));
      const socket = () =>
        new Promise((onopen, onerror) =>
          Object.assign(new WebSocket(http.replace('http', 'ws')), { onopen, onerror }),
        );
      const tries = [
        () => fetch(http, { mode: 'no-cors' }),
        () => fetch(other, { mode: 'no-cors' }),
        socket,
        () => parent.cultivar,
        () => window.cultivar.invoke,
      ];
      return (await Promise.allSettled(tries.map(async (each) => each()))).map(({ status }) => status);
    },
    [web.url, udp.address().port, left.url()],
  );
  expect(reached).toEqual(Array(5).fill('rejected'));

  // A player who has just paused may still be steering.
  await page.keyboard.press('Escape');
  await button('Resume the right one').waitFor();
  for (const key of 'asbtx') await page.keyboard.press(key);
  expect(
    (await ask(studio, 'arena.leaderboard', { pool: 'games' })).map(({ rating }) => rating.matches),
  ).toEqual([0, 0, 0]);

  await clickNearFrames(button('Restart the left one'));
  await clickNearFrames(button('Pin something you dislike on the left'));
  await clickNearFrames(button('Drop the pin'), { position: { x: 20, y: 20 } });
  await page.keyboard.type('Too bland');
  await page.getByLabel('Comment on the left one').fill('Much too hard');
  expect(await accessibilityProblems(page)).toEqual([]);
  await clickNearFrames(button('Left is better'));
  const [, winner] = /left was (\w+)/.exec(await page.getByText(/^Counted/).innerText());
  expect(await coveredOrCut(page)).toEqual([]);

  await clickNearFrames(button('Evolve…'));
  expect(await accessibilityProblems(page)).toEqual([]);
  await clickNearFrames(button('Evolve'));
  await page.getByText(`${winner}-v2.1-c5 grew from ${winner}`).waitFor({ timeout: 150_000 });
  const shown = await page.getByTitle('The left variant').getAttribute('src');
  await clickNearFrames(button('Play it'));
  await eventually(() => page.getByTitle('The left variant').getAttribute('src')).not.toBe(shown);

  await studio.show('Tree');
  expect(await page.getByRole('treeitem', { name: `${winner}-v2.1-c5` }).getAttribute('aria-level')).toBe(
    '2',
  );
  await page.getByText('because: "Much too hard"').waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await page.getByRole('treeitem', { name: /Won 1 of 1 vote/ }).click();
  await page.getByText('dislikes the top left, on a desktop').waitFor();
  const [{ id }] = await ask(studio, 'arena.leaderboard', { pool: 'games' });
  expect((await ask(studio, 'arena.details', { kind: 'build', id })).played).toMatchObject({
    plays: 1,
    restarts: 1,
    withErrors: 1,
  });

  const zip = join(scratchFolder(), 'game.zip');
  await studio.answerDialogs(zip);
  await button('Export as a zip…').click();
  await eventually(() => existsSync(zip)).toBe(true);

  await button('Remove from the arena').click();
  await studio.show('Arena');
  await button('Add games').click();
  await page.getByRole('menuitem', { name: `Put back ${winner}` }).click();
  await page.getByRole('switch', { name: 'Share' }).click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(await (await fetch(`${link}api/versions`)).json()).toHaveLength(4);
  await button('Close').click();
  await page.getByRole('switch', { name: 'Share' }).click();
  await eventually(() => fetch(link).catch(() => 'closed')).toBe('closed');

  await page.getByRole('radio', { name: 'Attempts' }).click();
  await page.getByLabel('Details').getByRole('button', { name: 'Play it' }).click();
  await play(page, 'left');
  await page.keyboard.press('Escape');
  await play(page, 'right');
  await page.keyboard.press('Escape');
  await button('Resume the right one').waitFor();
  await page.keyboard.press('ControlOrMeta+Shift+ArrowLeft');
  const names = (await page.getByText(/^Counted/).innerText()).match(/(?<=was )[\w.-]+\w/g);
  expect(names.sort()).toEqual([winner, `${winner}-v2.1-c5`]);
  expect(contacts).toBe(0);
}, 400_000);
