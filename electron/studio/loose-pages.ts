import { existsSync } from 'node:fs';
import type { Capture, CaptureResult } from '../../contract/capture.ts';
import { type Config, configSchema, type Overrides, withOverrides } from '../../contract/config.ts';
import { InputError } from '../../contract/errors.ts';
import { type Files, INDEX } from '../../contract/files.ts';
import type { GateReport } from '../../contract/gates.ts';
import type { Kind } from '../../contract/kind.ts';
import type { Call, JudgedPage, Scorecard } from '../../contract/roles.ts';
import type { RubricItem } from '../../contract/rubric.ts';
import { stepsSchema } from '../../contract/steps.ts';
import { hashOfFiles } from '../base/files.ts';
import { sha256 } from '../base/hash.ts';
import { requireItems, scoreWithAnswers } from '../evaluate/answers.ts';
import { asJudged, type CaptureTools, checkContent, type GatedCapture } from '../evaluate/inspect.ts';
import { captureBuild } from '../evaluate/sources/capture-build.ts';
import { buildFromDisk, type PageOnDisk, pagesAt } from '../evaluate/sources/pages-on-disk.ts';
import { paintedText, withContent } from '../gates/gates.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { Host } from '../runs/host.ts';
import { RoleFactory } from '../runs/role-factory.ts';
import { captureTools } from '../runs/run-tools.ts';
import { parseBriefs } from '../workspace/briefs.ts';
import { keepScoredRubric } from '../workspace/bundled-rubric.ts';
import { readJson, validate } from '../workspace/files.ts';
import { kindFile } from '../workspace/kind.ts';
import { enabledItems } from '../workspace/rubric.ts';
import { WorkspaceFiles } from '../workspace/workspace-files.ts';

export interface CheckedPage
  extends GateReport,
    Pick<CaptureResult, 'shots'>,
    Pick<Capture, 'steps' | 'usage'> {
  text: string;
}

export interface BriefFlags {
  brief?: string;
  briefId?: string;
  step?: string[];
}

/** Checks and scores pages that belong to no run, with a workspace's settings. Nothing is stored. */
export class LoosePages {
  readonly #host: Host;
  readonly #files: WorkspaceFiles;
  readonly #config: Config;
  readonly #roleFactory: RoleFactory;
  readonly #signal: AbortSignal;
  #rubric: RubricItem[] | undefined;
  #tools: Promise<CaptureTools> | undefined;

  constructor(
    host: Host,
    folder: string,
    overrides: Overrides,
    signal: AbortSignal,
    tell?: (notice: string) => void,
  ) {
    this.#host = host;
    this.#files = new WorkspaceFiles(folder);
    this.#config = withOverrides(
      this.#files.exists ? this.#files.config() : configSchema.parse({}),
      overrides,
    );
    this.#roleFactory = new RoleFactory(host, this.#files.folder, this.#config, tell);
    this.#signal = signal;
  }

  get kind(): Kind {
    return this.#roleFactory.kind;
  }

  get rubric(): RubricItem[] {
    this.#rubric ??= enabledItems(rubricInForce(this.#files, this.kind.name));
    return this.#rubric;
  }

  /** The brief that the flags give: in so many words, or by its id among the workspace's or the kind's own. */
  brief({ brief = '', briefId, step = [] }: BriefFlags): { prompt: string; steps: string[] } {
    const steps = validate(stepsSchema, step, '--step');
    if (steps.length > 0) requireItems(steps, this.rubric, '--step');
    if (briefId === undefined) return { prompt: brief, steps };
    if (brief) throw new InputError('Give either --brief or --brief-id.');
    const { name } = this.kind;
    const isOwn = this.#files.exists && this.#files.config().kind === name;
    const briefs = isOwn
      ? this.#files.briefs()
      : parseBriefs(readJson(kindFile(this.#files.folder, name, 'prompts.json')));
    const found = briefs.find(({ id }) => id === briefId);
    if (!found) {
      const some = briefs.slice(0, 20).map(({ id }) => id);
      throw new InputError(
        `There is no brief "${briefId}" for ${this.kind.words.many}. Try ${some.join(', ')}.`,
      );
    }
    requireItems(found.steps ?? [], this.#files.rubricFor(name), `prompts.json, brief "${briefId}"`);
    return { prompt: found.prompt, steps: steps.length > 0 ? steps : (found.steps ?? []) };
  }

  /** A path that holds no page is said before any is looked at. */
  find(paths: string[]): PageOnDisk[] {
    return paths.flatMap(pagesAt);
  }

  async check(page: PageOnDisk, brief: string, steps: string[] = []): Promise<CheckedPage> {
    const [{ files, captured }, content] = await Promise.all([
      this.#capture(page, brief, steps),
      this.#roleFactory.role('content', this.#config.roles.content),
    ]);
    const { capture, shots, failures, findings } = captured;
    const { missing } = await checkContent(
      content,
      this.kind,
      brief,
      capture,
      this.#call('content', files, brief),
    );
    return {
      ...withContent({ failures, findings }, this.kind.gates, missing),
      text: paintedText(capture),
      shots,
      steps: capture.steps,
      usage: capture.usage,
    };
  }

  /** A page that does not render fails every item, and the evidence says why. */
  async score(onDisk: PageOnDisk, brief: string, steps: string[] = []): Promise<Scorecard> {
    const rubric = this.#roleFactory.rubric(this.rubric);
    const [{ files, captured }, judge] = await Promise.all([
      this.#capture(onDisk, brief, steps),
      this.#roleFactory.role('judge', this.#config.roles.judge),
    ]);
    const page = asJudged(captured);
    if (page) {
      const card = await scoreWithAnswers(judge, { brief, rubric, page }, this.#call('score', files, brief));
      // Nothing is compared here, so a check's items need not be known beforehand.
      const listed = this.#config.check ? this.#files.rubricFor(this.kind.name) : null;
      const added = page.answers?.filter((answer) => listed?.every(({ id }) => id !== answer.id));
      return { ...card, items: [...card.items, ...(added ?? [])] };
    }
    const critique = `The page did not render. ${whyUnrendered(captured)}`.trim();
    return {
      items: rubric.map(({ id }) => ({ id, result: 'fail', evidence: critique })),
      critique,
      servedBy: null,
    };
  }

  /** What a judge would be shown of a page. One that does not render is refused. */
  async look(onDisk: PageOnDisk): Promise<{ files: Files; page: JudgedPage }> {
    const { files, captured } = await this.#capture(onDisk, '', []);
    const page = asJudged(captured);
    if (!page) throw new InputError(`${onDisk.name} did not render. ${whyUnrendered(captured)}`.trim());
    return { files, page };
  }

  async #capture(
    page: PageOnDisk,
    brief: string,
    steps: string[],
  ): Promise<{ files: Files; captured: GatedCapture }> {
    this.#tools ??= captureTools(this.#host, this.#files, this.#roleFactory);
    return captureBuild(await this.#tools, () => buildFromDisk(page), this.#signal, { brief, steps });
  }

  #call(purpose: string, files: Files, brief: string): Call {
    return {
      key: `loose/${purpose}/${sha256(hashOfFiles(files, INDEX) + brief)}`,
      signal: this.#signal,
      hold: this.#signal,
    };
  }
}

function whyUnrendered({ failures }: GateReport): string {
  return failures.find(({ gate }) => gate === 'render' || gate === 'draws')?.detail ?? '';
}

/** This may be the first command that a workspace of an earlier release meets. */
function rubricInForce(files: WorkspaceFiles, kind: string): RubricItem[] {
  if (files.exists && existsSync(files.path('runs', 'ledger.sqlite'))) {
    const ledger = new Ledger(files.path('runs'));
    try {
      keepScoredRubric(files, ledger);
    } finally {
      ledger.close();
    }
  }
  return files.rubricFor(kind);
}
