import type { Briefing, Said } from '../grow/briefing.ts';

/** What a game's parameters and features say that they raise or lower. */
export const QUALITIES = ['difficulty', 'pace', 'variety', 'spectacle', 'clarity', 'colour'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Wish {
  /** A quality, or the name of one parameter or feature. */
  about: string;
  /** Above zero for more of it. */
  strength: number;
  because: string;
}

interface Vocabulary {
  /** Words for the thing itself, whose direction the words around them give. */
  nouns?: RegExp;
  /** Words that ask for more of it, or complain of too little; and the reverse. */
  more?: RegExp;
  less?: RegExp;
  /** Words for much of it, and for little: "too fast" asks for less, and "not fast enough" for more. */
  high?: RegExp;
  low?: RegExp;
}

const VOCABULARY: Record<Quality, Vocabulary> = {
  difficulty: {
    nouns: /\b(difficulty|challenge|danger)\b/,
    more: /\b(harder|tougher|trivial)\b/,
    less: /\b(easier|gentler|unfair|impossible|frustrat\w+|punishing|brutal|(keep|kept) (dying|losing)|died?)\b/,
    high: /\b(hard|difficult|tough|challenging)\b/,
    low: /\b(easy|simple|forgiving)\b/,
  },
  pace: {
    nouns: /\b(pace|pacing|speed|action|tempo)\b/,
    more: /\b(faster|quicker|snappier|sluggish|drags|speed (it )?up)\b/,
    less: /\b(slower|calmer|slow (it )?down|overwhelming)\b/,
    high: /\b(fast|quick|hectic|frantic|intense)\b/,
    low: /\b(slow|calm|relaxing|relaxed)\b/,
  },
  variety: {
    nouns:
      /\b(variety|content|power.?ups?|enemies|obstacles|surprises?|depth|features?|levels?|mechanics?)\b/,
    more: /\b(boring|bored|repetitive|samey|monotonous|stale|gets old|nothing (new|happens))\b/,
    less: /\b(complicated|simpler)\b/,
  },
  spectacle: {
    nouns: /\b(juice|effects?|particles|sparkles?|shake|shaking|explosions?|polish|visuals|graphics)\b/,
    more: /\b(bland|plain|flat|dull|lifeless|prettier|juicier|flashier)\b/,
    less: /\b(distracting|cluttered|noisy|dizzy)\b/,
    high: /\b(flashy|busy|juicy)\b/,
  },
  clarity: {
    nouns: /\b(hints?|guidance|controls?)\b/,
    more: /\b(confus\w+|unclear|clearer|no idea|(hard|difficult|can'?t|cannot) (to )?(see|tell|aim|read|understand))\b/,
  },
  colour: { more: /\b(colou?r(s|ful)?|palette|ugly|drab|gloomy|too dark|brighter)\b/ },
};

const PRAISE =
  /\b(love[ds]?|(?<!would |'d )liked?|great|good|nice|perfect|fun|beautiful|lovely|just right)\b/;
const NEGATION = /\b(not|never|no|isn'?t|wasn'?t|don'?t|didn'?t)\b/;
const LESS =
  /\b(less|fewer|lower|reduce|remove|drop the|without|rid of|turn off|no more|too (much|many|big|large|long|high|fast)|smaller|shorter|slower|hate|annoying|tone down)\b/;
const ASKS = /\b(make|more|needs?|want|should|could|please|enough|add|wish)\b/;

/** From the owner's direction, the remarks and, more faintly, how people played. `named` finds the game's own words. */
export function readWishes({ goal, feedback }: Briefing, named: Map<string, RegExp>): Wish[] {
  const sayings: (Said & { weight: number })[] = [
    { text: goal, from: 'owner', weight: 3 },
    ...feedback.remarks.map((remark) => ({ ...remark, weight: 1 })),
  ];
  const wishes = sayings.flatMap((said) =>
    said.text.split(/[.,;!?\n]|\b(?:but|and)\b/i).flatMap((clause) =>
      wishesIn(clause.toLowerCase().replaceAll('’', "'"), said, named).map(([about, sign]) => ({
        about,
        strength: sign * said.weight,
        because: JSON.stringify(clause.trim().slice(0, 120)),
      })),
    ),
  );
  const { played, results } = feedback;
  if (played.restarts >= 2 && played.seconds / (played.restarts + 1) < 10)
    wishes.push({ about: 'difficulty', strength: -0.5, because: 'rounds last under ten seconds' });
  if (played.plays > 0 && played.restarts === 0 && played.seconds < 15)
    wishes.push({ about: 'pace', strength: 0.3, because: 'players leave within seconds' });
  if (results.lost + results['both-bad'] > results.won)
    wishes.push({ about: 'variety', strength: 0.4, because: 'it loses more than it wins' });
  return wishes;
}

function wishesIn(
  clause: string,
  { sentiment }: Pick<Said, 'sentiment'>,
  named: Map<string, RegExp>,
): [about: string, sign: number][] {
  const [isNegated, wantsLess, asks] = [NEGATION, LESS, ASKS].map((pattern) => pattern.test(clause));
  // Praise asks for nothing to change.
  if (
    !asks &&
    !wantsLess &&
    !/\btoo\b/.test(clause) &&
    (sentiment === 'like' || (PRAISE.test(clause) && !isNegated))
  )
    return [];
  const direction =
    wantsLess ||
    (sentiment === 'dislike' && !asks && !isNegated && !/\btoo\b/.test(clause)) ||
    /\bdon'?t (like|want)\b/.test(clause)
      ? -1
      : 1;

  const particular = [...named].flatMap(([name, pattern]): [string, number][] =>
    pattern.test(clause) ? [[name, direction]] : [],
  );
  const general = QUALITIES.flatMap((quality): [string, number][] => {
    const { nouns, more, less, high, low } = VOCABULARY[quality];
    if (quality === 'difficulty' && VOCABULARY.clarity.more?.test(clause)) return [];
    const plain = more?.test(clause) ? 1 : less?.test(clause) ? -1 : 0;
    // "Not boring" and "don't make it harder" ask for nothing.
    if (plain) return isNegated && quality !== 'clarity' && quality !== 'colour' ? [] : [[quality, plain]];
    const level = high?.test(clause) ? 1 : low?.test(clause) ? -1 : 0;
    if (level && isNegated) return /\btoo\b/.test(clause) ? [] : [[quality, level]];
    if (level) return [[quality, asks && !/\b(too|less)\b/.test(clause) ? level : -level]];
    return nouns?.test(clause) ? [[quality, direction]] : [];
  });
  return [...particular, ...general];
}
