import { stepsFor } from '../../contract/brief.ts';
import type { Capture, Shots } from '../../contract/capture.ts';
import { withoutEffort } from '../../contract/config.ts';
import { Fault } from '../../contract/errors.ts';
import type { Page, Score, Setup, StoredCapture } from '../../contract/records.ts';
import type { Call, Generator, Judge, JudgedPage, PageRoles } from '../../contract/roles.ts';
import { shortHash } from '../base/hash.ts';
import { gatesInForce, withContent } from '../gates/gates.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { scoreWithAnswers } from './answers.ts';
import { type Evidence, storedEvidence } from './evidence.ts';
import { asJudged, type CaptureTools, capturePage, checkContent, type GatedCapture } from './inspect.ts';
import { roleKey } from './setup.ts';
import { compiledAnswer } from './sources/answer-page.ts';
import { type CapturedViews, readCapture, readJudgedPage } from './stored-capture.ts';
import { readPageFiles, storePage } from './stored-files.ts';

export interface EvaluatorParts extends Required<CaptureTools> {
  ledger: Ledger;
  roles: PageRoles;
  /** Gives the generator of a side that does not use the run's own. */
  makeRole(name: 'generator', choice: string): Promise<Generator>;
  setup: Setup;
  /** Null outside a run, when no page is generated. */
  runId: number | null;
  signal: AbortSignal;
  hold: AbortSignal;
}

/** `passing` spares the judge a page that has already lost on a gate. */
export type Scoring = 'never' | 'passing' | 'always';

const UNRENDERED = { shots: null, dataHash: null, heights: null, findings: [] };

/**
 * Takes a planned page through generation, capture, the gates and the judge. Each step is stored
 * as it finishes and skipped if it is stored, so no page or score is ever made twice.
 */
export class Evaluator {
  readonly #parts: EvaluatorParts;
  readonly #underWay = new Map<number, Promise<Evidence>>();

  constructor(parts: EvaluatorParts) {
    this.#parts = parts;
  }

  /**
   * Requests for one page take turns, so the later one finds the earlier one's work.
   * `captured` spares the browser a page that it has just seen with the same tools.
   */
  evaluate(pageId: number, scoring: Scoring, captured?: GatedCapture): Promise<Evidence> {
    const earlier = this.#underWay.get(pageId) ?? Promise.resolve();
    const work = earlier.then(() => this.#evaluate(pageId, scoring, captured));
    this.#underWay.set(pageId, work);
    return work.finally(() => {
      if (this.#underWay.get(pageId) === work) this.#underWay.delete(pageId);
    });
  }

  /** The score of a rendered page by any judge, such as the holdout's second. */
  async score({ page, capture }: Evidence, judge: Judge, seen?: JudgedPage): Promise<Score> {
    const { ledger, setup } = this.#parts;
    const name = roleKey(judge);
    const stored = ledger.scores.find(capture.id, name, setup.rubricHash);
    if (stored) return stored;
    const request = {
      brief: page.briefText,
      rubric: setup.rubric,
      page: seen ?? (await readJudgedPage(ledger, capture)),
    };
    const card = await scoreWithAnswers(
      judge,
      request,
      this.call('score', capture.id, name, setup.rubricHash),
    );
    return ledger.scores.save(page.id, {
      captureId: capture.id,
      judge: name,
      rubricHash: setup.rubricHash,
      items: card.items,
      overall: card.overall ?? null,
      critique: card.critique,
      servedBy: card.servedBy,
    });
  }

  /** The name that a generator's pages are stored under: its own, then the mark of what the set-up tells it. */
  generatorKey(generator: Generator): string {
    const { roles, setup } = this.#parts;
    return roleKey(generator) + setup.generator.slice(roleKey(roles.generator).length);
  }

  /** Names a piece of work for a role. Throws instead if the run is pausing. */
  call(...key: (string | number)[]): Call {
    const { signal, hold } = this.#parts;
    hold.throwIfAborted();
    return { key: key.join('/'), signal, hold };
  }

  async #evaluate(pageId: number, scoring: Scoring, captured?: GatedCapture): Promise<Evidence> {
    const { ledger, setup, roles } = this.#parts;
    const page = await this.#generate(ledger.pages.get(pageId));
    const stored = storedEvidence(ledger, setup, page);
    const { evidence, seen } = stored
      ? { evidence: stored, seen: undefined }
      : await this.#inspect(page, captured);
    const wanted = scoring === 'always' || (scoring === 'passing' && evidence.failures.length === 0);
    if (!wanted || !evidence.capture.shots) return evidence;
    return { ...evidence, score: await this.score(evidence, roles.judge, seen) };
  }

  async #generate(page: Page): Promise<Page> {
    if (page.madeAt !== null) return page;
    const { ledger, assets, runId } = this.#parts;
    const { text, files: genomeFiles } = ledger.variants.genomeContent(page.genomeHash);
    const request = {
      genome: text,
      ...(genomeFiles && { genomeFiles }),
      brief: page.briefText,
      seed: page.seed,
      assets: assets.flatMap((asset) => [`assets/${asset.name}`, ...asset.standsInFor]),
    };
    const generator = await this.#generatorOf(page);
    const answer = await generator.generate(request, this.call('generate', page.id));
    const { files, notes, servedBy, filesRead = null } = compiledAnswer(answer);
    return storePage(ledger, page, files, { madeIn: runId, servedBy, notes, filesRead });
  }

  /** A planned page names its generator, so a resumed run needs only the ledger to find it. */
  async #generatorOf({ generator: key }: Page): Promise<Generator> {
    const { roles, setup, makeRole } = this.#parts;
    if (key === setup.generator) return roles.generator;
    const name = key.slice(0, key.lastIndexOf('@'));
    const generator = await makeRole('generator', withoutEffort(name));
    if (this.generatorKey(generator) === key) return generator;
    throw new Fault(
      `The generator ${name} has changed since its pages were planned.`,
      'Restore its settings, or start a new run.',
    );
  }

  /** `seen` hands a fresh capture on to the judge, which saves reading it back. */
  async #inspect(
    page: Page,
    captured?: GatedCapture,
  ): Promise<{ evidence: Evidence; seen: JudgedPage | undefined }> {
    const { ledger, roles, setup } = this.#parts;
    const stored = ledger.pages.capture(page.id, setup.capture);
    const { capture, result } = stored
      ? { capture: stored, result: { capture: await readCapture(ledger, stored), shots: null } }
      : await this.#capture(page, captured);

    const { missing, servedBy } = await checkContent(
      roles.content,
      setup.kind,
      page.briefText,
      result.capture,
      this.call('content', capture.id, setup.content),
    );
    ledger.pages.saveContentCheck(page.id, {
      captureId: capture.id,
      checker: setup.content,
      missing,
      servedBy,
    });

    const report = withContent(capture, capture.gates, missing);
    return { evidence: { page, capture, ...report, score: null }, seen: asJudged(result) };
  }

  async #capture(
    page: Page,
    captured?: GatedCapture,
  ): Promise<{ capture: StoredCapture; result: { capture: CapturedViews; shots: Shots | null } }> {
    const { ledger, kind, setup, hold } = this.#parts;
    const identity = {
      pageId: page.id,
      version: setup.capture,
      viewports: kind.viewports,
      gates: gatesInForce(kind),
    };
    if (page.htmlHash === null) {
      const detail = page.notes.join(' ') || 'The answer held no page.';
      const capture = ledger.pages.saveCapture({
        ...identity,
        ...UNRENDERED,
        failures: [{ gate: 'render', detail }],
      });
      return { capture, result: { capture: await readCapture(ledger, capture), shots: null } };
    }

    hold.throwIfAborted();
    const purpose = { brief: page.briefText, steps: stepsFor(setup.briefs, page.briefText) };
    const result =
      captured ??
      (await capturePage(this.#parts, { files: await readPageFiles(ledger, page) }, hold, purpose));
    const prefix = `${page.folder}/${shortHash(setup.capture).slice(0, 6)}`;
    const [shots, dataHash] = await Promise.all([
      result.shots && this.#storeShots(prefix, result.shots),
      ledger.artifacts.write(`${prefix}-capture.json`, JSON.stringify(result.capture)),
    ]);
    const capture = ledger.pages.saveCapture({
      ...identity,
      failures: result.failures,
      findings: result.findings,
      shots,
      dataHash,
      heights: heightsOf(result.capture),
    });
    return { capture, result };
  }

  async #storeShots(prefix: string, shots: Shots): Promise<Shots<string>> {
    const stored = Object.entries(shots).map(async ([name, image]) => {
      return [name, await this.#parts.ledger.artifacts.write(`${prefix}-${name}.jpg`, image)];
    });
    return Object.fromEntries(await Promise.all(stored)) as Shots<string>;
  }
}

function heightsOf({ views }: Capture): StoredCapture['heights'] {
  return views && Object.fromEntries(Object.entries(views).map(([name, { height }]) => [name, height]));
}
