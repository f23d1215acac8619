import { roleName } from '../../../contract/config.ts';
import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { modelChannels } from '../../../contract/ipc/models.ts';
import { choicesOf } from '../../../contract/providers.ts';
import type { Providers } from '../../providers/providers.ts';
import { flagsOfNextRun } from '../../runs/carry-on.ts';
import { startFreshLine } from '../lines.ts';
import { chooseModels, forecastPages, modelsView, previewRun } from '../models.ts';
import type { Studio } from '../studio.ts';

export const handlers: Handlers<typeof modelChannels, Studio> = {
  'models.view': modelsView,
  'models.choose': (studio, changes) => {
    const before = choicesOf(studio.files.config());
    const chosen = choicesOf(changes).filter((choice) => !before.includes(choice));
    return chooseModels(studio, changes, chosen);
  },
  'models.setEffort': (studio, changes) => chooseModels(studio, changes, []),
  'models.agree': (studio, { providers }) =>
    changeUserSettings(studio, ({ settings }) => settings.agree(studio.files.folder, providers)),
  'models.list': async ({ host }, { provider }) => (await host.providers()).models(provider),
  'models.test': async ({ host, files }) =>
    (await import('../doctor.ts')).testRoles(host, files, files.config(), new AbortController().signal),
  'models.freshLine': (studio) => void startFreshLine(studio, roleName(studio.files.config(), 'generator')),

  'local.view': async ({ host, files }) =>
    (await import('../local-models.ts')).localView(host, choicesOf(files.config())),
  'local.use': async (studio, { choice }) =>
    void (await (await import('../local-models.ts')).chooseLocalModel(studio, choice)),
  'local.download': async ({ host }, { model }) => (await host.providers()).download(model),
  'local.progress': async ({ host }) => (await host.providers()).downloader.progress,
  'local.cancelDownload': async ({ host }) => (await host.providers()).downloader.cancel(),

  'provider.set': (studio, { provider, settings: { url, concurrency, timeoutSeconds } }) =>
    changeUserSettings(studio, async ({ settings, keys }) => {
      if (url !== settings.read().providers[provider]?.url) await keys.set(provider, null);
      settings.changeProvider(provider, { url, concurrency, timeoutSeconds });
    }),
  'provider.setKey': (studio, { provider, key }) =>
    changeUserSettings(studio, async ({ keys, settings }) => {
      const { generator } = studio.files.config().roles;
      if (provider === 'endpoint' && key !== null) settings.keyEndpoint(studio.files.folder, generator);
      await keys.set(provider, key);
    }),
  'provider.forgetProgram': (studio, { provider }) =>
    changeUserSettings(studio, ({ settings }) => settings.changeProvider(provider, { program: undefined })),

  'budget.setPrice': (studio, { choice, rates }) =>
    changeUserSettings(studio, ({ settings }) => settings.setPrice(choice, rates)),
  'budget.forecast': (studio, { pages }) => forecastPages(studio, pages),
  'run.preview': (studio, { iterations, proves, keepsFlags = true }) =>
    previewRun(studio, keepsFlags ? flagsOfNextRun(studio, {}, iterations).flags : {}, iterations, proves),
};

/** The event has the screens read again. It says nothing of what changed. */
async function changeUserSettings(studio: Studio, change: (providers: Providers) => unknown): Promise<void> {
  await change(await studio.host.providers());
  studio.ledger.journal.append({ type: 'settings-changed', file: 'user settings' });
}
