import type { AuditParams, HoldoutParams } from '../../../contract/proof.ts';
import type { Run, RunKind } from '../../../contract/records.ts';
import type { AuditReport, HoldoutReport, Interval } from '../../../contract/reports.ts';
import { counted, roleLabel, signed } from '../../../contract/words.ts';
import { html, type Markup } from '../../base/markup.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { auditView, holdoutView } from '../views/proofs.ts';
import type { Scope } from './scope.ts';

const FINDINGS = { helps: 'Helps', hurts: 'Hurts', 'not-shown': 'No effect shown' };

/** Every holdout, so that an unwelcome one cannot be left out, and the latest audit. */
export function proofSections(ledger: Ledger, { lineId, steps }: Scope): Markup {
  const reported = <Params, Report>(kind: RunKind): Run<Params, Report>[] =>
    ledger.runs.ofKind<Params, Report>(kind).filter((run) => run.lineId === lineId && run.result !== null);
  const nameOf = ({ variantId }: { variantId: number }): string => `v${ledger.variants.get(variantId).depth}`;
  const holdouts = reported<HoldoutParams, HoldoutReport>('holdout');
  const isFinalTested = holdouts.some((run) => run.params.variantId === steps.at(-1)?.variant.id);
  const audit = reported<AuditParams, AuditReport>('audit').at(-1);
  return html`<section>
    <h2>The holdout</h2>
    <p class="muted">The criterion, recorded before any result: ${ledger.facts.get('criterion')?.text}</p>
    ${!isFinalTested && html`<p>It has not been run on this prompt, so nothing here shows that a gain carries over to other briefs or another judge.</p>`}
    ${holdouts.map((run) => holdoutArticle(ledger, run, nameOf(run.params)))}
  </section>
  ${audit && auditSection(ledger, audit, nameOf(audit.params))}`;
}

function holdoutArticle(ledger: Ledger, run: Run<HoldoutParams, HoldoutReport>, name: string): Markup | null {
  const { report, rival, generator, judge, secondJudge } = holdoutView(ledger, run);
  if (!report) return null;
  const rows = report.briefs.map(
    ({ brief, loopLead, secondLead, genomeFailures, baselineFailures }) =>
      html`<tr><td>${brief}</td><td>${signed(loopLead)}</td><td>${secondLead === null ? '–' : signed(secondLead)}</td><td>${genomeFailures} against ${baselineFailures}</td></tr>`,
  );
  return html`<article>
    <h3>${name} against ${rival === 'v0' ? 'v0' : 'another prompt'}, on the ${roleLabel(generator)} generator</h3>
    <p>${report.summary}</p>
    <table>
      <thead><tr><th>Brief</th><th>Lead, ${roleLabel(judge)} judge</th><th>Lead, ${secondJudge ? roleLabel(secondJudge) : 'second judge'}</th><th>Gate failures</th></tr></thead>
      <tbody>${rows}<tr><th>Mean, with 95% interval</th><td>${interval(report.loopLead)}</td><td>${interval(report.secondLead)}</td><td></td></tr></tbody>
    </table>
    ${report.caveats.map((caveat) => html`<p class="muted">${caveat}</p>`)}
  </article>`;
}

function auditSection(ledger: Ledger, run: Run<AuditParams, AuditReport>, name: string): Markup {
  const { report, rules } = auditView(ledger, run);
  const rows = report?.rules.map(
    ({ ruleId, finding, effect }) =>
      html`<tr><td>${rules.find(({ id }) => id === ruleId)?.text}</td><td>${interval(effect)}</td><td>${FINDINGS[finding]}</td></tr>`,
  );
  return html`<section>
    <h2>The audit of ${name}</h2>
    <p class="muted">Each rule’s own effect in rubric points, over ${counted(report?.pairs ?? 0, 'pair')}. The intervals allow for how many
      rules were tested. “No effect shown” does not mean that there is none.</p>
    <table><thead><tr><th>Rule</th><th>Effect</th><th>Finding</th></tr></thead><tbody>${rows}</tbody></table>
  </section>`;
}

function interval(value: Interval | null): string {
  return value ? `${signed(value.estimate)} (${signed(value.low)} to ${signed(value.high)})` : '–';
}
