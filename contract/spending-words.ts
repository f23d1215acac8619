import type { Caps, Estimate, Expectation, Range, Spend, Spender } from './spending.ts';
import { counted, listed } from './words.ts';

export const ROLE_LABELS: Record<Spender, string> = {
  generator: 'Generator',
  proposer: 'Proposer',
  judge: 'Judge',
  content: 'Content check',
  agent: 'Agent',
};

export function dollars(usd: number): string {
  if (usd > 0 && usd < 0.01) return `$${usd.toLocaleString('en', { maximumSignificantDigits: 1 })}`;
  return usd.toLocaleString('en', { style: 'currency', currency: 'USD' });
}

export function tokenCount(tokens: number): string {
  return tokens.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });
}

export function span({ low, high }: Range, show: (value: number) => string = String): string {
  return show(low) === show(high) ? show(low) : `${show(low)} to ${show(high)}`;
}

export function timeSpan(minutes: Range): string {
  if (minutes.high >= 120) return `${span(minutes, (value) => (value / 60).toFixed(1))} h`;
  return `${span(minutes, (value) => String(Math.max(1, Math.round(value))))} min`;
}

export function describeCaps({ usd, generations, minutes }: Caps): string {
  const set = [
    usd !== null && dollars(usd),
    generations !== null && counted(generations, 'page'),
    minutes !== null && counted(minutes, 'minute'),
  ];
  return set.filter(Boolean).join(', ') || 'none';
}

export function describeEstimate(estimate: Expectation & { caps: Caps }): string {
  const { generations, minutes, billedUsd, subscriptionUsd, unpriced, caps } = estimate;
  const parts = [
    `${span(generations)} ${generations.high === 1 ? 'page' : 'pages'}`,
    timeSpan(minutes),
    ...moneyParts(billedUsd, subscriptionUsd, unpriced),
  ];
  const basis = estimate.roles.length > 0 ? ` ${describeBasis(estimate)}` : '';
  return `Expect ${parts.join(', ')}. Caps: ${describeCaps(caps)}.${basis}`;
}

/** Null if no cap binds, or the run is already of the size that suits. Beside a warning, it never advises a larger one. */
export function describeSuggestion({ suggested, iterations, warnings }: Estimate): string | null {
  if (suggested === null || suggested === iterations || (suggested > iterations && warnings.length > 0))
    return null;
  return `Your caps suit a run of ${counted(suggested, 'change')}: as many as they can test fairly.`;
}

export function describeBasis({ roles }: Expectation): string {
  const assumed = roles
    .filter(({ measured, calls }) => !measured && calls.high > 0)
    .map(({ role }) => ROLE_LABELS[role].toLowerCase());
  if (assumed.length === 0) return 'Sizes and speeds are from this workspace’s recent calls.';
  return `The figures for the ${listed([...new Set(assumed)])} are assumed until their first call.`;
}

export function describeSpend({ billedUsd, subscriptionUsd, unpriced }: Spend): string {
  const exactly = (usd: number): Range => ({ low: usd, high: usd });
  return moneyParts(exactly(billedUsd), exactly(subscriptionUsd), unpriced).join(', ');
}

function moneyParts(billed: Range, subscription: Range, unpriced: string[]): string[] {
  return [
    ...(billed.high > 0 ? [`${span(billed, dollars)} billed`] : []),
    ...(billed.high === 0 && unpriced.length === 0 ? ['nothing billed'] : []),
    ...(unpriced.length > 0 ? [`an unknown cost for ${unpriced.join(' and ')}`] : []),
    ...(subscription.high > 0 ? [`subscription use worth ${span(subscription, dollars)}`] : []),
  ];
}
