import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { seededRandom } from '../electron/base/random.ts';
import { cultivar } from '../tests/support/command.ts';
import { scratchFolder, scratchWorkspace } from '../tests/support/scratch.ts';
import { openStudio } from '../tests/support/window.ts';

const { values } = parseArgs({ options: { sizes: { type: 'string', default: '3,1000,10000' } } });
const COMMITS_PER_BRANCH = 3;

/** A random tree of branches under three roots. */
function repositoryWith(branches: number): string {
  const folder = scratchFolder();
  const random = seededRandom('branches');
  const data = (text: string): string => `data ${text.length}\n${text}\n`;
  const commits = Array.from({ length: branches * COMMITS_PER_BRANCH }, (_, at) => {
    const branch = Math.floor(at / COMMITS_PER_BRANCH);
    const from =
      branch >= 3 && at % COMMITS_PER_BRANCH === 0
        ? `from refs/heads/b${Math.floor(random() * branch)}\n`
        : '';
    return `commit refs/heads/b${branch}\ncommitter A <a@localhost> ${at} +0000\n${data(`Change ${at}`)}${from}M 100644 inline index.html\n${data(`<h1>${at}</h1>`)}`;
  });
  execFileSync('git', ['init', '-q', folder]);
  execFileSync('git', ['-C', folder, 'fast-import', '--quiet'], { input: commits.join('') });
  return folder;
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Number(((performance.now() - start) / 1000).toFixed(2));
}

const rows = [];
for (const branches of values.sizes.split(',').map(Number)) {
  const [repository, workspace] = [repositoryWith(branches), scratchWorkspace()];
  const command = await seconds(async () => {
    const { json } = await cultivar('plant', repository, '--workspace', workspace, '--json');
    if (json[0]?.builds !== branches) throw new Error(`It found ${json[0]?.builds} builds.`);
  });
  const studio = await openStudio(workspace);
  const tree = await seconds(() =>
    studio
      .show('Tree')
      .then(() => studio.page.getByText('The arena’s builds lie below the prompts.').waitFor()),
  );
  const match = await seconds(() =>
    studio.show('Arena').then(() => studio.page.getByTitle('The left variant').waitFor()),
  );
  await studio.close();
  rows.push({ branches, 'first open, with start-up (s)': command, 'Tree (s)': tree, 'a match (s)': match });
}
console.table(rows);
