import { EFFECTS_MEANING } from '../../../contract/effect-words.ts';
import type { RuleView } from '../../../contract/views.ts';
import { counted, generatorLabel, riskPercent, stageWords } from '../../../contract/words.ts';
import { html, type Markup } from '../../base/markup.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { genomeView } from '../views/evolution.ts';
import type { Scope } from '../views/scope.ts';
import { mutationEvidence, ruleEffects } from '../views/trial.ts';
import { effectsList, effectsMarkup } from './effects.ts';
import type { ReadShot } from './pictures.ts';

/** More pairs of pictures than this would make the report too large to send. */
const PICTURED_RULES = 16;

export async function rulesSection(ledger: Ledger, { steps }: Scope, read: ReadShot): Promise<Markup | null> {
  const last = steps.at(-1);
  if (!last) return null;
  const { parts, text } = genomeView(ledger, last.variant.id);
  const rules = parts.filter((part) => typeof part !== 'string');
  const earned = rules.flatMap(({ text: rule, origin }) =>
    origin ? [{ mutationId: origin.mutation.id, text: rule, evidence: evidence(ledger, origin) }] : [],
  );
  return html`<section>
    <h2>The rules, and their evidence</h2>
    <p class="muted">A rule gets a first look, then a final test on fresh pages against the prompt before it. That test vouches for
      its rules together, on these briefs and by this judge.
      ${earned.length > 0 && `${EFFECTS_MEANING} Pairs of pages are picked to show it, and differ in other changes too.`}
      ${rules.length > earned.length && `The prompt also has ${counted(rules.length - earned.length, 'rule')} that it began with.`}</p>
    ${earned.length > 0 ? html`<ol class="rules">${await ruleItems(ledger, earned, read)}</ol>` : html`<p>No change has been kept.</p>`}
    <details><summary>The whole prompt, exactly as it was tested</summary><pre>${text}</pre></details>
  </section>`;
}

/** Each rule with what it does to the items. The latest also have their pairs of pages. */
export function ruleItems(
  ledger: Ledger,
  rules: { mutationId: number; text: string; evidence: string }[],
  read: ReadShot,
): Promise<Markup[]> {
  const items = rules.map(async ({ mutationId, text, evidence }, index) => {
    const shown = await (index < rules.length - PICTURED_RULES
      ? effectsList(ruleEffects(ledger, mutationId))
      : effectsMarkup(mutationEvidence(ledger, mutationId).effects, read));
    return html`<li><p>${text}</p><p class="muted">${evidence}</p>${shown}</li>`;
  });
  return Promise.all(items);
}

function evidence(
  ledger: Ledger,
  {
    depth,
    mutation: { id, standing, source },
    confirm,
    isConfirmed,
    generator,
  }: NonNullable<RuleView['origin']>,
): string {
  const tries = ledger.trials.withMutation(id).filter(({ alpha }) => alpha !== null).length;
  return [
    `Kept in version ${depth}${source === 'human' ? ', proposed by a person' : ''}.`,
    !isConfirmed && 'Never confirmed: a person branched this line from it.',
    ...stageWords(standing, confirm?.standing).map((words) => `${words}.`),
    isConfirmed &&
      confirm?.alpha &&
      `Luck alone passes such a test at most ${riskPercent(confirm.alpha)} of the time.`,
    tries > 1 && `It had ${tries} tries, each with its own chance of luck.`,
    isConfirmed && generator && `Earned on the ${generatorLabel(generator)} generator.`,
  ]
    .filter(Boolean)
    .join(' ');
}
