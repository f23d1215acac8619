import { expect, test } from 'vitest';
import { verifyWorkspace } from '../../electron/studio/verify.ts';
import { latestOutlook } from '../../electron/studio/views/outlook.ts';
import { status } from '../../electron/studio/views/status.ts';
import { finish, generator, laboratory, proposer, rules } from '../support/laboratory.ts';

test('with a generator that ignores the genome, runs almost never promote, and say what they leave', async () => {
  const [outlooks, leads] = [[], []];
  for (let seed = 1; seed <= 4; seed++) {
    const studio = await laboratory([], {
      generator: generator({ deaf: true, noise: 2.9, failures: 0.05 }),
      proposer: proposer(rules(...Array(10).fill('is worth 3'))),
    });
    await finish(studio, 'evolve', { iterations: 10 }, { seed });
    expect(status(studio).iterations).toBe(10);
    outlooks.push(latestOutlook(studio.ledger)!);
    const { leading } = status(studio);
    const unconfirmed = studio.ledger.mutations.all().filter(({ status }) => status === 'unconfirmed');
    expect(unconfirmed.map(({ id }) => id)).toEqual(leading?.mutations ?? []);
    if (leading) leads.push(leading);
  }
  expect(outlooks.filter(({ promoted }) => promoted > 0).length).toBeLessThanOrEqual(1);
  expect(leads.length).toBeGreaterThan(0);
  expect(leads.filter(({ gain, confirmed }) => confirmed || gain.low > 0.5)).toEqual([]);
});

test('the order in which pages finish changes no decision', async () => {
  const outcomeWith = async (jitterMs: number) => {
    const studio = await laboratory([], {
      generator: generator({ noise: 2, failures: 0.1, jitterMs }),
      proposer: proposer(rules('is worth 4', 'is worth 4', 'is worth 0', 'is worth -2')),
    });
    await finish(studio, 'evolve', { iterations: 4 });
    expect((await verifyWorkspace(studio)).problems).toEqual([]);
    expect(latestOutlook(studio.ledger)?.risk).toContain('at most 3.5% of the time');
    const made = studio.ledger.journal.latest('page-made', 1000).map(({ pageId }) => pageId);
    return { made, decisions: studio.ledger.trials.stepsOfLine(1).flatMap(({ decisions }) => decisions) };
  };
  const [steady, jittery] = [await outcomeWith(0), await outcomeWith(20)];
  expect(jittery.made).not.toEqual(steady.made);
  expect(jittery.decisions).toEqual(steady.decisions);
  expect(steady.decisions.some(({ kind }) => kind === 'confirming')).toBe(true);
});
