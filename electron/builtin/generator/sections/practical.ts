import { html } from '../../../base/markup.ts';
import type { SectionPlan } from '../brief/plan.ts';
import type { Page } from '../page/page.ts';
import { type Section, words } from './section.ts';

const FOLDED_CSS =
  'summary{display:flex;justify-content:space-between;align-items:center;gap:24px;margin-block:-22px;padding-block:22px;cursor:pointer}summary::after{content:"+";font-size:var(--h3);line-height:1;color:var(--accent)}[open]>summary::after{content:"−"}details p{margin-top:10px}';

export function faq({ subject, style }: Page, asked: SectionPlan): Section {
  const isFolded = style.answers === 'folded';
  const items = subject.questions
    .slice(0, Math.max(2, asked.count ?? 4))
    .map(([question, answer], index) =>
      isFolded
        ? html`<details${index === 0 && ' open'}><summary><h3>${question}</h3></summary><p>${answer}</p></details>`
        : words(question, answer),
    );
  return {
    title: 'Common questions',
    body: html`<div class="ruled-list narrow">${items}</div>`,
    fitsAside: 'plain',
    css: isFolded ? FOLDED_CSS : '',
  };
}

export function schedule({ subject }: Page, asked: SectionPlan): Section {
  const rows = subject.schedule.map(
    ([when, what, where]) =>
      html`<li class="item"><b>${when}</b><div><h3>${what}</h3><p>${where}</p></div></li>`,
  );
  return {
    title: asked.label,
    body: html`<ul class="ruled-list narrow schedule">${rows}</ul>`,
    fitsAside: 'pictured',
    css: '.schedule li{display:grid;grid-template-columns:9em 1fr;gap:4px 20px;align-items:baseline;padding-block:18px}.schedule b{color:var(--accent)}@media(max-width:820px){.schedule li{grid-template-columns:1fr}}',
  };
}

const HOURS = [
  ['Monday to Friday', '8:00 – 18:00'],
  ['Saturday', '9:00 – 16:00'],
  ['Sunday', 'Closed'],
];

export function hours(_page: Page, asked: SectionPlan): Section {
  const rows = HOURS.map(
    ([days, times]) => html`<li class="between"><h3>${days}</h3><span>${times}</span></li>`,
  );
  return {
    title: asked.label,
    intro: 'Find us at 12 Market Street, a short walk from the station.',
    body: html`<ul class="ruled-list narrow">${rows}</ul>`,
    fitsAside: 'plain',
  };
}
