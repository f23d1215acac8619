import { FAULT_NAMES } from '../../../contract/fault-words.ts';
import type { BeforeAndAfter, RunResult } from '../../../contract/result.ts';
import {
  certaintyWords,
  costWords,
  NEXT_STEP_WORDS,
  nextSteps,
  pageCaptions,
  resultHeadline,
  scoreSentence,
} from '../../../contract/result-words.ts';
import type { PageView } from '../../../contract/views.ts';
import { changeWords, generatorLabel, pageScoreWords, roleLabel } from '../../../contract/words.ts';
import { html, type Markup } from '../../base/markup.ts';
import { picture, type ReadShot } from './pictures.ts';

const PICTURE_WIDTH = 960;

export async function resultOpening(result: RunResult, read: ReadShot): Promise<Markup> {
  const { before, after, generator, judge } = result;
  const [first] = pictured(result);
  return html`<p class="lede"><b>${resultHeadline(result)}.</b> ${scoreSentence(result)}</p>
    <p class="muted">Pages by the ${generatorLabel(generator)} generator, scored by the ${roleLabel(judge)} judge.
      ${Boolean(before?.humanScored || after?.humanScored) && 'On some of them, a person’s scores replace the judge’s.'}</p>
    ${first && (await pagesOf(result, first, read))}
    ${changeList('What changed in the prompt', result.kept)}
    ${changeList('Promising but unconfirmed, so not added', result.unconfirmed)}
    <div class="answers">
      <div><h3>How sure is this?</h3>${certaintyWords(result).map((words) => html`<p>${words}</p>`)}</div>
      <div><h3>What it cost</h3><p>${costWords(result)}</p></div>
      <div><h3>What to do next</h3>${nextSteps(result).map((step) => html`<p><b>${NEXT_STEP_WORDS[step][0]}.</b> ${NEXT_STEP_WORDS[step][1]}</p>`)}</div>
    </div>`;
}

function changeList(title: string, changes: RunResult['kept']): Markup | null {
  if (changes.length === 0) return null;
  return html`<article><h3>${title}</h3><ul>${changes.map((change) => html`<li>${changeWords(change)}</li>`)}</ul></article>`;
}

/** Those with a page after the run come first. */
function pictured({ briefs }: RunResult): BeforeAndAfter[] {
  if (!briefs.some(({ before }) => before.shots)) return [];
  return briefs.toSorted((a, b) => Number(!a.after) - Number(!b.after));
}

async function pagesOf(
  result: RunResult,
  { before, after }: BeforeAndAfter,
  read: ReadShot,
): Promise<Markup> {
  const figure = async (page: PageView, name: string): Promise<Markup> => {
    const facts = [
      pageScoreWords(page),
      page.score?.by === 'human' && 'scored by a person',
      page.failures[0] && `broken (${FAULT_NAMES[page.failures[0].gate].toLowerCase()})`,
    ];
    return html`<figure>
      ${await picture(page, name, PICTURE_WIDTH, read)}
      <figcaption><b>${name}</b> ${facts.filter(Boolean).join(', ')}</figcaption>
    </figure>`;
  };
  const [beforeName, afterName] = pageCaptions(result);
  return html`<div class="pair">${await figure(before, beforeName)}${after && (await figure(after, afterName))}</div>`;
}

/** The sample pages but the first, which is in the opening. */
export async function beforeAndAfter(result: RunResult, read: ReadShot): Promise<Markup | null> {
  const briefs = pictured(result).slice(1);
  if (briefs.length === 0) return null;
  const rows = briefs.map(
    async (brief) =>
      html`<article><h3>${brief.id}</h3><p class="muted">${brief.text}</p>${await pagesOf(result, brief, read)}</article>`,
  );
  return html`<section>
    <h2>${briefs.some(({ after }) => after) ? 'Before and after, on the other sample pages' : 'The other sample pages'}</h2>
    <p class="muted">No page was picked for its looks or its score.</p>
    ${await Promise.all(rows)}
  </section>`;
}
