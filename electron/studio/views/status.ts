import { basename } from 'node:path';
import type { Config } from '../../../contract/config.ts';
import { InputError } from '../../../contract/errors.ts';
import type { EvolveParams, Run } from '../../../contract/records.ts';
import { inWindow } from '../../../contract/remedies.ts';
import type { Overview, RunView, Status, TrackedScore } from '../../../contract/views.ts';
import { scoreWords } from '../../../contract/words.ts';
import { trackedScore } from '../../evaluate/tracked.ts';
import { isRule } from '../../genome/genome.ts';
import { activeTime } from '../../ledger/runs.ts';
import { BASELINE_ID } from '../../ledger/variants.ts';
import { flagsOfNextRun } from '../../runs/carry-on.ts';
import { currentRun } from '../../runs/open-run.ts';
import { modelNotices, spendOf } from '../../runs/spending.ts';
import { msLeft } from '../../runs/time-left.ts';
import { baselineDiffers, baselineName } from '../../workspace/baseline.ts';
import { briefShortage } from '../../workspace/briefs.ts';
import { readKind } from '../../workspace/kind.ts';
import { answerablePairs } from '../blind.ts';
import type { Studio } from '../studio.ts';
import { leadingSummary } from './leading-summary.ts';

/** Above this share of the rubric, the noise between two pages is larger than the room left. */
const NEAR_CEILING = 0.85;
const SAME_FAMILY =
  "These results come from a judge of the proposer's own model family, which may favour its ideas.";

export function status(studio: Studio): Status {
  const { ledger } = studio;
  const line = ledger.activeLine();
  const setup = ledger.lines.shownSetup(line);
  const scoreOf = (id: number): TrackedScore | null =>
    setup && trackedScore(ledger, setup, ledger.variants.get(id));
  const baseline = scoreOf(BASELINE_ID);
  const current = scoreOf(line.incumbentId);
  const genome = ledger.variants.genome(line.incumbentId);
  const run = currentRun(ledger);
  const spend = run ? spendOf(ledger, run.id) : null;
  return {
    iterations: ledger.mutations.iterations(),
    promotions: ledger.journal.count('promoted'),
    generations: ledger.pages.generations(),
    incumbent: genome.hash,
    score: { baseline: baseline?.passes ?? null, incumbent: current?.passes ?? null },
    outOf: (current ?? baseline)?.assessed ?? null,
    line: line.name,
    lineIterations: ledger.mutations.iterationsOn(line.id),
    rules: genome.blocks.filter(isRule).length,
    queued: ledger.mutations.queued(line.id).length,
    inFlight: ledger.mutations.inFlight(line.id).length,
    leading: leadingSummary(ledger, line.id),
    run: run ? runView(studio, run) : null,
    spend,
    notices: [
      ...notices(studio, baseline),
      ...(run && spend ? modelNotices(ledger, run, spend) : []),
      ...(setup?.sameFamily ? [SAME_FAMILY] : []),
    ],
  };
}

export function overview(studio: Studio): Overview {
  const { ledger, files } = studio;
  const latest = ledger.runs.latestOn(ledger.activeLine().id);
  return {
    folder: files.folder,
    name: basename(files.folder),
    status: withoutFlags(status(studio)),
    lines: ledger.lines.all(),
    activeLineId: ledger.activeLine().id,
    config: attempt((): Config => files.config()).value,
    gates: attempt(() => readKind(files.folder, files.config().kind).gates).value ?? [],
    latestRun: latest ? runView(studio, latest) : null,
    genomeEdited: studio.current.isEdited,
    carriedFlags: attempt(() => flagsOfNextRun(studio, {}, 1).notice).value,
    awaiting: answerablePairs(ledger).length,
  };
}

function withoutFlags({ run, notices, ...rest }: Status): Status {
  const message = run?.message ? inWindow(run.message) : null;
  return { ...rest, run: run && { ...run, message }, notices: notices.map(inWindow) };
}

export function runView({ ledger, runner }: Studio, run: Run): RunView {
  const {
    iterations = 0,
    carried = 0,
    proves = false,
  } = run.kind === 'evolve' ? (run.params as EvolveParams) : {};
  const { id, kind, status, message, seed, expectedPages } =
    runner.unrecorded?.id === run.id ? runner.unrecorded : run;
  const view = {
    ...{ id, kind, status, message, seed, expectedPages },
    decided: ledger.mutations.decidedIn(run.id),
    iterations: iterations + carried,
    promoted: ledger.mutations.promotedIn(run.id),
    unconfirmed: ledger.mutations.unconfirmedIn(run.id),
    proves,
    pagesMade: ledger.pages.madeIn(run.id),
    activeMs: activeTime(run),
    cast: { roles: run.overrides.roles, effort: run.overrides.effort },
    ending: status === 'running' && runner.isEnding,
    elsewhere: status === 'running' && !runner.isWorking,
  };
  return { ...view, msLeft: msLeft(run, view, status === 'running' ? runner.forecast() : null) };
}

function notices({ ledger, files, current }: Studio, baseline: TrackedScore | null): string[] {
  const config = attempt(() => files.config());
  const briefs = attempt(() => files.briefs());
  const v0Differs = attempt(() => baselineDiffers(files, ledger));
  const found = [config, briefs, v0Differs, attempt(() => files.rubric())].flatMap(
    ({ problem }) => problem ?? [],
  );

  const shortage = config.value && briefs.value && briefShortage(config.value, briefs.value);
  if (shortage) found.push(shortage);
  if (v0Differs.value && ledger.runs.latest()) {
    found.push(
      `${baselineName(ledger)} has been edited, but the original prompt is frozen. Start a new workspace to use that text.`,
    );
  }
  if (current.isEdited) {
    found.push(`${current.name} has been edited. The edit is kept, and is not in force until it is tested.`);
  }
  if (baseline && baseline.assessed > 0 && baseline.passes >= NEAR_CEILING * baseline.assessed) {
    found.push(
      `The original prompt already passes ${scoreWords(baseline)} design checks, ` +
        'so few gains can be shown. Add stricter checks in Settings › Design checks, or audit the prompt instead.',
    );
  }
  return found;
}

/** A file that the user has broken must not hide what the ledger knows. */
function attempt<T>(read: () => T): { value: T | null; problem: string | null } {
  try {
    return { value: read(), problem: null };
  } catch (error) {
    if (error instanceof InputError) return { value: null, problem: error.message };
    throw error;
  }
}
