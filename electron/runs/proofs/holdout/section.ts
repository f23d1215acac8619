import type { HoldoutView } from '../../../../contract/proof.ts';
import { intervalWords } from '../../../../contract/proof-words.ts';
import { generatorLabel, roleLabel, signed } from '../../../../contract/words.ts';
import { html, type Markup } from '../../../base/markup.ts';
import type { Ledger } from '../../../ledger/ledger.ts';
import type { Finished } from '../proof.ts';

/** Every holdout, so that an unwelcome one cannot be left out. */
export function section(holdouts: Finished<HoldoutView>[], ledger: Ledger): Markup {
  return html`<section>
    <h2>The holdout</h2>
    <p class="muted">The criterion, recorded before any result: ${ledger.facts.get('criterion')?.text}</p>
    ${!holdouts.some(({ isFinal }) => isFinal) && html`<p>It has not been run on this prompt, so nothing here shows that a gain carries over to other briefs or another judge.</p>`}
    ${holdouts.map(holdoutArticle)}
  </section>`;
}

function holdoutArticle({ view, name }: Finished<HoldoutView>): Markup | null {
  const { report, rival, generator, judge, secondJudge } = view;
  if (!report) return null;
  const rows = report.briefs.map(
    ({ brief, loopLead, secondLead, genomeFailures, baselineFailures }) =>
      html`<tr><td>${brief}</td><td>${signed(loopLead)}</td><td>${secondLead === null ? '–' : signed(secondLead)}</td><td>${genomeFailures} against ${baselineFailures}</td></tr>`,
  );
  return html`<article>
    <h3>${name} against ${rival === 'v0' ? 'the original prompt' : 'another prompt'}, on the ${generatorLabel(generator)} generator</h3>
    <p>${report.summary}</p>
    <table>
      <thead><tr><th>Brief</th><th>Lead, ${roleLabel(judge)} judge</th><th>Lead, ${secondJudge ? roleLabel(secondJudge) : 'second judge'}</th><th>Gate failures</th></tr></thead>
      <tbody>${rows}<tr><th>Mean, with 95% interval</th><td>${intervalWords(report.loopLead)}</td><td>${report.secondLead ? intervalWords(report.secondLead) : '–'}</td><td></td></tr></tbody>
    </table>
    ${report.caveats.map((caveat) => html`<p class="muted">${caveat}</p>`)}
  </article>`;
}
