// Runs in a live build before its own scripts. It pauses and mutes the build on its host's word,
// and reports errors and restarts. It is no guard: the frame's sandbox and policy are.
import type { FrameOrder, FrameReport } from '../../../contract/arena.ts';

/** Long enough to draw a first screen. */
const PREVIEW_MS = 600;

const real = {
  setTimeout: setTimeout.bind(window),
  clearTimeout: clearTimeout.bind(window),
  now: performance.now.bind(performance),
  date: Date.now,
};
const held = new Map<string, () => void>();
const contexts = new Set<AudioContext>();
const sounding = new Set<HTMLMediaElement>();
let frozen: Animation[] = [];
let isPlaying = false;
let pausedAt: number | null = null;
let pausedFor = 0;

const tell = (report: FrameReport): void => parent.postMessage(report, '*');
const lost = (): number => pausedFor + (pausedAt === null ? 0 : real.now() - pausedAt);

function holdTime(): void {
  performance.now = () => real.now() - lost();
  Date.now = () => Math.floor(real.date() - lost());
  const unlessPaused = (key: string, run: () => void): unknown =>
    pausedAt === null ? run() : held.set(key, run);

  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      const stamp = pausedAt === null ? time - pausedFor : performance.now();
      unlessPaused(`frame ${id}`, () => callback(stamp));
    });
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    held.delete(`frame ${id}`);
    cancel(id);
  };

  const pausable =
    (schedule: Window['setTimeout']): Window['setTimeout'] =>
    (handler, delay, ...args) => {
      if (typeof handler !== 'function') return schedule(handler, delay);
      const id: number = schedule(() => unlessPaused(`timer ${id}`, () => handler(...args)), delay);
      return id;
    };
  const clear = (id?: number): void => {
    held.delete(`timer ${id}`);
    real.clearTimeout(id);
  };
  Object.assign(window, {
    setTimeout: pausable(window.setTimeout),
    setInterval: pausable(window.setInterval),
    clearTimeout: clear,
    clearInterval: clear,
  });
}

function holdSound(): void {
  const { resume } = AudioContext.prototype;
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      contexts.add(this);
      if (!isPlaying) void this.suspend();
    }

    override async resume(): Promise<void> {
      if (isPlaying) await resume.call(this);
    }
  };
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = async function (): Promise<void> {
    sounding.add(this);
    this.addEventListener('ended', () => sounding.delete(this), { once: true });
    // A pause of ours must not look like the build's own error.
    if (isPlaying) await play.call(this).catch((error) => isPlaying && Promise.reject(error));
  };
  // The autoplay attribute goes round play().
  addEventListener(
    'play',
    ({ target }) => {
      if (!(target instanceof HTMLMediaElement)) return;
      sounding.add(target);
      if (!isPlaying) target.pause();
    },
    true,
  );
}

/** A frame with no origin has no storage, and a game that keeps a best score would throw. */
function lendStorage(): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    const items: Record<string, string> = Object.create({
      getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
      setItem: (key: string, value: unknown) => void Object.assign(items, { [key]: String(value) }),
      removeItem: (key: string) => void delete items[key],
      clear: () => Object.keys(items).map((key) => delete items[key]),
      key: (index: number) => Object.keys(items)[index] ?? null,
      get length() {
        return Object.keys(items).length;
      },
    });
    Object.defineProperty(window, name, { value: items });
  }
  Object.defineProperty(document, 'cookie', { get: () => '', set: () => {} });
}

function freeze(): void {
  if (isPlaying || pausedAt !== null) return;
  pausedAt = real.now();
  frozen = document
    .getAnimations()
    .filter(
      ({ playState, effect }) => playState === 'running' && effect?.getComputedTiming().endTime === Infinity,
    );
  for (const animation of frozen) animation.pause();
}

function pause(): void {
  if (!isPlaying) return;
  isPlaying = false;
  freeze();
  for (const context of contexts) context.suspend().catch(() => {});
  for (const media of sounding) media.paused ? sounding.delete(media) : media.pause();
  window.speechSynthesis?.cancel();
}

function resume(): void {
  if (isPlaying) return;
  isPlaying = true;
  pausedFor = lost();
  pausedAt = null;
  for (const run of held.values()) queueMicrotask(run);
  held.clear();
  for (const animation of frozen.splice(0)) animation.play();
  for (const context of contexts) context.resume().catch(() => {});
  for (const media of sounding) media.play().catch(() => {});
}

holdTime();
holdSound();
if (origin === 'null') lendStorage();

addEventListener('message', (event: MessageEvent<FrameOrder | null>) => {
  const order = event.source === parent && event.data?.cultivar;
  if (order !== 'play' && order !== 'pause') return;
  event.stopImmediatePropagation();
  (order === 'play' ? resume : pause)();
  for (const frame of document.querySelectorAll('iframe')) frame.contentWindow?.postMessage(event.data, '*');
});
addEventListener('load', () => real.setTimeout(freeze, PREVIEW_MS));
addEventListener('keydown', ({ key }) => key === 'Escape' && tell({ cultivar: 'leave' }), true);
addEventListener('scroll', () => tell({ cultivar: 'scroll', y: scrollY }));
addEventListener('cultivar:restart', () => tell({ cultivar: 'restart' }));
addEventListener('error', ({ message }) => tell({ cultivar: 'error', message }));
addEventListener('unhandledrejection', ({ reason }) => tell({ cultivar: 'error', message: String(reason) }));
