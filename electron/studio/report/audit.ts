import {
  auditedUnits,
  auditLimit,
  auditSummary,
  findingWords,
  intervalWords,
  unitName,
} from '../../../contract/proof-words.ts';
import { html, type Markup } from '../../base/markup.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { auditEffects } from '../views/audit.ts';
import type { Scope } from '../views/scope.ts';
import { effectsList, effectsMarkup } from './effects.ts';
import type { ReadShot } from './pictures.ts';
import { finishedProofs } from './proofs.ts';

/** Pictures are most of a report's size, so only this many rules or sections get them. */
const MOST_PICTURED = 6;

/** Only the latest audit. */
export async function auditSection(ledger: Ledger, scope: Scope, read: ReadShot): Promise<Markup | null> {
  const latest = finishedProofs(ledger, scope, 'audit').at(-1);
  const report = latest?.view.report;
  if (!latest || !report) return null;
  const effects = auditEffects(ledger, latest.view.runId);
  const units = auditedUnits(report, latest.view.rules);
  const moving = units.filter(({ id }) => effects[id]);
  const largest = (id: string): number =>
    Math.max(...(effects[id] ?? []).map(({ change }) => Math.abs(change)));
  const pictured = moving.toSorted((a, b) => largest(b.id) - largest(a.id)).slice(0, MOST_PICTURED);
  const rows = units.map(
    (unit) =>
      html`<tr><td>${unit.text}</td><td>${unit.effect ? intervalWords(unit.effect) : '–'}</td><td>${findingWords(unit)[0]}</td></tr>`,
  );
  const details = moving.map(async (unit) => {
    const moved = effects[unit.id] ?? [];
    return html`<h3>${unit.text}</h3>${pictured.includes(unit) ? await effectsMarkup(moved, read) : effectsList(moved)}`;
  });
  return html`<section>
    <h2>${latest.name}: which rules help?</h2>
    <p>${auditSummary(report, latest.view.rules)}</p>
    <table><thead><tr><th>${unitName(report)}</th><th>Design checks gained</th><th>Finding</th></tr></thead><tbody>${rows}</tbody></table>
    <p class="muted">${auditLimit(report)}</p>
    ${await Promise.all(details)}
  </section>`;
}
