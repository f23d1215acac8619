import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { configSchema } from '../../contract/config.ts';
import { describeFlags } from '../../contract/run-flags.ts';
import { capsInForce } from '../../electron/providers/caps.ts';
import { dearestUsage } from '../../electron/providers/dearest.ts';
import { Forecast } from '../../electron/providers/forecast.ts';
import { markOf } from '../../electron/runs/carry-on.ts';
import { previewRun } from '../../electron/studio/models.ts';
import { status } from '../../electron/studio/views/status.ts';
import { MAKER, openPaidLaboratory, PAGE } from '../support/models/paid-laboratory.ts';
import { type ModelServer, startModelServer } from '../support/models/server.ts';
import { scratchWorkspace } from '../support/scratch.ts';
import { openLaboratory, run } from '../support/simulated.ts';

/** Each page costs a dollar, which is also the most that it can. */
const RATES = { input: 0, output: 1000 };
const ANSWER = { text: PAGE, tokens: { input: 0, output: 1000 } };
const ROLES = { generator: MAKER };

let server: ModelServer;
beforeAll(async () => {
  server = await startModelServer(() => ANSWER);
});
afterAll(() => server.close());

/** One call at a time. The user stops the run during call number `stopAt`. */
async function open(config = {}, stopAt = 0) {
  const studio = await openPaidLaboratory(
    scratchWorkspace({ pageTokens: 1000, ...config }),
    server.url,
    RATES,
  );
  onTestFinished(() => studio.close());
  const providers = await studio.host.providers();
  providers.settings.changeProvider('compatible', { concurrency: 1 });
  server.heard.length = 0;
  server.respond = () => {
    if (server.heard.length === stopAt) void studio.runner.stop();
    return ANSWER;
  };
  const evolve = (iterations: number, overrides = {}) => run(studio, 'evolve', { iterations }, { overrides });
  const save = (changes) => studio.files.saveConfig({ ...studio.files.config(), ...changes });
  return { studio, providers, evolve, save };
}

describe('work that carries on', () => {
  test('keeps its count and every flag, and the count ends with the work', async () => {
    const { studio, evolve } = await open({}, 7);
    const flags = {
      roles: ROLES,
      effort: { generator: 'low' },
      limits: { usd: 9 },
      gauntlet: 'classic',
      strict: true,
    };
    const first = await evolve(1, flags);
    expect(first.status).toBe('stopped');
    const second = await evolve(0);
    expect(second).toMatchObject({ setupId: first.setupId, overrides: flags });
    expect(second.message).toContain(
      'cap of $9.00: $8.00 is spent, calls that gave no count may have cost $1.00 more',
    );
    expect(server.heard).toHaveLength(9);
    expect(studio.ledger.journal.latest('notice', 1)[0].message).toBe(
      `This carries on run 1, and keeps its --generator ${MAKER} --effort generator=low --max-usd 9 --gauntlet classic --strict.`,
    );

    expect(await evolve(0, { limits: { usd: 40 } })).toMatchObject({ status: 'finished' });
    expect(status(studio).spend.billedUsd).toBe(server.heard.length - 1);
    expect(describeFlags((await evolve(0)).overrides)).toBe('');
    expect(status(studio).spend).toBeNull();
  });

  test("obeys a cap that has since been changed in Settings, in place of the flag's", async () => {
    const { studio, evolve, save } = await open();
    const { id } = await evolve(0, { roles: ROLES, limits: { usd: 2 } });
    save({ limits: { usd: 4 } });
    expect((await (await studio.runner.resume(id)).ended).message).toContain('cap of $4.00');
    expect(server.heard).toHaveLength(4);
  });

  test('says why it cannot, and loses nothing, without its address, agreement or generator', async () => {
    const { studio, evolve, save } = await open({ roles: ROLES }, 7);
    const addressMark = markOf('http://127.0.0.1:1/v1');
    await evolve(1, { addressMark });
    await expect(evolve(0)).rejects.toThrow('give --base-url again');

    save({ roles: {} });
    await expect(evolve(0)).rejects.toThrow(`the generator was ${MAKER} and is now demo`);

    studio.ledger.runs.setFlags(1, { roles: { generator: 'openai:gpt-5.5' } });
    await expect(evolve(0)).rejects.toThrow('--generator openai:gpt-5.5. That would send work to OpenAI');
    expect(server.heard).toHaveLength(7);
    expect(studio.ledger.trials.ofRun(1).map((trial) => trial.status)).toEqual(['open']);
  });

  test.each([
    ['calibrate', { pairs: 6 }, {}, 5],
    ['make', { brief: 'A bakery' }, { brief: 'A bakery' }, 1],
  ])(
    'is the same run when it is a %s, asked for again without its flags',
    async (kind, request, again, stopAt) => {
      const { studio } = await open({}, stopAt);
      const first = await run(studio, kind, request, {
        overrides: { roles: ROLES, limits: { usd: stopAt } },
      });
      const second = await run(studio, kind, again, { keepsFlags: true });
      expect([first.status, second.id]).toEqual(['stopped', first.id]);
      expect(second.message).toContain(`cap of $${stopAt}.00`);
      expect(server.heard).toHaveLength(stopAt);
    },
  );
});

describe('the cap on time', () => {
  test.each([
    ['a break', { status: 429, message: 'Slow down', headers: { 'retry-after': '72000' } }],
    ['a usage limit', { status: 429, message: 'You have hit your usage limit' }],
  ])('pauses at once for %s that would end past it', async (_wait, response) => {
    const { studio, evolve } = await open({ roles: ROLES, limits: { minutes: 5 } });
    server.respond = () => response;
    expect((await evolve(0)).message).toMatch(/The wait is until .* past its cap of 5 minutes/);
    expect(server.heard).toHaveLength(1);
    expect(studio.ledger.journal.latest('notice', 1)).toEqual([]);
  });

  test('ends a call in flight', async () => {
    const { evolve } = await open({ roles: ROLES, limits: { minutes: 0.01 } });
    server.respond = () => ({ hangs: true });
    expect((await evolve(0)).message).toContain('reached its cap of 0.01 minutes');
  });
});

describe('the cap on money', () => {
  test('stands beside other caps, and counts every alias of a program', async () => {
    const { providers } = await open();
    const aliases = ['fable', 'opus', 'opusplan', 'sonnet', 'sonnet[1m]', 'haiku'].map(
      (name) => `claude:${name}`,
    );
    for (const choice of [...aliases, 'gemini:pro', 'gemini:auto', 'gemini:flash', 'gemini:flash-lite']) {
      const set = { usd: null, generations: 7, minutes: 600 };
      expect(capsInForce(set, [await providers.terms(choice)], 0), choice).toEqual({ ...set, usd: 50 });
    }
    const usage = { inputTokens: 0, outputTokens: 1000 };
    const { cost } = await providers.terms('gemini:pro');
    const listed = (await providers.terms('google:gemini-2.5-pro')).cost(usage);
    expect(listed).toBeLessThan(0.012);
    expect([cost(usage), cost({ ...usage, servedBy: 'gemini-2.5-pro' })]).toEqual([0.012, listed]);
  });

  test('holds room for a program that writes past its limit, and for a server once it has', async () => {
    expect(dearestUsage('claude', 10, 1000)).toEqual({ inputTokens: 6010, outputTokens: 4000 });
    expect(dearestUsage('codex', 10, 1000).outputTokens).toBe(128_000);
    const { evolve } = await open({ roles: ROLES, limits: { usd: 8 } });
    server.respond = () => ({ text: PAGE, tokens: { input: 0, output: 3000 } });
    expect((await evolve(0)).message).toContain('$6.00 is spent, and the next call could cost $3.00');
  });
});

describe('the time that a run should take', () => {
  test('on built-in roles is that of the ideas left, at the pace of earlier runs', async () => {
    const studio = await openLaboratory(scratchWorkspace());
    onTestFinished(() => studio.close());
    const estimate = async () => (await previewRun(studio, {}, 10_000)).estimate;
    const { generations, minutes, warnings } = await estimate();
    expect(generations.high).toBeLessThan(500);
    expect(minutes.high).toBeCloseTo((generations.high * 0.55) / 60);
    expect(warnings).toEqual([expect.stringContaining('ideas left')]);

    await run(studio, 'evolve', { iterations: 0 });
    studio.ledger.db.run('UPDATE runs SET activeMs = ?', 60_000 * studio.ledger.pages.generations());
    const measured = await estimate();
    expect(measured.minutes).toEqual(measured.generations);
  });

  test("on a local model comes from its first call, and adds up the roles' turns", async () => {
    const { studio, providers } = await open();
    const choice = 'ollama:small';
    const config = configSchema.parse({ roles: { generator: choice, content: choice } });
    const models = new Map([[choice, await providers.terms(choice)]]);
    const { calls } = studio.ledger;
    const id = calls.begin({
      account: 'a',
      role: 'generator',
      choice,
      billing: 'local',
      maxTokens: 9000,
      usd: 0,
    });
    // A token a second, at which a content check takes 400 seconds.
    calls.settle(id, { status: 'answered', inputTokens: 0, outputTokens: 600, ms: 600_000 });
    const { minutes } = new Forecast(config, models, studio.ledger).ofPages(6);
    expect(minutes.high).toBeCloseTo((6 * (600 + 400 + 0.55)) / 60);
  });

  test('is told before the first page, and falls once a faster call is measured', async () => {
    const { studio, evolve } = await open({ roles: ROLES, pageTokens: 32_000 });
    const left: number[] = [];
    server.respond = () => {
      left.push(status(studio).run.msLeft);
      return ANSWER;
    };
    await evolve(0);
    expect(left[0]).toBeGreaterThan(60_000);
    expect(left[1]).toBeLessThan(left[0]);
    expect(status(studio).run.msLeft).toBeNull();
  });
});
