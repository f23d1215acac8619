import { EFFECTS_MEANING, gainWords, LEADING_MEANING, proofWords } from '../../../contract/effect-words.ts';
import { changeWords, STAGE_NAMES, screenWords } from '../../../contract/words.ts';
import { html, type Markup } from '../../base/markup.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { leadingView } from '../views/leading.ts';
import type { Scope } from '../views/scope.ts';
import { effectsList } from './effects.ts';
import type { ReadShot } from './pictures.ts';
import { ruleItems } from './rules.ts';

export async function leadingSection(ledger: Ledger, scope: Scope, read: ReadShot): Promise<Markup | null> {
  const leading = scope.isCurrent ? leadingView(ledger, scope.lineId) : null;
  if (!leading) return null;
  const changes = leading.changes.map((change) => {
    const { standing } = ledger.mutations.get(change.id);
    const evidence = `Unconfirmed.${standing ? ` ${STAGE_NAMES.screen}: ${screenWords(standing)}.` : ''}`;
    return { mutationId: change.id, text: changeWords(change), evidence };
  });
  return html`<section>
    <h2>The leading candidate <span class="unconfirmed">Unconfirmed</span></h2>
    <p class="muted">${LEADING_MEANING} ${leading.effects.length > 0 && EFFECTS_MEANING}</p>
    <p>${gainWords(leading)} ${proofWords(leading)}</p>
    ${effectsList(leading.effects)}
    <article><h3>Its changes</h3><ol class="rules">${await ruleItems(ledger, changes, read)}</ol></article>
    <details><summary>Its whole prompt, unconfirmed</summary><pre>${leading.text}</pre></details>
  </section>`;
}
