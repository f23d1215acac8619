import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, protocol } from 'electron';
import { APP_SCHEME } from '../../contract/ipc/wire.ts';
import { appCommand } from '../base/app-command.ts';
import { appRoot } from '../base/paths.ts';
import { runProgram } from '../cli/program.ts';
import { EXIT } from '../cli/session.ts';
import { Host } from '../studio/host.ts';
import { userScope } from './user-scope.ts';

/** Runs the command that the arguments name, or with none, opens the window. */
export function launch(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: APP_SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
  const host = new Host(appCommand(process.execPath, app.isPackaged ? null : appRoot), userScope());
  void conclude(host);
}

async function conclude(host: Host): Promise<void> {
  const interrupt = new AbortController();
  const onSignal = (): void => interrupt.abort(new Error('Interrupted.'));
  // Electron installs signal handlers of its own while it starts, and turns them into a quit.
  const onQuit = (event: Electron.Event): void => {
    event.preventDefault();
    onSignal();
  };
  app.on('before-quit', onQuit);
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', onSignal);

  const environment = { host, defaultWorkspace: defaultWorkspace(), signal: interrupt.signal };
  const conclusion = await runProgram(ownArguments(), environment);
  if ('exitCode' in conclusion) return exit(host, conclusion.exitCode);

  app.off('before-quit', onQuit);
  if (app.commandLine.getSwitchValue('ozone-platform') === 'headless') {
    process.stderr.write(
      'error: there is no display to open the window on. For commands, see cultivar --help.\n',
    );
    return exit(host, EXIT.error);
  }
  const { openWindow } = await import('./open.ts');
  await openWindow(host, conclusion.workspace ?? environment.defaultWorkspace);
}

async function exit(host: Host, code: number): Promise<void> {
  await host.close();
  // Writes to a pipe are asynchronous, and exiting would cut them off.
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
  );
  app.exit(code);
}

/** The launcher puts `--` between Chromium's switches and ours; a packaged app gets ours directly. */
function ownArguments(): string[] {
  const separator = process.argv.indexOf('--');
  if (separator >= 0) return process.argv.slice(separator + 1);
  const isChromiums =
    /^--(no-sandbox|ozone-platform|inspect|remote-debugging|user-data-dir|log-level|disable-|enable-|force-)/;
  return process.argv
    .slice(1)
    .filter((argument) => !isChromiums.test(argument))
    .slice(app.isPackaged ? 0 : 1);
}

/** A checkout is its own workspace. An installed copy keeps one among the user's documents. */
function defaultWorkspace(): string {
  const isCheckout = existsSync(join(appRoot, 'electron', 'main.ts'));
  return isCheckout ? appRoot : join(app.getPath('documents'), 'Cultivar');
}
