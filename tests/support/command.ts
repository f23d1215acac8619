import { type ChildProcess, spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { builtApp } from './app.ts';
import { scratchEnvironment, scratchFolder } from './scratch.ts';

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Each line of stdout, parsed. */
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the command printed
  readonly json: any[];
}

/** Starts the built app as `cultivar ARGS`, with no display and a scratch home. */
export function startCultivar(
  args: string[],
  { cwd = scratchFolder(), env = {}, app = builtApp } = {},
): { child: ChildProcess; ended: Promise<Ended> } {
  const { DISPLAY: _, ...environment } = scratchEnvironment(scratchFolder());
  const headless = process.platform === 'linux' ? ['--ozone-platform=headless'] : [];
  const child = spawn(app.executable, [...headless, '--log-level=3', ...app.args, '--', ...args], {
    cwd,
    env: { ...environment, ...env },
  });
  const exit = new Promise<number | null>((resolve) => child.on('exit', resolve));
  const ended = Promise.all([exit, text(child.stdout), text(child.stderr)]).then(
    ([code, stdout, stderr]) => ({
      ...{ code, stdout, stderr },
      get json() {
        return stdout
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line));
      },
    }),
  );
  return { child, ended };
}

export function cultivar(...args: string[]): Promise<Ended> {
  return startCultivar(args).ended;
}
