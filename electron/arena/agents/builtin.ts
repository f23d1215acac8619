import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILTIN } from '../../../contract/config.ts';
import { type Random, seededRandom } from '../../base/random.ts';
import type { Briefing } from '../grow/briefing.ts';
import { changedTokens } from '../grow/changes.ts';
import { PLAN_FILE } from '../grow/review.ts';
import { type Agent, Declined } from './agent.ts';
import { type Knob, readTuning, type Tuning, withSetting } from './tuning.ts';
import { readWishes, type Wish } from './wishes.ts';

const MOVES = 4;
const MAX_FEATURES = 2;
const FILLER = new Set([
  'that',
  'the',
  'and',
  'for',
  'any',
  'after',
  'with',
  'between',
  'size',
  'speed',
  'number',
  'length',
  'width',
  'small',
  'big',
  'huge',
  'long',
  'extra',
]);

interface Move {
  knob: string;
  setting: number | boolean;
  words: string;
  /** How well it answers the wishes; below zero it goes against them. */
  merit: number;
  because: string[];
}

/** Needs no model: it turns the parameters and features that a build declares, as the feedback asks. */
export const builtinAgent: Agent = {
  name: BUILTIN,
  canRepair: false,

  async work({ name, folder, briefing }) {
    const path = join(folder, 'index.html');
    const original = await readFile(path, 'utf8');
    const tuning = readTuning(original);
    const wishes = readWishes(briefing, ownWords(tuning));
    const isEnough = (html: string): boolean =>
      changedTokens(new Map([[path, Buffer.from(original)]]), new Map([[path, Buffer.from(html)]])) >=
      briefing.guardrails.minChangedTokens;

    let html = original;
    const made: Move[] = [];
    for (const move of rankedMoves(tuning, wishes, briefing, seededRandom('agent', name, original))) {
      if (made.length >= MOVES && isEnough(html)) break;
      const features = made.filter(({ setting }) => typeof setting === 'boolean').length;
      if (
        made.some(({ knob }) => knob === move.knob) ||
        (typeof move.setting === 'boolean' && features >= MAX_FEATURES)
      )
        continue;
      html = withSetting(html, move.knob, move.setting);
      made.push(move);
    }
    if (made.length === 0)
      throw new Declined('Every parameter and feature is already as far as the feedback asks.');
    await writeFile(path, html);
    await writeFile(join(folder, PLAN_FILE), planOf(made, wishes, briefing));
  },
};

/** The words that belong to just one parameter or feature. */
function ownWords({ parameters, features }: Tuning): Map<string, RegExp> {
  const stem = (word: string): string => word.replace(/(ing|s)$/, '');
  const knobs = Object.entries({ ...parameters, ...features }).map(([knob, { label }]) => {
    const words = (`${knob} ${label}`.toLowerCase().match(/[a-z]{3,}/g) ?? []).filter(
      (word) => !FILLER.has(word),
    );
    return { knob, stems: new Set(words.map(stem)) };
  });
  return new Map(
    knobs.flatMap(({ knob, stems }) => {
      const own = [...stems].filter(
        (word) => word.length > 2 && knobs.filter((other) => other.stems.has(word)).length === 1,
      );
      return own.length > 0 ? [[`knob:${knob}`, new RegExp(`\\b(${own.join('|')})(ing|e?s)?\\b`)]] : [];
    }),
  );
}

/** Every move that goes against no wish, the best first. Among equals, what no sibling has tried and then chance decide. */
function rankedMoves(
  { parameters, features }: Tuning,
  wishes: Wish[],
  { feedback }: Briefing,
  random: Random,
): Move[] {
  const tried = feedback.siblings.map(({ change }) => change.toLowerCase()).join();
  return Object.entries({ ...parameters, ...features })
    .flatMap(([knob, declared]) =>
      [1, -1].flatMap((sign) => {
        const turned = turn(declared, sign, random);
        if (!turned) return [];
        const effect = ({ about }: Wish): number =>
          sign *
          (about === `knob:${knob}`
            ? 2
            : Number(declared.raises.some((each) => each === about)) -
              Number(declared.lowers.some((each) => each === about)));
        const merit = wishes.reduce((sum, wish) => sum + effect(wish) * wish.strength, 0);
        const because = [
          ...new Set(wishes.filter((wish) => effect(wish) * wish.strength > 0).map((wish) => wish.because)),
        ];
        const novelty =
          (turned.setting === true ? 0.15 : turned.setting === false ? -0.15 : 0) -
          (tried.includes(declared.label.toLowerCase()) ? 0.2 : 0);
        return { knob, ...turned, merit, because, order: merit + novelty + 0.15 * random() };
      }),
    )
    .filter(({ merit }) => merit >= 0)
    .sort((a, b) => b.order - a.order);
}

/** A parameter moves by a fifth to a third of its range, which a player can feel. */
function turn(knob: Knob, sign: number, random: Random): Pick<Move, 'setting' | 'words'> | null {
  if ('on' in knob)
    return knob.on === sign > 0
      ? null
      : { setting: !knob.on, words: `${knob.on ? 'remove' : 'add'} ${knob.label}` };
  const { value, min, max, step, label } = knob;
  const steps = Math.max(1, Math.round(((max - min) * (0.2 + 0.13 * random())) / step));
  const setting = Number(Math.min(max, Math.max(min, value + sign * steps * step)).toPrecision(10));
  if ((setting - value) * sign <= 0) return null;
  const verb = knob.raises.includes('colour') ? 'shift' : sign > 0 ? 'raise' : 'lower';
  return { setting, words: `${verb} the ${label} (${value} → ${setting})` };
}

function planOf(moves: Move[], wishes: Wish[], { goal, feedback }: Briefing): string {
  const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
  const title = moves
    .slice(0, 2)
    .map(({ words }) => words.replace(/ \(.*/, ''))
    .join(' and ')
    .replace(/^(\w+) (.*) and \1 /, '$1 $2 and ');
  const steps = moves.map(
    ({ words, because }) =>
      `- ${sentence(words)}${because.length > 0 ? `, because: ${because.slice(0, 2).join('; ')}` : ', to explore'}.`,
  );
  const isUnread =
    (goal !== '' || feedback.remarks.length > 0) && !wishes.some(({ because }) => because.startsWith('"'));
  const note = `By the built-in agent, which only turns what the build declares.${isUnread ? ' It found no request in the feedback that it knows how to meet.' : ''}`;
  return `# ${sentence(title)}\n\n${steps.join('\n')}\n\n${note}\n`;
}
