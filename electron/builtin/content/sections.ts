// The kinds of section that painted text can prove or disprove. Each is found by what it holds, or by
// a heading that means it. Galleries, logo walls and maps may be all picture, so they are not here.
import type { PageText, TextBlock } from './page-text.ts';
import { stems } from './words.ts';

export interface Section {
  name: string;
  askedAs: RegExp;
  /** Whether it can only be told by its wording. */
  needsWords?: boolean;
  isOn(page: PageText): boolean;
}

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
const ROLE = stems(
  '(co-?)?founder|ceo\\b|cto\\b|director|partner|head of|lead\\b|principal|manager|engineer|designer|teacher|tutor|instructor|coach|host|producer|chef|dentist|hygienist|associate|counsel|author|professor|dr\\.',
);

const fields = (page: PageText): TextBlock[] => page.blocks.filter(({ kind }) => kind === 'field');

function hasPrices(page: PageText): boolean {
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

function hasTestimonial(page: PageText): boolean {
  const heading = stems(
    'testimon|reviews?\\b|what .{0,30}(say|said|think|tell)|(loved|trusted) by|kind words|in their (own )?words|word of mouth|(hear|heard|notes|words|letters) from|praise|(customer|client|member|success) stories',
    'opinion|resena|avis\\b|temoign|stimmen|bewertung|depoiment|recension|评价|評價|見證|の声',
  );
  const spoken = /\b(?:i|i'm|i've|my|me|we|we've|our|us)\b/;
  const attributed = (block: TextBlock): boolean =>
    block.words <= 14 &&
    (/^[—–~-]/.test(block.text) || PERSON.test(block.text) || /^\p{Lu}\p{Ll}+(?:,| ·) /u.test(block.text));
  return (
    page.hasHeading(heading) ||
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

function hasFigures(page: PageText): boolean {
  const figure = (block: TextBlock): boolean =>
    /\d/.test(block.text) &&
    block.words <= 5 &&
    !/^0\d\W?$|^\d[.)]$/.test(block.text) &&
    (block.fontSize >= page.bodySize * 1.2 || block.fontWeight >= 600);
  return page.prose.filter(figure).length >= 2 || page.count(/\d ?(?:%|[x×+]|[kmb]\b)|\d,\d{3}/) >= 2;
}

function hasSteps(page: PageText): boolean {
  const numbered = (digit: number): boolean =>
    page.count(new RegExp(`^(?:\\p{L}+ )?0?${digit}(?:$|[.):/ ])`, 'u')) > 0;
  const heading = stems(
    'how\\b|steps?\\b|process|getting started|get started|from .{2,30} to\\b|approach|method|como\\b|pasos|comment\\b|etapes|so funktioniert|schritt|ablauf|passos|come funziona',
  );
  // A list's own numbers are not painted text, so any run of titled items could be the steps.
  return (numbered(1) && numbered(2)) || page.hasHeading(heading) || page.mostItems >= 3;
}

function hasPeople(page: PageText): boolean {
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

export const SECTIONS: Section[] = [
  {
    name: 'headline near the top',
    askedAs: stems('hero\\b|headline'),
    isOn: (page) =>
      page.blocks.some(
        (block) => block.box.y < 1200 && (block.fontSize >= page.bodySize * 1.2 || block.fontSize >= 24),
      ),
  },
  {
    name: 'prices',
    askedAs: stems(
      'pricing|prices?\\b|price list|(room|hourly|day) rates|(donation|membership|subscription) (tiers|plans)|(two|three|four|\\d) (plans|tiers)|precios|tarifs|preise\\b|precos|prezzi|价格|價格|定价|定價|料金',
    ),
    isOn: hasPrices,
  },
  {
    name: 'testimonial or review',
    askedAs: stems(
      'testimoni|reviews\\b|(customer|client|user) (review|quote)s?\\b|temoignage|avis clients|kundenstimme|depoimento|resenas|客户评价|客戶評價|お客様の声',
    ),
    isOn: hasTestimonial,
  },
  {
    name: 'questions and answers',
    askedAs: stems(
      'faqs?\\b|frequently asked|preguntas frecuentes|questions frequentes|haufige fragen|perguntas frequentes|domande frequenti|常见问题|常見問題|よくある質問',
    ),
    isOn: (page) =>
      page.count(/[?؟]\W{0,3}$|^[q¿][.:]? /, page.blocks) >= 2 ||
      page.hasHeading(
        stems('faq|questions|asked|answers|good to know|preguntas|fragen|perguntas|domande|问题|問題|質問'),
      ),
  },
  {
    name: 'form to fill in',
    askedAs: stems(
      'forms?$|newsletter (sign-?up|sign up)|email (sign-?up|capture)|formulario|formulaire|\\w*formular\\b|表单|表單|フォーム',
    ),
    isOn: (page) => fields(page).length > 0,
  },
  {
    name: 'figures',
    askedAs: stems(
      'stats\\b|statistics|key (figures|numbers)|metrics$|estadisticas|chiffres cles|kennzahlen',
    ),
    isOn: hasFigures,
  },
  {
    name: 'steps',
    askedAs: stems('how it works|steps$|(our|the) process$|como funciona|comment ca marche'),
    needsWords: true,
    isOn: hasSteps,
  },
  {
    name: 'people',
    askedAs: stems(
      '(the|our) (team|hosts|teachers|instructors)$|team (section|members|bios)|speakers$|(el|nuestro) equipo$',
    ),
    needsWords: true,
    isOn: hasPeople,
  },
  {
    name: 'days or times',
    askedAs: stems(
      'schedule$|timetable|agenda$|(opening|business|store) (hours|times)|horarios?\\b|horaires|offnungszeiten|营业时间|營業時間|営業時間',
    ),
    needsWords: true,
    isOn: (page) =>
      page.count(CLOCK_TIME) > 0 ||
      page.count(DAY) >= 2 ||
      page.hasHeading(stems('schedule|timetable|agenda|programme|program\\b|hours\\b|open\\b'), 3),
  },
  {
    name: 'set of described items',
    askedAs: stems(
      'features$|benefits$|highlights$|services$|practice areas|amenities|reasons$|caracteristicas|servicios|fonctionnalites|leistungen|vorteile',
    ),
    isOn: (page) =>
      page.mostItems >= 2 ||
      page.groups((block) => block.words >= 2 && block.box.y > 400).some((group) => group.length >= 3),
  },
  {
    name: 'footer',
    askedAs: stems('footer|pie de pagina|pied de page|fu(ß|ss)zeile|rodape|页脚|頁尾|フッター'),
    isOn(page): boolean {
      const lowest = page.blocks.toSorted((a, b) => b.box.y - a.box.y).slice(0, 3);
      return lowest.some((block) => block.box.y > 300 && block.fontSize <= Math.max(20, page.bodySize * 1.2));
    },
  },
];
