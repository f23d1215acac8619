// How each kind of section shows in painted text: by what it holds, or by a heading that means it.
import type { PageText, TextBlock } from './page-text.ts';
import { stems } from './words.ts';

const CURRENCY = String.raw`\p{Sc}|\b(?:usd|eur|gbp|chf|cad|aud|sek|nok|dkk|pln|czk|inr|rs|kr|zl)\b`;
const PRICE = new RegExp(
  String.raw`(?:${CURRENCY})\.? ?\d|\d ?(?:${CURRENCY}|(?:dollar|euro|pound|peso|buck|kr|zl)s?\b|[元円원块]|руб|,-)|^\p{Sc}$|\d ?(?:/ ?|per |an? )(?:mo|month|year|yr|user|seat|night|person)\b`,
  'u',
);
const CLOCK_TIME = /\b\d{1,2}(?:[:.h]\d\d\b| ?(?:[ap]\.?m\b|uhr|h\b))|\d[時时点點]|\b(?:noon|midnight)\b/;
const DAY = stems(
  '(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(days?)?\\b|week(day|end)|daily|every day|(day|night|week) (\\d|one|two)',
  'lunes|viernes|sabado|domingo|lundi|vendredi|samedi|dimanche|montag|freitag|samstag|sonntag|segunda|lunedi|sabato|[週周][一二三四五六日]|星期|曜',
);
const PERSON =
  /^(?:(?:Dr|Prof|Mr|Ms|Mrs)\.? )?\p{Lu}[\p{L}'’-]+(?: (?:\p{Lu}\.|de|van|von|da|del|al))? \p{Lu}[\p{L}'’-]*\.?(?:$|[,·—–|]| [·—–|(-])/u;
const REVIEWS_HEADING = stems(
  'testimon|reviews?\\b|what .{0,30}(say|said|think|tell)|(loved|trusted) by|kind words|in their (own )?words|word of mouth|(hear|heard|notes|words|letters) from|praise|(customer|client|member|success) stories',
  'opinion|resena|avis\\b|temoign|stimmen|bewertung|depoiment|recension|评价|評價|見證|の声',
);
const QUESTIONS_HEADING = stems(
  'faq|questions|asked|answers|good to know|preguntas|fragen|perguntas|domande|问题|問題|質問',
);
const ROLE = stems(
  '(co-?)?founder|ceo\\b|cto\\b|director|partner|head of|lead\\b|principal|manager|engineer|designer|teacher|tutor|instructor|coach|host|producer|chef|dentist|hygienist|associate|counsel|author|professor|dr\\.',
);

export function hasPrices(page: PageText): boolean {
  const pricing = stems(
    'pric|plans?\\b|rates\\b|fees\\b|tiers|tickets|membership|menu\\b|precio|tarif|preis|preco|prezz|价格|價格|料金|方案',
  );
  const unpriced = /^(?:free|custom|gratis|kostenlos|contact (?:us|sales)|let's talk|on request)\b|\d/;
  if (page.count(PRICE) >= 2) return true;
  const firstScreen = (block: TextBlock): boolean => block.box.y < 700;
  if (
    page.blocks.some(
      (block) => PRICE.test(block.plain) && (!firstScreen(block) || block.fontSize > page.bodySize * 1.3),
    )
  )
    return true;
  // Menus often leave the currency out.
  if (page.count(/^\d{1,4}[.,]\d\d?$/) >= 3) return true;
  return page.prose.some(
    (heading, index) =>
      heading.words <= 8 &&
      pricing.test(heading.plain) &&
      page.count(unpriced, page.prose.slice(index + 1, index + 8)) > 0,
  );
}

export function hasTestimonial(page: PageText): boolean {
  const spoken = /\b(?:i|i'm|i've|my|me|we|we've|our|us)\b/;
  const attributed = (block: TextBlock): boolean =>
    block.words <= 14 &&
    (/^[—–~-]/.test(block.text) || PERSON.test(block.text) || /^\p{Lu}\p{Ll}+(?:,| ·) /u.test(block.text));
  return (
    page.hasHeading(REVIEWS_HEADING) ||
    page.count(/[★⭐]{3}/u) > 0 ||
    page.prose.some((block, index) => {
      if (block.words < 5) return false;
      if (/^["“„«「『‘']|["“„«「].{25,}["”“»」]/u.test(block.text)) return true;
      const credit =
        page.prose.slice(index + 1, index + 3).some(attributed) || /[.!] ?[—–] ?\p{Lu}/u.test(block.text);
      return (
        credit &&
        (spoken.test(block.plain) ||
          block.italic ||
          block.fontSize > page.bodySize * 1.1 ||
          page.language !== 'english') &&
        /[.!…。]/.test(block.text)
      );
    })
  );
}

export function hasFigures(page: PageText): boolean {
  const figure = (block: TextBlock): boolean =>
    /\d/.test(block.text) &&
    block.words <= 5 &&
    !/^0\d\W?$|^\d[.)]$/.test(block.text) &&
    (block.fontSize >= page.bodySize * 1.2 || block.fontWeight >= 600);
  return page.prose.filter(figure).length >= 2 || page.count(/\d ?(?:%|[x×+]|[kmb]\b)|\d,\d{3}/) >= 2;
}

export function hasSteps(page: PageText): boolean {
  const numbered = (digit: number): boolean =>
    page.count(new RegExp(`^(?:\\p{L}+ )?0?${digit}(?:$|[.):/ ])`, 'u')) > 0;
  const heading = stems(
    'how\\b|steps?\\b|process|getting started|get started|from .{2,30} to\\b|approach|method|como\\b|pasos|comment\\b|etapes|so funktioniert|schritt|ablauf|passos|come funziona',
  );
  // A list's own numbers are not painted text, so any run of titled items could be the steps.
  return (numbered(1) && numbered(2)) || page.hasHeading(heading) || page.mostItems >= 3;
}

export function hasPeople(page: PageText): boolean {
  const heading = stems(
    'team\\b|people|meet\\b|who we are|who you|speakers?|hosts?\\b|teachers?|tutors?|instructors?|coaches|staff|founders?|partners|line-?up|attorneys|lawyers|doctors|dentists',
    'equipo|equipe|squadra|ponentes|intervenants|referent',
  );
  return (
    page.hasHeading(heading) ||
    page.prose.filter((block) => block.words <= 10 && PERSON.test(block.text)).length >= 2 ||
    page.count(
      ROLE,
      page.prose.filter((block) => block.words <= 10),
    ) >= 2
  );
}

export function hasHeadline(page: PageText): boolean {
  return page.blocks.some(
    (block) => block.box.y < 1200 && (block.fontSize >= page.bodySize * 1.2 || block.fontSize >= 24),
  );
}

export function hasAction(page: PageText): boolean {
  return page.blocks.some(({ kind, box }) => kind !== 'text' && box.y < 1400);
}

export function hasQuestions(page: PageText): boolean {
  return page.count(/[?؟]\W{0,3}$|^[q¿][.:]? /, page.blocks) >= 2 || page.hasHeading(QUESTIONS_HEADING);
}

export function hasForm(page: PageText): boolean {
  return page.blocks.some(({ kind }) => kind === 'field');
}

export function hasTimes(page: PageText): boolean {
  return (
    page.count(CLOCK_TIME) > 0 ||
    page.count(DAY) >= 2 ||
    page.hasHeading(stems('schedule|timetable|agenda|programme|program\\b|hours\\b|open\\b'), 3)
  );
}

/** Price cards, questions and reviews come in sets too, but are not the features. */
export function hasItems(page: PageText): boolean {
  const otherSection = stems('pricing|prices$|plans$|tiers$|faq|questions$');
  const offering = stems('servic|features|class|product|menu\\b');
  const rest = page.without(
    ({ plain }) => (otherSection.test(plain) || REVIEWS_HEADING.test(plain)) && !offering.test(plain),
  );
  return (
    rest.mostItems >= 2 ||
    rest.groups((block) => block.words >= 2 && block.box.y > 400).some((group) => group.length >= 3)
  );
}

export function hasComparison(page: PageText): boolean {
  const heading = stems(
    'compar|vs\\b|versus|side by side|stacks? up|before|difference|the old way|vergleich',
  );
  const rows = Map.groupBy(page.prose, ({ box }) => Math.round((box.y + box.height / 2) / 12));
  // Cells that hold only a drawn tick have no text, so a heading has to do as well as a grid.
  return page.hasHeading(heading) || [...rows.values()].filter((row) => row.length >= 3).length >= 4;
}

export function hasStory(page: PageText): boolean {
  const heading = stems('about|story|who we are|history|since\\b|began|started|founded|mission|the studio');
  return page.hasHeading(heading, 8) || page.prose.some((block) => block.words >= 15 && block.box.y > 500);
}

/** Something sets the last lines apart: small print, links, the name again, or a ground of their own. */
export function hasFooter(page: PageText): boolean {
  const downwards = page.blocks.toSorted((a, b) => a.box.y - b.box.y);
  const [first, last] = [downwards[0], downwards.at(-1)];
  if (!first || !last || last.box.y < 300) return false;
  const ending = downwards.filter(({ box }) => box.y > last.box.y - 120);
  const above = downwards.at(-ending.length - 1);
  const brands = downwards.slice(0, 3).filter(({ text }) => text.length >= 3);
  const setApart = (block: TextBlock): boolean =>
    /©|copyright|rights reserved|privacy|\w@\w|\b20\d\d\b/.test(block.plain) ||
    block.kind === 'link' ||
    block.fontSize < page.bodySize ||
    brands.some(({ plain }) => block.plain.includes(plain));
  const [top] = ending;
  const standsAlone = top && above && top.box.y - above.box.y - above.box.height > 50;
  return (
    ending.some(setApart) || Boolean(standsAlone && top.fontSize <= page.bodySize * 1.2 && ending.length <= 4)
  );
}
