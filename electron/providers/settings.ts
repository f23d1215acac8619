import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import {
  type ProviderSettings,
  providerNameSchema,
  providerSettingsSchema,
  ratesSchema,
} from '../../contract/ipc/models.ts';
import { type ProviderName, parseChoice } from '../../contract/providers.ts';
import type { Rates } from '../../contract/spending.ts';
import { readJson, validate, writeJson } from '../workspace/files.ts';

const settingsSchema = z.strictObject({
  providers: z.partialRecord(providerNameSchema, providerSettingsSchema).default({}),
  /** By `PROVIDER:MODEL`. */
  prices: z.record(z.string(), ratesSchema).default({}),
  /** The providers that the user has agreed to, by workspace folder. */
  agreed: z.record(z.string(), z.array(providerNameSchema)).default({}),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The user's own `settings.json`, outside every workspace. With no folder, it lasts as long as the process. */
export class UserSettings {
  readonly path: string | null;
  #unsaved: unknown = {};
  /** Another process that saves at the same moment must not take back what this one was just told. */
  readonly #agreedHere = new Set<string>();

  constructor(folder: string | null) {
    this.path = folder && join(folder, 'settings.json');
  }

  read(): Settings {
    const { path } = this;
    const value = path && existsSync(path) ? readJson(path) : this.#unsaved;
    return validate(settingsSchema, value, path ?? 'Settings');
  }

  change(edit: (settings: Settings) => void): void {
    const settings = this.read();
    edit(settings);
    if (this.path) writeJson(this.path, settings);
    else this.#unsaved = settings;
  }

  /** A field given as undefined goes back to its default. */
  changeProvider(provider: ProviderName, changes: ProviderSettings): void {
    this.change(({ providers }) => {
      providers[provider] = JSON.parse(JSON.stringify({ ...providers[provider], ...changes }));
    });
  }

  /** Null goes back to the list price. */
  setPrice(choice: string, rates: Rates | null): void {
    parseChoice(choice);
    this.change(({ prices }) => {
      if (rates) prices[choice] = rates;
      else delete prices[choice];
    });
  }

  unagreed(workspace: string, providers: readonly ProviderName[]): ProviderName[] {
    const folder = canonical(workspace);
    const unsaid = providers.filter((provider) => !this.#agreedHere.has(`${provider}:${folder}`));
    return unsaid.filter((provider) => !this.read().agreed[folder]?.includes(provider));
  }

  agree(workspace: string, providers: readonly ProviderName[]): void {
    const folder = canonical(workspace);
    const added = this.unagreed(folder, providers);
    for (const provider of providers) this.#agreedHere.add(`${provider}:${folder}`);
    if (added.length === 0) return;
    this.change(({ agreed }) => {
      agreed[folder] = [...(agreed[folder] ?? []), ...added];
    });
  }
}

/** A workspace may be agreed to just before its folder is made. */
function canonical(folder: string): string {
  return existsSync(folder) ? realpathSync(folder) : join(canonical(dirname(folder)), basename(folder));
}
