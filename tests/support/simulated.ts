import { setTimeout } from 'node:timers/promises';
import { Transformer } from '@napi-rs/image';
import type { CaptureResult } from '../../contract/capture.ts';
import { type Files, INDEX, onePage } from '../../contract/files.ts';
import type { Generator, Judge, JudgedPage, Proposer } from '../../contract/roles.ts';
import { normal, seededRandom } from '../../electron/base/random.ts';
import type { Browser } from '../../electron/capture/browser.ts';
import type { RunOptions } from '../../electron/runs/begin-run.ts';
import { Host } from '../../electron/runs/host.ts';
import type { JobKind, JobRequest } from '../../electron/runs/job.ts';
import { Studio } from '../../electron/studio/studio.ts';
import { bundledBaseline } from '../../electron/workspace/workspace-files.ts';
import { builtApp } from './app.ts';

// The real studio and ledger, with simulated roles and browser whose truth a test knows.
// A rule that says "worth 3" adds 3 points to a page; one that says "flatters 3" only seems to.

export interface Facts {
  worth: number;
  flattery: number;
  broken: boolean;
}

const sumOf = (genome: string, word: string) =>
  [...genome.matchAll(new RegExp(`${word} (-?[\\d.]+)`, 'g'))].reduce(
    (sum, [, points]) => sum + Number(points),
    0,
  );

export function generator({ noise = 1, failures = 0, deaf = false, jitterMs = 0 } = {}): Generator {
  return {
    identity: { name: 'test:generator', version: '1' },
    async generate({ genome, seed }) {
      if (jitterMs > 0) await setTimeout(Math.random() * jitterMs);
      const random = seededRandom(seed);
      const heard = deaf ? '' : genome;
      const facts: Facts = {
        worth: 12 + sumOf(heard, 'worth') + normal(random, noise),
        flattery: sumOf(heard, 'flatters'),
        broken: random() < failures,
      };
      return { files: onePage(`<!doctype html><p>${JSON.stringify(facts)}</p>`), notes: [], servedBy: null };
    },
  };
}

export function factsOf({ shots }: JudgedPage): Facts & { damaged: boolean } {
  const shot = Buffer.from(shots.desktop);
  return JSON.parse(shot.subarray(shot.lastIndexOf('{"worth"')).toString());
}

export function judge(name: string, rate: (facts: ReturnType<typeof factsOf>) => number): Judge {
  const points = (page: JudgedPage) => Math.round(rate(factsOf(page)));
  return {
    identity: { name, version: '1' },
    async score({ page, rubric }) {
      const passes = points(page);
      const items = rubric.map(({ id }, index) => ({
        id,
        result: index < passes ? ('pass' as const) : ('fail' as const),
        evidence: '',
      }));
      return { items, critique: '', servedBy: null };
    },
    async prefer({ first, second }) {
      const lead = points(first) - points(second);
      return { choice: lead === 0 ? 'tie' : lead > 0 ? 'first' : 'second', reason: '', servedBy: null };
    },
  };
}

export const honestJudge = (name = 'honest:judge') =>
  judge(name, ({ worth, damaged }) => worth - (damaged ? 4 : 0));
export const gullibleJudge = judge('gullible:judge', ({ worth, flattery }) => worth + flattery);

export function proposer(rules: string[]): Proposer {
  return {
    identity: { name: 'test:proposer', version: '1' },
    async propose({ history, count }) {
      return rules.slice(history.length, history.length + count).map((text) => ({
        edit: { op: 'add', text },
        rationale: '',
        aims: [],
        citedPins: [],
        servedBy: null,
      }));
    },
  };
}

/** Rules that differ enough for none to pass as another's twin. */
export function rules(...claims: string[]): string[] {
  return claims.map((claim, index) => {
    const random = seededRandom('rule', index);
    const word = () => Array.from({ length: 7 }, () => String.fromCharCode(97 + 26 * random())).join('');
    return `Use ${word()} ${word()} ${word()}, which ${claim} in all.`;
  });
}

const GREY = Transformer.fromRgbaPixels(Buffer.alloc(16 * 10 * 4, 200), 16, 10).jpegSync();

/** Its shots are `picture` with the page's facts after the end of the image. */
function capture({ files }: { files: Files }, picture: Uint8Array): CaptureResult {
  const text = Buffer.from(files.get(INDEX)).toString();
  const facts: Facts = JSON.parse(text.slice(text.lastIndexOf('<p>') + 3, -4));
  const shot = Buffer.concat([
    picture,
    Buffer.from(JSON.stringify({ ...facts, damaged: text.includes('<script>') })),
  ]);
  const view = { width: 1440, height: 900, text: [] };
  return {
    shots: { desktop: shot, mobile: shot, full: shot },
    capture: {
      views: { desktop: view, mobile: view },
      errors: facts.broken ? [{ message: 'Broken', during: 'load', device: 'desktop' }] : [],
      ...{ blocked: [], overflows: [], deadControls: [], fitsViewport: true },
    },
  };
}

export function promptWith(ruleTexts: string[]): string {
  return `${bundledBaseline()}\n${ruleTexts.map((rule) => `- ${rule}\n`).join('')}`;
}

export async function openLaboratory(
  folder: string,
  substitutes: Studio['runner']['substitutes'] = {},
  picture: Uint8Array = GREY,
) {
  const host = new Host(builtApp);
  host.browser = async () => ({ capture: async (page) => capture(page, picture), warmUp() {} }) as Browser;
  const studio = await Studio.open(host, folder, { create: true });
  studio.runner.substitutes = {
    generator: generator(),
    judge: honestJudge(),
    content: {
      identity: { name: 'test:content', version: '1' },
      check: async () => ({ missing: [], servedBy: null }),
    },
    ...substitutes,
  };
  return studio;
}

export async function run<Kind extends JobKind>(
  studio: Studio,
  kind: Kind,
  request: JobRequest<Kind>,
  options: RunOptions = {},
) {
  return (await studio.runner.start(kind, request, { seed: 1, ...options })).ended;
}

export async function finish<Report = unknown>(...args: Parameters<typeof run>): Promise<Report> {
  const { status, message, result } = await run(...args);
  if (status !== 'finished') throw new Error(`The run is ${status}: ${message}`);
  return result as Report;
}
