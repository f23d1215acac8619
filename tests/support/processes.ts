import { execFileSync } from 'node:child_process';

export interface RunningProcess {
  pid: number;
  parent: number;
  megabytes: number;
  command: string;
}

export function runningProcesses(): RunningProcess[] {
  const table = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,rss=,stat=,args='], { encoding: 'utf8' });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(
    ([, pid, parent, kilobytes, command]) => ({
      pid: Number(pid),
      parent: Number(parent),
      megabytes: Number(kilobytes) / 1024,
      command: command!,
    }),
  );
}

export function descendantsOf(pid: number, all = runningProcesses()): RunningProcess[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}
