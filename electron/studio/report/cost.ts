import { RUN_NAMES } from '../../../contract/run-words.ts';
import { html, type Markup } from '../../base/markup.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { activeTime } from '../../ledger/runs.ts';
import type { Scope } from './scope.ts';

export function costSection(ledger: Ledger, { runs }: Scope): Markup | null {
  if (runs.length === 0) return null;
  const rows = runs.map(
    (run) => html`<tr>
      <td>${run.id} · ${RUN_NAMES[run.kind]}</td>
      <td>${ledger.pages.madeIn(run.id)}</td>
      <td>${(activeTime(run) / 60_000).toFixed(1)}</td>
    </tr>`,
  );
  return html`<section>
    <h2>The cost</h2>
    <table><thead><tr><th>Run</th><th>Generations</th><th>Minutes</th></tr></thead><tbody>${rows}</tbody></table>
  </section>`;
}
