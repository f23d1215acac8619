import { z } from 'zod';

/** Where on a trait's scale someone likes a page to be. */
export const WISHES = ['low', 'middle', 'high'] as const;
export type Wish = (typeof WISHES)[number];

/** Each wish's words finish "You like …". A trait that is only there or not has no middle. */
export interface Trait {
  group: 'Colour' | 'Pictures' | 'Type' | 'Layout';
  name: string;
  low: string;
  middle: string | null;
  high: string;
}

const inGroup =
  (group: Trait['group']) =>
  (name: string, low: string, middle: string | null, high: string): Trait => ({
    group,
    name,
    low,
    middle,
    high,
  });
const [colour, pictures, type, layout] = [
  inGroup('Colour'),
  inGroup('Pictures'),
  inGroup('Type'),
  inGroup('Layout'),
];

/** The ways in which pages differ that a taste can be about. */
export const TRAITS = {
  darkness: colour('Background', 'light backgrounds', 'mid-toned backgrounds', 'dark backgrounds'),
  warmth: colour('Warmth of the background', 'cool backgrounds', 'neutral backgrounds', 'warm backgrounds'),
  tint: colour(
    'Tint of the background',
    'untinted backgrounds',
    'softly tinted backgrounds',
    'strongly coloured backgrounds',
  ),
  colourfulness: colour(
    'Amount of colour',
    'very little colour',
    'a moderate amount of colour',
    'lots of colour',
  ),
  vividness: colour('Strength of colour', 'muted colours', 'clear but calm colours', 'vivid colours'),
  accents: colour(
    'Number of accents',
    'one accent colour at most',
    'two accent colours',
    'several accent colours',
  ),
  warmAccent: colour('Red, orange and gold', 'no warm accents', null, 'warm accents'),
  greenAccent: colour('Green and teal', 'no green accents', null, 'green accents'),
  blueAccent: colour('Blue', 'no blue accents', null, 'blue accents'),
  violetAccent: colour('Violet and pink', 'no violet or pink accents', null, 'violet or pink accents'),
  gradients: colour('Gradients', 'flat colour', 'a few gradients', 'gradients and glows'),
  bands: colour('Bands', 'one background throughout', 'an occasional contrasting band', 'contrasting bands'),
  imagery: pictures('Pictures', 'words rather than pictures', 'a few pictures', 'lots of pictures'),
  heroPicture: pictures(
    'Opening picture',
    'no opening picture',
    'a modest opening picture',
    'a large opening picture',
  ),
  photographs: pictures('Photographs', 'no photographs', null, 'photographs'),
  serif: type('Serifs', 'headlines without serifs', null, 'serif headlines'),
  mono: type('Monospaced type', 'no monospaced type', 'touches of monospaced type', 'monospaced type'),
  headlineSize: type('Headline size', 'modest headlines', 'mid-sized headlines', 'huge headlines'),
  headlineWeight: type('Headline weight', 'thin headlines', 'medium-weight headlines', 'heavy headlines'),
  colouredType: type('Colour in the headline', 'headlines in plain ink', null, 'colour in the headline'),
  capitals: type('Capitals', 'headlines in ordinary case', null, 'headlines in capitals'),
  italics: type('Italics', 'upright type', null, 'italics'),
  density: layout('Density', 'lots of empty space', 'balanced spacing', 'full, busy pages'),
  detail: layout('Detail', 'plain surfaces', 'some fine detail', 'fine detail and texture'),
  wordiness: layout('Amount of text', 'few words', 'a moderate amount of text', 'plenty to read'),
  length: layout('Length', 'short pages', 'pages of medium length', 'long pages'),
  centred: layout('Alignment', 'headlines set to one side', null, 'centred headlines'),
  split: layout(
    'Top of the page',
    'one column at the top of the page',
    null,
    'two columns at the top of the page',
  ),
  cards: layout('Cards', 'open layouts without cards', 'a few rows of cards', 'rows of cards'),
  corners: layout('Corners', 'square corners', 'slightly rounded corners', 'round corners'),
  shadows: layout('Shadows', 'no shadows', null, 'soft shadows'),
  outlines: layout('Outlines', 'soft edges', 'a few strong lines', 'strong outlines and lines'),
  polish: layout('Finish', 'a raw finish', null, 'a polished finish'),
} satisfies Record<string, Trait>;

export type TraitId = keyof typeof TRAITS;
export const TRAIT_IDS = Object.keys(TRAITS) as TraitId[];
export const traitIdSchema = z.enum(TRAIT_IDS);

/** Each from 0, its low end, to 1. One that could not be measured, as type cannot in a screenshot, is left out. */
export const traitsSchema = z.partialRecord(traitIdSchema, z.number().min(0).max(1));
export type Traits = z.infer<typeof traitsSchema>;

/** Such as "dark backgrounds". */
export function wishWords({ trait, wish }: { trait: TraitId; wish: Wish }): string {
  return TRAITS[trait][wish] ?? TRAITS[trait].name.toLowerCase();
}

export function wishesFor(trait: TraitId): Wish[] {
  return WISHES.filter((wish) => TRAITS[trait][wish] !== null);
}
