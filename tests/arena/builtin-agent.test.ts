import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtinAgent } from '../../electron/arena/agents/builtin.ts';
import { readTuning } from '../../electron/arena/agents/tuning.ts';
import { readWishes } from '../../electron/arena/agents/wishes.ts';
import { seedFiles } from '../../electron/arena/plant.ts';
import { scratchFolder } from '../support/scratch.ts';
import { game, write } from './support.ts';

const briefing = (...texts: string[]) => ({
  goal: '',
  guardrails: { minChangedTokens: 6 },
  feedback: {
    remarks: texts.map((text) => ({ text })),
    siblings: [],
    played: { plays: 0 },
    results: { won: 0, lost: 0, 'both-bad': 0 },
  },
});

async function adjust(html: string, ...texts: string[]) {
  const folder = write(scratchFolder(), { 'index.html': html });
  await builtinAgent.work({ name: 'child', folder, briefing: briefing(...texts) });
  return {
    tuning: readTuning(readFileSync(join(folder, 'index.html'), 'utf8')),
    plan: readFileSync(join(folder, 'plan.md'), 'utf8'),
  };
}

test.each([
  ['Way too hard, I keep dying', ['-difficulty', '-difficulty']],
  ['not challenging enough', ['+difficulty']],
  ['Make it fast', ['+pace']],
  ['It’s too slow but I love the colours', ['+pace']],
  ['less screen shake please', ['-spectacle']],
  ['gets boring. Needs more power-ups', ['+variety', '+variety']],
  ['hard to see where I will go', ['+clarity']],
  ['not too hard, never boring', []],
])('"%s" is read as %j', (text, expected) => {
  expect(
    readWishes(briefing(text), new Map()).map(({ about, strength }) => (strength > 0 ? '+' : '-') + about),
  ).toEqual(expected);
});

test.each(['orbit', 'lasso', 'orchard'])(
  'in %s, every setting is used, and each change goes the way that players ask',
  async (name) => {
    const files = await seedFiles(name);
    const html = files.get('index.html').toString();
    const before = readTuning(html);
    const code = `${files.get('game.js')}${files.get('kit.js')}`;
    for (const knob of Object.keys(before.parameters)) expect(code).toContain(`tuned.${knob}`);
    for (const knob of Object.keys(before.features)) expect(code).toContain(`has.${knob}`);

    for (const [text, sign] of [
      ['too hard', -1],
      ['too easy', 1],
    ]) {
      const { tuning, plan } = await adjust(html, text);
      const knobs = ({ parameters, features }) => Object.values({ ...parameters, ...features });
      const effects = knobs(tuning).map((knob, index) => {
        const was = knobs(before)[index];
        return (
          Math.sign((knob.value ?? knob.on) - (was.value ?? was.on)) *
          (knob.raises.includes('difficulty') - knob.lowers.includes('difficulty')) *
          sign
        );
      });
      expect(effects.filter((effect) => effect > 0).length).toBeGreaterThanOrEqual(3);
      expect(effects).not.toContain(-1);
      expect(plan).toContain(`"${text}"`);
    }
  },
);

test('it meets a wish for a feature by name, and says so when it cannot help', async () => {
  const html = (await seedFiles('orbit')).get('index.html').toString();
  expect((await adjust(html, 'I want a magnet')).tuning.features.magnet.on).toBe(true);
  expect((await adjust(html, 'Port it to Rust')).plan).toContain(
    'no request in the feedback that it knows how to meet',
  );
  await expect(adjust(game())).rejects.toThrow('declares no parameters or features');
  await expect(adjust(html.replace('"min"', 'min'))).rejects.toThrow('cannot read');
});
