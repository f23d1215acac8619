import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { describeError, InputError } from '../../contract/errors.ts';
import type { EventType } from '../../contract/events.ts';
import type { Push } from '../../contract/ipc/map.ts';
import { PUSH_CHANNEL } from '../../contract/ipc/wire.ts';
import type { Host } from '../runs/host.ts';
import { Studio } from '../studio/studio.ts';
import { Drafts } from './drafts.ts';
import { rememberWorkspace } from './recent.ts';
import { RunPresence } from './run-presence.ts';

/** A run makes hundreds of events a second; the screens need to hear of them a few times. */
const PUSH_EVERY_MS = 120;
/** How soon the work of another process, or an edited file, shows. */
const LOOK_OUTSIDE_EVERY_MS = 1000;

/** The studio window and whichever workspace is open in it. */
export class Desktop {
  readonly host: Host;
  readonly window: BrowserWindow;
  readonly drafts = new Drafts(join(app.getPath('userData'), 'drafts.json'));
  /** The paths that the user has dropped or picked, by the tickets that the renderer knows them by. */
  readonly dropped: Map<string, string> = new Map();
  /** Why the workspace asked for at start-up did not open. */
  problem: string | null = null;
  #studio: Studio | null = null;
  #switching: Promise<unknown> = Promise.resolve();
  readonly #presence: RunPresence;
  readonly #unpushed = new Set<EventType>();

  constructor(host: Host, window: BrowserWindow) {
    this.host = host;
    this.window = window;
    this.#presence = new RunPresence(window);
    setInterval(() => this.#lookOutside(), LOOK_OUTSIDE_EVERY_MS).unref();
    window.on('focus', () => this.changed('settings-changed'));
  }

  /** Null when no workspace is open. Waits for one that is opening. */
  async studio(): Promise<Studio | null> {
    await this.#switching;
    return this.#studio;
  }

  /** The present workspace stays open if the new one cannot be. */
  open(folder: string, options: { create: boolean }, prepare?: (studio: Studio) => void): Promise<void> {
    const opening = this.#switching.then(async () => {
      const studio = await Studio.open(this.host, folder, options);
      prepare?.(studio);
      await this.#release();
      this.drafts.savePinComments(studio);
      this.#studio = studio;
      this.problem = null;
      studio.ledger.journal.subscribe((events) => this.changed(...events.map((event) => event.type)));
      studio.onArenaChange = () => this.changed('attempt-changed');
      rememberWorkspace(studio.files.folder);
      this.push({ kind: 'workspace-switched' });
    });
    this.#switching = opening.catch((error) => {
      if (!this.#studio) this.problem = describeError(error);
    });
    return opening;
  }

  push(message: Push): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(PUSH_CHANNEL, message);
  }

  changed(...types: EventType[]): void {
    if (this.#unpushed.size === 0) setTimeout(() => this.#flush(), PUSH_EVERY_MS);
    for (const type of types) this.#unpushed.add(type);
  }

  async close(): Promise<void> {
    await this.#switching;
    if (this.#studio) this.drafts.savePinComments(this.#studio);
    this.drafts.write();
    await this.#release();
    await this.host.close();
  }

  async #release(): Promise<void> {
    const studio = this.#studio;
    this.#studio = null;
    await studio?.close();
  }

  #flush(): void {
    this.push({ kind: 'changed', events: [...this.#unpushed] });
    this.#unpushed.clear();
    if (this.#studio && !this.window.isDestroyed()) this.#presence.update(this.#studio);
  }

  #lookOutside(): void {
    try {
      this.#studio?.runner.noticeInterruption();
      this.#studio?.ledger.journal.announce();
    } catch {
      // Such as a full disk, where no event can say that the run paused. The next look tries again.
      this.changed('run-changed');
    }
  }
}

export async function requireStudio(desktop: Desktop): Promise<Studio> {
  const studio = await desktop.studio();
  if (!studio) throw new InputError('No workspace is open.');
  return studio;
}
