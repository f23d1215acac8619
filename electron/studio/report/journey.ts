import { changeWords, STATUS_NAMES, versionName } from '../../../contract/words.ts';
import { html, type Markup } from '../../base/markup.ts';
import type { Scope } from '../views/scope.ts';

const CHART = { width: 960, height: 200, inset: 28 };
const LABELLED_POINTS = 9;

export function journeySection(scope: Scope): Markup | null {
  if (scope.entries.length === 0) return null;
  const rows = scope.entries.map(
    ({ id, before, after, status, reason }) => html`<tr>
      <td class="muted">${id}</td>
      <td>${changeWords({ before, after })}<p class="muted">${reason}</p></td>
      <td class="${status === 'promoted' ? 'good' : 'muted'}">${STATUS_NAMES[status]}</td>
    </tr>`,
  );
  return html`<section>
    <h2>The score, and every change</h2>
    ${chart(scope)}
    <table><thead><tr><th>#</th><th>Every change that was tried</th><th>Verdict</th></tr></thead><tbody>${rows}</tbody></table>
  </section>`;
}

function chart({ steps, setup }: Scope): Markup | null {
  const scored = steps.flatMap(({ variant, score }) =>
    score ? [{ name: versionName(variant.depth), passes: score.passes }] : [],
  );
  if (scored.length < 2 || !setup) return null;
  const { width, height, inset } = CHART;
  const points = scored.map((point, index) => ({
    ...point,
    x: 2 * inset + ((width - 4 * inset) * index) / (scored.length - 1),
    y: inset + (height - 2 * inset) * (1 - point.passes / setup.rubric.length),
  }));
  const labelled = points.filter(
    (_, index) => points.length <= LABELLED_POINTS || index === 0 || index === points.length - 1,
  );
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The score of each accepted prompt">
    <line x2="${width}" y1="${height - inset}" y2="${height - inset}"/>
    <polyline points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}"/>
    ${labelled.map(({ x, y, name, passes }) => html`<circle cx="${x}" cy="${y}" r="4"/><text x="${x}" y="${y - 12}">${passes.toFixed(1)}</text><text x="${x}" y="${height - 8}">${name}</text>`)}
  </svg>`;
}
