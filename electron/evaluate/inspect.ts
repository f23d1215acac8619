import {
  type Asset,
  type Capture,
  type CaptureResult,
  type FetchedPackage,
  mainView,
  type Shots,
} from '../../contract/capture.ts';
import { type Files, INDEX } from '../../contract/files.ts';
import type { GateReport } from '../../contract/gates.ts';
import type { Kind } from '../../contract/kind.ts';
import type { Call, ContentCheck, ContentVerdict, JudgedPage } from '../../contract/roles.ts';
import type { Browser } from '../capture/browser.ts';
import { unrendered } from '../capture/messages.ts';
import { runGates } from '../gates/gates.ts';
import { answersOfSteps } from '../gates/use.ts';
import type { Packages } from '../workspace/packages/packages.ts';
import type { OwnCheck } from './own-check.ts';
import type { CapturedViews } from './stored-capture.ts';

// The steps that every page takes: a run's, a file that the user names or drops, and a build of the arena.

export type GatedCapture = CaptureResult & GateReport;

export interface CaptureTools {
  browser: Browser;
  kind: Kind;
  assets?: Asset[];
  packages?: Packages;
  check?: OwnCheck | null;
}

export interface PageToCapture {
  files: Files;
  /** Adds to `files` those at these addresses, from the page's sources. False if none was new. */
  include?(addresses: string[]): boolean;
}

/** What a page was made for. */
export interface Purpose {
  brief: string;
  steps: string[];
}

/** How often a page is captured again for files that only its running scripts name. */
const MAX_RETAKES = 8;

/** Shows a page to the browser as its kind asks, and applies the user's check and every gate but the content check. */
export async function capturePage(
  { browser, kind, assets = [], packages, check }: CaptureTools,
  page: PageToCapture,
  signal: AbortSignal,
  { brief = '', steps = [] }: Partial<Purpose> = {},
): Promise<GatedCapture> {
  const { files } = page;
  if (!files.has(INDEX)) return notRendered(kind, `There is no ${INDEX} at the root.`);
  const { viewports, probes } = kind;
  const captureWith = (fetched: FetchedPackage[]): Promise<CaptureResult> =>
    browser.capture({ files, assets, packages: fetched, viewports, probes, steps }, signal);
  // A game may use nothing but its own files.
  const take = (): Promise<CaptureResult> =>
    packages && !probes.includes('play') ? packages.supply(captureWith, signal) : captureWith([]);

  let result = await take();
  for (let retakes = 0; retakes < MAX_RETAKES && page.include?.(missingFiles(result.capture)); retakes++)
    result = await take();
  if (result.capture.steps) result.capture.answers = answersOfSteps(result.capture.steps);
  const capture = (await check?.addTo(result.capture, files, brief, signal)) ?? result.capture;
  return { ...result, capture, ...runGates(capture, kind) };
}

export function notRendered(kind: Kind, reason: string): GatedCapture {
  const result = unrendered(reason);
  return { ...result, ...runGates(result.capture, kind) };
}

/** A capture writes the page's own addresses without their first slash. */
function missingFiles({ blocked }: Capture): string[] {
  return blocked.flatMap(({ url }) => (URL.canParse(url) ? [] : `/${url}`));
}

/** What a judge is shown of a fresh capture, if the page rendered. */
export function asJudged({
  capture: { views, usage, steps, answers },
  shots,
}: {
  capture: CapturedViews;
  shots: Shots | null;
}): JudgedPage | undefined {
  return shots && views ? { shots, views, usage, steps, answers } : undefined;
}

/** A page that did not render has already failed, and has no text to check. */
export async function checkContent(
  content: ContentCheck,
  { gates, gatesAsFindings = [], probes }: Kind,
  brief: string,
  capture: CapturedViews,
  call: Call,
): Promise<ContentVerdict> {
  if (![...gates, ...gatesAsFindings].includes('content') || !capture.views || brief.trim() === '')
    return { missing: [], servedBy: null };
  const { text } = mainView(capture.views);
  return content.check({ brief, text, ...(probes.includes('use') && { isApp: true }) }, call);
}
