import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import type { BlockedRequest, Box, CaptureResult, Device, PageError } from '../../../contract/capture.ts';
import type * as Referee from '../game/referee.ts';
import refereeSource from '../game/referee.ts?script';
import { LIMITS, RenderFailure } from '../limits.ts';
import { GAME_FOLDER, type PageSource, unrendered } from '../messages.ts';
import { type Gesture, gestures } from './gestures.ts';
import { Shot } from './shot.ts';
import { SCREENS, type Tab } from './tab.ts';
import type { TabPool } from './tab-pool.ts';

// Time and chance are the shim's, so a game that is left alone plays out the same way twice.
// Whatever differs when it is played instead is its response to the player.

const SCALE = 0.5;
const WARM_UP_MS = [100, 200, 300, 400];
const LINGER_MS = 3000;
/** Of 255. Identical frames give identical shots, so this only has to be what an eye could see. */
const VISIBLE = 12;
const LEAST_PIXELS = 8;

type Answer<Name extends keyof typeof Referee> = ReturnType<(typeof Referee)[Name]>;

interface Round {
  frames: Uint8Array[];
  draws: boolean;
}

/** One game in one tab, loaded afresh for each round. */
class Player {
  readonly errors = new Set<string>();
  readonly blocked = new Map<string, BlockedRequest>();
  cover: Uint8Array = new Uint8Array();
  readonly #tab: Tab;
  readonly #source: PageSource;
  #loading = 0;

  constructor(tab: Tab, source: PageSource) {
    this.#tab = tab;
    this.#source = source;
    const { page, site } = tab;
    page.on('pageerror', ({ message, stack }) => {
      const place = /([^/\s]+:\d+):\d+/.exec(stack ?? '')?.[1];
      if (this.errors.size < 20)
        this.errors.add(`${site.withoutOrigin(message).slice(0, 300)}${place ? ` (${place})` : ''}`);
    });
    page.on('request', () => this.#loading++);
    page.on('requestfinished', () => this.#loading--);
    page.on('requestfailed', () => this.#loading--);
  }

  async test(): Promise<{ draws: boolean; responds: boolean }> {
    const cdp = await this.#tab.page.context().newCDPSession(this.#tab.page);
    const played = await this.#round(cdp);
    const alone = await this.#round(
      null,
      (frames) =>
        frames.length > 1 &&
        differences(frames, played.frames).some((count, at) => at > 0 && count >= LEAST_PIXELS) &&
        differences(frames, played.frames)[0] === 0,
    );
    const [unprompted = 0, ...responses] = differences(alone.frames, played.frames);
    // It differs before any input, as with a video or a worker, so a response must stand out from that.
    const noise =
      unprompted > 0
        ? Math.max(unprompted, ...differences(alone.frames, (await this.#round(null)).frames))
        : 0;
    return {
      draws: played.draws || alone.draws,
      responds: Math.max(...responses) >= LEAST_PIXELS + 2 * noise,
    };
  }

  /** With no `cdp`, the same time passes and nobody plays. */
  async #round(cdp: CDPSession | null, isEnough = (_frames: Uint8Array[]): boolean => false): Promise<Round> {
    const { page, site, device } = this.#tab;
    const round: Round = { frames: [], draws: false };
    await this.#step(async () => {
      const address = `${await site.publish(this.#source)}assets/${GAME_FOLDER}index.html`;
      await page.goto(address);
      this.#loading = 0;
    });
    for (const ms of WARM_UP_MS) await this.#pass(ms);
    await this.#look(round);
    for (const gesture of gestures(device)) {
      if (isEnough(round.frames)) break;
      await this.#perform(gesture, cdp);
      await this.#look(round);
    }
    if (cdp) {
      await this.#pass(LINGER_MS);
      for (const url of await this.#ask('namedFiles')) site.note(url, 'image');
    }
    for (const { url, type } of site.blocked)
      this.blocked.set(site.withoutOrigin(url), { url: site.withoutOrigin(url), type });
    return round;
  }

  async #perform(gesture: Gesture, cdp: CDPSession | null): Promise<void> {
    for (const { act, ms } of gesture) {
      if (cdp) {
        const layout = await this.#ask('layout');
        await this.#step(() =>
          act({ page: this.#tab.page, cdp, ...layout, screen: SCREENS[this.#tab.device] }),
        );
      }
      await this.#pass(ms);
    }
  }

  /** Whatever it is loading arrives first, so that real time has no say in the outcome. */
  async #pass(ms: number): Promise<void> {
    for (let waits = 0; this.#loading > 0 && waits < 200; waits++) await sleep(10);
    await this.#ask('advance', ms);
  }

  async #look(round: Round): Promise<void> {
    const screen = { x: 0, y: 0, ...SCREENS[this.#tab.device] };
    await this.#ask('holdStill');
    const { canvas } = await this.#ask('layout');
    const shot = new Shot(await this.#step(() => this.#tab.shoot(screen, SCALE)), screen);
    round.frames.push(shot.read(shot.box));
    round.draws ||= !isFlat(shot.read(stage(canvas, shot.box)));
    // The first round is the played one, and this moment of it is usually past the title screen.
    if (round.frames.length === 3 && this.cover.length === 0)
      this.cover = await this.#step(() => this.#tab.shoot(screen, 1));
  }

  /** A game may reload itself at any moment, as many do to restart. */
  #ask<Name extends keyof typeof Referee>(name: Name, ms?: number): Promise<Answer<Name>> {
    const { page } = this.#tab;
    const call = `(globalThis.cultivarReferee ??= (() => { ${refereeSource}; return script; })()).${name}(${ms ?? ''})`;
    return this.#step(async () => {
      for (let tries = 0; tries < 3; tries++) {
        try {
          return (await page.evaluate(call)) as Answer<Name>;
        } catch (error) {
          if (!/context was destroyed|navigat/.test(String(error))) throw error;
          await page.waitForLoadState();
        }
      }
      throw new RenderFailure('It keeps reloading itself.');
    });
  }

  #step<T>(work: () => Promise<T>): Promise<T> {
    return this.#tab.within(2 * LIMITS.scriptSeconds, work);
  }
}

/** Where a game must have drawn: inside its main canvas if it has one, clear of any border. */
function stage(canvas: Box | null, whole: Box): Box {
  if (!canvas) return whole;
  const inset = 8;
  const [x, y] = [canvas.x, canvas.y].map((edge) => Math.max(0, Math.ceil(edge * SCALE)) + inset) as [
    number,
    number,
  ];
  const width = Math.min(whole.width, Math.floor((canvas.x + canvas.width) * SCALE)) - inset - x;
  const height = Math.min(whole.height, Math.floor((canvas.y + canvas.height) * SCALE)) - inset - y;
  return width * height > 0.03 * whole.width * whole.height && width > 0 ? { x, y, width, height } : whole;
}

function isFlat(pixels: Uint8Array): boolean {
  return !pixels.some((value, at) => Math.abs(value - (pixels[at % 4] as number)) > VISIBLE);
}

/** For each moment, how many pixels visibly differ. */
function differences(frames: Uint8Array[], others: Uint8Array[]): number[] {
  return frames.map((frame, moment) => {
    const other = others[moment] ?? frame;
    const differs = (at: number): boolean =>
      Math.abs((frame[at] as number) - (other[at] as number)) > VISIBLE;
    let count = 0;
    for (let at = 0; at < frame.length; at += 4)
      if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
    return count;
  });
}

/** Plays a game on both devices, in tabs that no page gets afterwards. Throws when the browser may be at fault. */
export async function playtest(
  pool: TabPool,
  source: PageSource,
  signal: AbortSignal,
): Promise<CaptureResult> {
  const tabs = await Promise.all([pool.take('desktop'), pool.take('mobile')]);
  const closeAll = (): void => {
    for (const tab of tabs) tab.close();
  };
  signal.addEventListener('abort', closeAll);
  try {
    signal.throwIfAborted();
    const [desktop, mobile] = tabs.map((tab) => new Player(tab, source)) as [Player, Player];
    const [onDesktop, onPhone] = await Promise.all([desktop.test(), mobile.test()]);
    const errors = [...desktop.errors.union(mobile.errors)].map((message): PageError => {
      const device: Device = desktop.errors.has(message) ? 'desktop' : 'mobile';
      return { message, device, during: 'timer' };
    });
    const blocked = [...new Map([...desktop.blocked, ...mobile.blocked]).values()];
    return {
      capture: { views: null, errors, blocked, overflows: [], deadControls: [], fitsViewport: true },
      shots: { desktop: desktop.cover, mobile: mobile.cover, full: desktop.cover },
      play: { draws: onDesktop.draws, responds: { desktop: onDesktop.responds, mobile: onPhone.responds } },
    };
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    return unrendered(error.message);
  } finally {
    signal.removeEventListener('abort', closeAll);
    closeAll();
    for (const tab of tabs) pool.giveBack(tab);
  }
}
