import { type BrowserWindow, Notification, powerSaveBlocker } from 'electron';
import { runProgress, runSummary } from '../../contract/run-words.ts';
import type { Studio } from '../studio/studio.ts';
import { runView } from '../studio/views/status.ts';

/** A run as the desktop shows it: taskbar progress, no sleep, and a notice when it ends. */
export class RunPresence {
  readonly #window: BrowserWindow;
  #sleepBlocker: number | null = null;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  update(studio: Studio): void {
    const latest = studio.ledger.runs.latest();
    const run = latest && runView(studio, latest);
    if (run?.status === 'running' && !run.elsewhere) {
      this.#sleepBlocker ??= powerSaveBlocker.start('prevent-app-suspension');
      this.#window.setProgressBar(runProgress(run));
      return;
    }
    if (this.#sleepBlocker === null) return;
    powerSaveBlocker.stop(this.#sleepBlocker);
    this.#sleepBlocker = null;
    this.#window.setProgressBar(-1);
    // In front, the window's own notice says the same.
    if (run && !this.#window.isFocused() && Notification.isSupported()) {
      new Notification({ title: 'Cultivar', body: runSummary(run) }).show();
    }
  }
}
