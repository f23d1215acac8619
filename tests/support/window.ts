import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { COMMANDS, TABS } from '../../contract/commands.ts';
import { builtApp } from './app.ts';
import { scratchEnvironment, scratchFolder } from './scratch.ts';

export interface StudioWindow {
  app: ElectronApplication;
  page: Page;
  /** Uncaught errors and console errors of the renderer. */
  errors: string[];
  show(screen: string): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** What the next native open or save dialogs answer, in turn. The last answer stands. */
  answerDialogs(...paths: string[]): Promise<void>;
  close(): Promise<void>;
}

/** The name of every screen, in the order of their tabs. */
export const SCREEN_NAMES = Object.values(TABS)
  .flat()
  .map((id) => COMMANDS[`screen.${id}`].label);

function placeOf(screen: string) {
  const found = Object.entries(TABS).find(([, ids]) =>
    ids.some((id) => COMMANDS[`screen.${id}`].label === screen),
  );
  return { tab: found?.[0] ?? screen, isShared: found !== undefined && found[1].length > 1 };
}

/** The real window on a workspace, with a scratch home so that it sees none of the user's settings. */
export async function openStudio(
  workspace: string,
  { home = scratchFolder(), switches = [] as string[], env = {} } = {},
): Promise<StudioWindow> {
  const app = await _electron.launch({
    executablePath: builtApp.executable,
    args: [
      ...switches,
      `--user-data-dir=${join(home, 'data')}`,
      ...builtApp.args,
      '--',
      '--workspace',
      workspace,
    ],
    env: { ...scratchEnvironment(home), ...env },
    colorScheme: 'light',
  });
  const page = await app.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.getByRole('main').waitFor();
  return {
    app,
    page,
    errors,
    async show(screen) {
      const { tab, isShared } = placeOf(screen);
      await page.getByRole('tab', { name: tab }).click();
      if (isShared)
        await page.getByLabel('Screens of this tab').getByRole('button', { name: screen }).click();
      await page.locator('[aria-busy]').first().waitFor({ state: 'detached' });
    },
    async resize(width, height) {
      await app.evaluate(
        ({ BrowserWindow }, size) => {
          const own = BrowserWindow.getAllWindows().find(
            ({ webContents }) => webContents.getURL() === size.url,
          );
          own!.setContentSize(size.width, size.height);
          return new Promise((resolve) => setImmediate(resolve));
        },
        { width, height, url: page.url() },
      );
      await page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) <= 1, width);
    },
    answerDialogs: (...paths) =>
      app.evaluate(({ dialog }, answers) => {
        const next = () => (answers.length > 1 ? answers.shift() : answers[0])!;
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [next()] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: next() });
        // The main process can collect an answer that is ready at once before Playwright has read it.
        return new Promise((resolve) => setImmediate(resolve));
      }, paths),
    close: () => app.close(),
  };
}

/** What axe finds serious or critical on the screen as it stands, in light and in dark. */
export async function accessibilityProblems(page: Page): Promise<string[]> {
  const { source } = createRequire(import.meta.url)('axe-core');
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(source);
  const problems: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = (await page.evaluate(
      'axe.run({ resultTypes: ["violations"] })',
    )) as import('axe-core').AxeResults;
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical')
        problems.push(`${colorScheme} ${id}: ${nodes[0]?.html}`);
    }
  }
  return problems;
}

/** A request over the window's own bridge, to see what the main process holds. */
export async function ask({ page }: StudioWindow, name: string, input?: unknown) {
  const reply = await page.evaluate((request) => window.cultivar.invoke(...request), [name, input]);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}
