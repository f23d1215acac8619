import { pick, seededRandom } from '../../../base/random.ts';
import type { PagePlan } from '../brief/plan.ts';
import { CULTURE } from './culture.ts';
import { GOODS } from './goods.ts';
import { SERVICES } from './services.ts';
import type { Look, Subject } from './subject.ts';
import { TECHNOLOGY } from './technology.ts';
import { PRACTICE } from './voices.ts';

export const SUBJECTS: Subject[] = [...TECHNOLOGY, ...SERVICES, ...GOODS, ...CULTURE];

const GENERAL: Omit<Subject, 'look'> = {
  ...PRACTICE,
  name: 'Welcome',
  cue: '',
  headlines: ['Made with *real care*', 'Simply *done well*'],
  promise: 'Thought through from the first detail to the last.',
  featuresTitle: 'What sets us apart',
  features: [
    ['compass', 'Clear from the start', 'You always know what happens next, and what it will cost.'],
    ['heart', 'Made around you', 'We begin with what you need, and leave out the rest.'],
    ['shield', 'Dependable', 'We do what we say, when we said that we would.'],
    ['bubbles', 'Easy to reach', 'Ask anything, and a person answers the same day.'],
  ],
};

/** These words say what form a business takes more than what it is about, so any other cue beats them. */
const BROAD =
  /^(?:app|platform|software|saas|shop|store|games?|event|community|non-?profit|charity|volunteers?|clinic|repairs?|portfolio)$/i;

const CUES = SUBJECTS.map((subject) => ({
  subject,
  cue: new RegExp(`(?<![\\p{L}])(?:${subject.cue})(?![\\p{L}])`, 'giu'),
}));

function weigh(text: string, cue: RegExp): number {
  const words = new Set(text.toLowerCase().match(cue));
  return [...words].reduce((sum, word) => sum + (BROAD.test(word) ? 0.6 : 1), 0);
}

/** An unknown subject borrows colours, a typeface and a motif, the same ones every time, for an abstract scene. */
function lookOfItsOwn(brief: string): Look {
  return { ...pick(seededRandom(brief), SUBJECTS).look, scene: 'tiles', cast: [] };
}

/** The description counts most: a law firm's brief may well mention a shop or an event further on. */
export function findSubject(plan: PagePlan, brief: string): Subject {
  // One passing word further on in the brief is not enough to go by.
  let best = { subject: { ...GENERAL, look: lookOfItsOwn(brief) }, weight: 1 };
  for (const { subject, cue } of CUES) {
    const weight =
      4 * weigh(plan.description, cue) + 1.5 * weigh(plan.brand ?? '', cue) + weigh(brief.slice(0, 400), cue);
    if (weight > best.weight) best = { subject, weight };
  }
  return best.subject;
}
