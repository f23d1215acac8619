import type { Decision, GauntletRequest, Outcome, PairsRequest } from '../../contract/gauntlet.ts';
import { pick, seededRandom } from '../base/random.ts';
import { type Confirm, observeConfirm, openConfirm, planConfirm } from './confirm.ts';
import { type Run, verdicts } from './run.ts';
import { describeLead, EMPTY_TALLY, meanLead, standingOf, type Tally, withLead } from './tally.ts';

interface Entrant {
  id: number;
  odds: number;
  tally: Tally;
}

/** Many mutations share each screen page; the survivors then meet the incumbent together. */
export interface Pooled {
  name: 'pooled';
  run: Run;
  live: Entrant[];
  survivors: number[];
  waited: number;
  confirm: Confirm | null;
}

export function emptyPooled(run: Run): Pooled {
  return { name: 'pooled', run, live: [], survivors: [], waited: 0, confirm: null };
}

export function pooledInFlight(state: Pooled): boolean {
  return state.live.length + state.survivors.length > 0 || state.confirm !== null;
}

export function admitPooled(state: Pooled, id: number): void {
  state.live.push({ id, odds: 1, tally: EMPTY_TALLY });
}

export function nextPooled(state: Pooled, _decisions: Decision[]): GauntletRequest {
  const { run, live, survivors } = state;
  const ending = run.proposals === 0 && live.length === 0;
  if (!state.confirm && survivors.length > 0 && (survivors.length >= 4 || state.waited >= 8 || ending)) {
    state.confirm = openConfirm(run, survivors.splice(0));
    state.waited = 0;
  }
  if (state.confirm) return planConfirm(state.confirm, run);
  if (ending) return { kind: 'done' };
  if (run.proposals > 0 && live.length < 8) return { kind: 'mutation' };
  const trial = ++run.trials;
  const random = seededRandom(run.seed, 'screen', trial);
  const mutations = live.map(({ id }) => id);
  const pairs = Array.from({ length: 5 }, () => {
    const a = mutations.filter(() => random() < 0.5);
    const b = mutations.filter((id) => !a.includes(id));
    return { brief: pick(random, run.screenBriefs), a, b, storedB: false };
  });
  return { kind: 'pairs', trial, stage: 'screen', mutations, pairs };
}

export function observePooled(
  state: Pooled,
  asked: PairsRequest,
  outcomes: Outcome[],
  decisions: Decision[],
): void {
  if (state.confirm) {
    const ending = observeConfirm(state.confirm, outcomes, decisions);
    if (!ending) return;
    decisions.push(...verdicts(asked.mutations, ending.passed ? 'promoted' : 'rejected', ending.reason));
    state.confirm = null;
    return;
  }
  if (state.survivors.length > 0) state.waited++;
  for (const entrant of state.live) {
    outcomes.forEach((outcome, index) => {
      const lead = asked.pairs[index]?.a.includes(entrant.id) ? outcome.lead : -outcome.lead;
      entrant.odds *= 1 + 0.1 * lead;
      entrant.tally = withLead(entrant.tally, lead);
    });
    const standing = standingOf(entrant.tally, { scale: 'odds', value: entrant.odds, floor: 0.5, bar: 8 });
    decisions.push({ kind: 'screened', mutation: entrant.id, standing });
  }
  decisions.push({ kind: 'trial-ended', trial: asked.trial, passed: true, reason: 'The round is complete' });
  const undecided = state.live.filter(({ odds, tally }) => odds < 8 && odds >= 0.5 && tally.pairs < 40);
  const closing = state.run.proposals === 0 && undecided.length < 4;
  const few = state.run.proposals === 0 && state.live.length < 4;
  state.live = state.live.filter((entrant) => {
    const { id, odds, tally } = entrant;
    if (odds >= (closing ? 2 : 8)) {
      state.survivors.push(id);
      decisions.push({ kind: 'survived', mutation: id });
      return false;
    }
    if (undecided.includes(entrant) && (!closing || few)) return true;
    const reason = `Not shown to help: its pages ${describeLead(meanLead(tally), tally.pairs)}`;
    decisions.push(...verdicts([id], 'dropped', reason));
    return false;
  });
}
