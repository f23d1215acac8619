import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { startCultivar } from '../../tests/support/command.ts';
import { scratchFolder } from '../../tests/support/scratch.ts';
import { inTurns, timed } from './measure.ts';
import type { Workspaces } from './workspaces.ts';

/** Runs a command to its end. The peak memory is known only on Linux. */
async function measure(args: string[]): Promise<{ ms: number; peakMb: number }> {
  let peakMb = 0;
  const ms = await timed(async () => {
    const { child, ended } = startCultivar(args);
    const watch = setInterval(() => {
      try {
        peakMb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]) >> 10;
      } catch {
        clearInterval(watch);
      }
    }, 100);
    const { code, stderr } = await ended;
    clearInterval(watch);
    if (code !== 0) throw new Error(`cultivar ${args.join(' ')} ended with ${code}: ${stderr}`);
  });
  return { ms, peakMb };
}

export async function benchCommands({ small, large }: Workspaces): Promise<void> {
  const scratch = scratchFolder();
  const rows: Record<string, { small: number; large: number }> = {};
  const time = async (
    name: string,
    rounds: number,
    folders: Record<'small' | 'large', string>,
    args: (size: string) => string[],
  ) => {
    const on = (size: 'small' | 'large') => async () =>
      (await measure([...args(size), '--workspace', folders[size]])).ms;
    rows[name] = await inTurns(rounds, { small: on('small'), large: on('large') });
  };
  const zipOf = (size: string) => join(scratch, `${size}.zip`);
  for (const name of ['status', 'rules', 'briefs', 'genome', 'clear', 'doctor'])
    await time(name, 5, { small, large }, () => [name]);
  await time('verify', 1, { small, large }, () => ['verify']);
  await time('export', 1, { small, large }, (size) => ['export', zipOf(size)]);

  // Commands that change a workspace get the imported copies.
  const copies = { small: join(scratch, 'small'), large: join(scratch, 'large') };
  await time('import', 1, copies, (size) => ['import', zipOf(size)]);
  const page = join(scratch, 'page.html');
  await time('make', 1, copies, () => [
    'make',
    'A page for a sailing school, with a hero and an FAQ.',
    '--out',
    page,
  ]);
  for (const name of ['check', 'score']) await time(name, 1, copies, () => [name, page]);
  await time('propose', 1, copies, () => ['propose', 'Give every card a thin border.']);
  for (const args of [
    ['run', '1'],
    ['holdout', '--pairs', '1'],
    ['calibrate', '--pairs', '2'],
  ])
    await time(args.join(' '), 1, copies, () => args);
  await time('clear --yes', 1, copies, () => ['clear', '--yes']);
  console.log('\nCommands, in ms');
  console.table(rows);
  for (const copy of Object.values(copies)) rmSync(copy, { recursive: true });

  const peaks = { small: (await measure(['export', zipOf('small'), '--workspace', small])).peakMb, large: 0 };
  const { ours, zip } = await inTurns(3, {
    async ours() {
      rmSync(zipOf('large'));
      const { ms, peakMb } = await measure(['export', zipOf('large'), '--workspace', large]);
      peaks.large = Math.max(peaks.large, peakMb);
      return ms;
    },
    zip() {
      rmSync(zipOf('plain'), { force: true });
      return timed(async () => execFileSync('zip', ['-q', '-r', '-0', zipOf('plain'), '.'], { cwd: large }));
    },
  });
  const gigabytes = (statSync(zipOf('plain')).size / 1e9).toFixed(2);
  console.log(
    `Exporting ${gigabytes} GB: ${ours} ms, against ${zip} ms for zip -r -0, which is ${(ours / zip).toFixed(2)} times.`,
  );
  console.log(`Its peak memory: ${peaks.large} MB, against ${peaks.small} MB for the small workspace.`);
}
