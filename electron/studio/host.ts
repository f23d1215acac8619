import type { AppCommand } from '../base/app-command.ts';
import type { Browser } from '../capture/browser.ts';

/** What a studio needs from the process that it lives in. It outlasts any one workspace. */
export class Host {
  readonly #command: AppCommand;
  #browser: Promise<Browser> | undefined;

  constructor(command: AppCommand) {
    this.#command = command;
  }

  /** Loaded on first use: most commands never need it. */
  browser(): Promise<Browser> {
    this.#browser ??= import('../capture/browser.ts').then(({ Browser }) => new Browser(this.#command));
    return this.#browser;
  }

  async close(): Promise<void> {
    await (await this.#browser)?.close();
  }
}
