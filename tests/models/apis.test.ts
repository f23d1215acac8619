import * as fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseChoice } from '../../contract/providers.ts';
import { httpAgent } from '../../electron/arena/agents/http.ts';
import { Exchange } from '../../electron/providers/api/exchange.ts';
import { openApi } from '../../electron/providers/api/send.ts';
import { failureFrom, nextPacificMidnight } from '../../electron/providers/failure.ts';
import { hostFor, judgedPage, rigFor } from '../support/models/rig.ts';
import { startModelServer } from '../support/models/server.ts';
import { scratchFolder } from '../support/scratch.ts';

// The complaints are in the vendors' own words.

const DONE = { text: 'Done.' };
const LIST = { call: { name: 'list_files', input: {} } };
const SCHEMA = { type: 'object', properties: {}, additionalProperties: false };
const server = await startModelServer(() => DONE);
afterAll(server.close);
beforeEach(() => {
  Object.assign(server, { respond: () => DONE, heard: [], routes: {} });
});

function open(choice = 'compatible:stand-in') {
  const { provider, model } = parseChoice(choice);
  const opening = openApi(provider, model, { key: 'dummy', url: `${server.url}/v1` });
  return async (prompt = {}) =>
    (await opening).send(
      { system: 'Rules.', text: 'Go.', maxTokens: 32_000, ...prompt },
      new AbortController().signal,
      () => {},
    );
}

async function runAgent(choice = 'compatible:stand-in', config = {}) {
  const host = await hostFor(server.url);
  (await host.providers()).settings.changeProvider(parseChoice(choice).provider, {
    url: `${server.url}/v1`,
  });
  const { roleFactory, calls } = await rigFor(host, choice, config);
  const agent = await httpAgent(await roleFactory.connect(choice, 'agent'), roleFactory.budget);
  await agent.work({ folder: scratchFolder(), prompt: 'Improve it.', signal: new AbortController().signal });
  return calls.byRole('test')[0];
}

const refusal = (message: string) => ({ status: 400, message });
const delta = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const ended = (usage, rest = {}) => ({
  events: [{ ...delta({ content: 'Done.' }, 'stop'), usage, ...rest }],
});
const inTurn = (...answers) => {
  server.respond = () => answers[server.heard.length - 1] ?? DONE;
};
const limits = () => server.heard.map(({ maxTokens }) => maxTokens);

describe('the bill', () => {
  const usage = { prompt_tokens: 100, completion_tokens: 50, total_tokens: 5150 };

  test('has thinking that is counted only in the total, once, for a role and an agent', async () => {
    server.respond = () => ended(usage);
    expect((await open()()).usage).toMatchObject({ inputTokens: 100, outputTokens: 5050 });
    expect((await runAgent()).outputTokens).toBe(5050);
    const completion_tokens_details = { reasoning_tokens: 5000 };
    server.respond = () => ended({ ...usage, completion_tokens: 5050, completion_tokens_details });
    expect((await open()()).usage.outputTokens).toBe(5050);
  });

  test.each([
    [{ cost: 0.5, cost_details: { upstream_inference_cost: 0.5 } }, 0.5],
    [{ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 5 } }, 5.25],
    [{ cost_in_usd_ticks: 2e10 }, 2],
    [{ cost: -1, cost_details: null }, undefined],
  ])("is the provider's own, where it gives one: %j", async (cost, usd) => {
    server.respond = () => ended({ ...usage, ...cost });
    expect((await open('openrouter:x/y')()).usd).toBe(usd);
    if (usd) expect((await runAgent('openrouter:x/y')).usd).toBe(usd);
  });
});

describe('the limit on an answer', () => {
  test('goes by the name that the server wants, for a role and an agent', async () => {
    const message =
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
    server.respond = ({ body }) => (body.max_tokens ? refusal(message) : DONE);
    const ask = open();
    await ask();
    await ask();
    await runAgent();
    const sent = server.heard.map(({ body }) => body.max_completion_tokens);
    expect(sent).toEqual([undefined, 32_000, 32_000, undefined, 16_000]);
  });

  test.each([
    'max_tokens is too large: 32000. This model supports at most 8192 completion tokens, whereas you provided 32000.',
    'max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens for this model',
    'Invalid max_tokens value, the valid range of max_tokens is [1, 8192]',
    '`max_tokens` must be less than or equal to `8192`',
  ])('is lowered for good: %s', async (message) => {
    inTurn(refusal(message));
    const ask = open();
    await ask();
    await ask();
    expect(limits()).toEqual([32_000, 8192, 8192]);
  });

  test.each([
    "'max_tokens' or 'max_completion_tokens' is too large: 32000. This model's maximum context length is 32768 tokens and your request has 2768 input tokens (32000 > 32768 - 2768).",
    "This model's maximum context length is 32768 tokens. However, you requested 34768 tokens (2768 in the messages, 32000 in the completion).",
    "This endpoint's maximum context length is 32768 tokens. However, you requested about 34768 tokens (768 of text input, 2000 of image input, 32000 in the output).",
    'input length and `max_tokens` exceed context limit: 2768 + 32000 > 32768, decrease input length or `max_tokens` and try again',
    'Your request exceeded model token limit: 32768 (requested: 34768)',
  ])('is lowered to the room that one request leaves: %s', async (message) => {
    inTurn(refusal(message));
    const ask = open();
    await ask();
    await ask();
    expect(limits()).toEqual([32_000, 30_000, 32_000]);
  });

  test('is never left off or raised, whatever a server says', async () => {
    const complaint = fc.constantFrom(
      ...['max_tokens is too large', 'Unknown field max_tokens', 'max_completion_tokens is not supported'],
      ...['max_tokens must be at most 99999', 'Please reduce the length of the messages or completion'],
      ...['No schema', 'stream_options is not allowed', 'Cannot stream', 'reasoning is mandatory'],
    );
    const choice = fc.constantFrom(
      ...['compatible:a', 'moonshot:kimi-k3', 'openrouter:a/b', 'anthropic:claude-haiku-4-5', 'openai:gpt-5'],
    );
    const complaints = fc.array(complaint, { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(choice, complaints, async (choice, said) => {
      server.heard = [];
      server.respond = () => refusal(said[server.heard.length % said.length]);
      await expect(open(choice)({ schema: SCHEMA, effort: 'high' })).rejects.toThrow('400');
      expect(limits().filter((limit) => !(limit > 0 && limit <= 32_000))).toEqual([]);
      expect(server.heard.length).toBeLessThan(16);
    });
    await fc.assert(property, { seed: 11, numRuns: 40 });
  });
});

describe('a request that is too long', () => {
  test.each([
    'prompt is too long: 213462 tokens > 200000 maximum',
    'Your input exceeds the context window of this model.',
    'The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).',
    "This model's maximum context length is 8192 tokens. However, you requested 41000 tokens (9000 in the messages, 32000 in the completion).",
    'request (5567 tokens) exceeds the available context size (4096 tokens), try increasing it',
    'Context size has been exceeded.',
    'the input length exceeds the context length',
    'The number of tokens to keep from the initial prompt is greater than the context length.',
    'Trying to keep the first 15857 tokens when context the overflows.',
  ])('is an overflow, in a status or in a stream: %s', async (message) => {
    for (const answer of [
      refusal(message),
      { status: 400, json: { error: message } },
      { events: [{ error: message }] },
    ]) {
      server.heard = [];
      server.respond = () => answer;
      await expect(open()()).rejects.toMatchObject({
        kind: 'context',
        message: expect.stringContaining(message),
      });
      expect(server.heard).toHaveLength(1);
    }
  });

  test('may not be shortened by OpenRouter or OpenAI', async () => {
    await open('openrouter:a/b')();
    await open('openai:gpt-5')();
    expect(server.heard.map(({ body }) => body.plugins ?? body.truncation)).toEqual([
      [{ id: 'context-compression', enabled: false }],
      'disabled',
    ]);
  });

  test('is an overflow when the server read only a part of it', async () => {
    const text = 'Set the main headline at display size, about four times the body text. '.repeat(370);
    const reading = (prompt_tokens: number) => {
      server.respond = () => ended({ prompt_tokens, completion_tokens: 2 });
      return open()({ text });
    };
    for (const read of [4096, 2050, 700])
      await expect(reading(read)).rejects.toMatchObject({ kind: 'context' });
    // Fifteen tokens a sentence, and a server that does not count.
    for (const read of [5550, 8192, 0]) expect((await reading(read)).text).toBe('Done.');
  });

  test('is an overflow when an Ollama may have dropped a picture', async () => {
    const pictures = [{ name: 'tile', data: (await judgedPage(900, 200)).shots.mobile }];
    server.respond = () =>
      ended({ prompt_tokens: 3900, completion_tokens: 2 }, { system_fingerprint: 'fp_ollama' });
    const within = (context_length: number) => {
      server.routes['/api/ps'] = { models: [{ name: 'stand-in:latest', context_length }] };
      return open()({ pictures });
    };
    await expect(within(4096)).rejects.toThrow('its context of 4,096 tokens');
    expect((await within(32_768)).text).toBe('Done.');
  });
});

describe('a server with ways of its own', () => {
  test("may put a schema's answer among the thoughts, but thinking is never taken for an answer", async () => {
    const thinking = (reasoning_content: string, prompt: object) => {
      server.respond = () => ({ events: [delta({ reasoning_content }, 'stop')] });
      return open('lmstudio:qwen')(prompt);
    };
    expect((await thinking('{"a":1}', { schema: SCHEMA })).text).toBe('{"a":1}');
    expect((await thinking('Perhaps {"a":1}', { schema: SCHEMA })).text).toBe('');
    expect((await thinking('{"a":1}', {})).text).toBe('');
  });

  test('may wrap the real complaint, in a status or in a stream', async () => {
    const raw = JSON.stringify({ error: { message: 'json_schema is not supported' } });
    const error = { code: 400, message: 'Provider returned error', metadata: { raw } };
    for (const answer of [{ status: 400, json: { error } }, { events: [{ error }] }]) {
      server.heard = [];
      server.respond = ({ body }) => (body.response_format ? answer : DONE);
      expect((await open('openrouter:a/b')({ schema: SCHEMA })).text).toBe('Done.');
      server.respond = () => answer;
      await expect(open('openrouter:a/b')()).rejects.toThrow('json_schema is not supported');
    }
  });

  test('may refuse to stream, or to count a stream', async () => {
    const json = { choices: [{ message: { role: 'assistant', content: 'Whole.' }, finish_reason: 'stop' }] };
    server.respond = ({ body }) => (body.stream ? refusal('Streaming is not supported') : { json });
    const ask = open();
    expect([(await ask()).text, (await ask()).text, server.heard.length]).toEqual(['Whole.', 'Whole.', 3]);
    expect((await runAgent()).answers).toBe(1);

    const detail = [{ loc: ['body', 'stream_options'], msg: 'Extra inputs are not permitted' }];
    server.respond = ({ body }) => (body.stream_options ? { status: 422, json: { detail } } : DONE);
    expect((await open()()).text).toBe('Done.');
    expect(server.heard.at(-1).body.stream).toBe(true);
  });

  test('may keep thoughts and streams from an organisation that it has not verified', async () => {
    const content = [{ type: 'output_text', text: 'Whole.', annotations: [] }];
    inTurn(
      refusal('Your organization must be verified to generate reasoning summaries.'),
      refusal('Your organization must be verified to stream this model.'),
      {
        json: { id: 'r', model: 'gpt-5', output: [{ type: 'message', role: 'assistant', id: 'm', content }] },
      },
    );
    expect((await open('openai:gpt-5')({ effort: 'low' })).text).toBe('Whole.');
    expect(server.heard.map(({ body }) => [body.reasoning, body.stream])).toEqual([
      [{ effort: 'low', summary: 'auto' }, true],
      [{ effort: 'low' }, true],
      [{ effort: 'low' }, undefined],
    ]);
  });

  test("waits for Google's daily quota until midnight in California, whatever delay it names", async () => {
    const failure = (quotaId: string) => {
      const details = { details: [{ violations: [{ quotaId }] }, { retryDelay: '34s' }] };
      server.respond = () => ({
        status: 429,
        message: 'Please check your plan and billing details.',
        details,
      });
      return open('google:gemini-2.5-pro')().catch((error) => error);
    };
    const daily = await failure('GenerateRequestsPerDayPerProjectPerModel-FreeTier');
    expect([daily.kind, daily.details.retryAt]).toEqual(['usage-limit', nextPacificMidnight(Date.now())]);
    expect((await failure('GenerateRequestsPerMinutePerProjectPerModel')).kind).toBe('passing');
    // The clocks go forward on this day.
    expect(nextPacificMidnight(Date.parse('2027-03-14T08:30Z'))).toBe(Date.parse('2027-03-15T07:00Z'));
    const none =
      'Quota exceeded for metric: generate_content_free_tier_requests, limit: 0. Please retry in 3s.';
    expect(failureFrom(none, { status: 429 }).kind).toBe('credit');
  });
});

describe('effort', () => {
  const thinkingConfig = (config) => ({ generationConfig: { thinkingConfig: config } });
  test.each([
    ['anthropic:claude-fable-5', 'low', { output_config: { effort: 'low' } }],
    ['anthropic:claude-haiku-4-5', 'high', { max_tokens: 16_000, thinking: { budget_tokens: 9600 } }],
    ['anthropic:claude-haiku-4-5', 'off', { thinking: { type: 'disabled' } }],
    ['openai:gpt-5.6-sol', 'off', { reasoning: { effort: 'none' } }],
    ['google:gemini-3-pro-preview', 'low', thinkingConfig({ thinkingLevel: 'low', includeThoughts: true })],
    ['google:gemini-2.5-flash', 'off', thinkingConfig({ thinkingBudget: 0 })],
    ['moonshot:kimi-k3', 'off', { reasoning_effort: 'low', max_completion_tokens: 16_000 }],
    ['moonshot:kimi-k2.6', 'off', { thinking: { type: 'disabled' } }],
    ['openrouter:a/b', 'medium', { reasoning: { effort: 'medium' } }],
    ['compatible:a', 'high', { reasoning_effort: 'high' }],
    ['lmstudio:a', 'off', { reasoning_effort: 'none' }],
    ['llamacpp:a', 'off', { chat_template_kwargs: { enable_thinking: false } }],
    ['llamacpp:a', 'low', { chat_template_kwargs: { enable_thinking: true, reasoning_effort: 'low' } }],
  ])('reaches %s as its own word for %s, from a role and an agent', async (choice, effort, body) => {
    await open(choice)({ effort, maxTokens: 16_000 });
    await runAgent(choice, { effort: { agent: effort } });
    expect(server.heard).toMatchObject([{ body }, { body }]);
    await open(choice)();
    // Adaptive thinking leaves the amount to the model, and the SDK asks for it where that is the default.
    const unset = JSON.stringify(server.heard[2].body).replace('"thinking":{"type":"adaptive"', '');
    expect(unset).not.toMatch(/effort|thinking(Level|Budget|")/);
  });

  test('is the least that a model allows, is left out where there is none, and is never swapped for another', async () => {
    const sent = async (effort: string, ...complaints: string[]) => {
      server.heard = [];
      inTurn(...complaints.map(refusal));
      await open()({ effort });
      return server.heard.map(({ body }) => body.reasoning_effort);
    };
    expect(await sent('off', 'Reasoning is mandatory for this endpoint.')).toEqual(['none', 'low']);
    expect(await sent('high', 'Unrecognized request argument: reasoning_effort')).toEqual([
      'high',
      undefined,
    ]);
    await expect(sent('medium', 'reasoning_effort must be one of low, high')).rejects.toThrow('one of');
  });
});

describe('an agent', () => {
  test('sends signed thinking back to OpenRouter whole', async () => {
    const text = { type: 'reasoning.text', index: 0 };
    const sealed = { type: 'reasoning.encrypted', index: 0, data: 'c2Vh' };
    const pieces = [
      { ...text, text: 'Look ', signature: '' },
      { ...text, text: 'first.' },
      { ...text, signature: 'c2ln' },
      sealed,
    ];
    const tool_calls = [{ index: 0, id: 'c', function: { name: 'list_files', arguments: '{}' } }];
    inTurn({
      events: [
        ...pieces.map((piece) => delta({ reasoning_details: [piece] })),
        delta({ tool_calls }, 'tool_calls'),
      ],
    });
    await runAgent('openrouter:a/b');
    expect(server.heard[1].body.messages[1].reasoning_details).toEqual([
      { ...text, text: 'Look first.', signature: 'c2ln' },
      sealed,
    ]);
  });

  test('shows life with each piece of its thinking', async () => {
    const { turn } = Exchange.prototype;
    let signs = 0;
    const spy = vi.spyOn(Exchange.prototype, 'turn').mockImplementation(function (request, signal, heard) {
      return turn.call(this, request, signal, () => {
        heard();
        signs++;
      });
    });
    onTestFinished(() => spy.mockRestore());
    async function* events() {
      for (let piece = 0; piece < 5; piece++) {
        const before = signs;
        yield delta({ reasoning_content: 'Hm. ' });
        await vi.waitUntil(() => signs > before, { timeout: 30_000 });
      }
      yield delta({ content: 'Done.' }, 'stop');
    }
    inTurn({ events: events() });
    expect((await runAgent()).answers).toBe(1);
  });
});

test.each(['anthropic:claude-fable-5', 'openrouter:anthropic/claude-fable-5'])(
  "%s is told to cache a role's system prompt, and all of an agent's turns so far",
  async (choice) => {
    inTurn(DONE, LIST);
    await open(choice)({ schema: SCHEMA });
    await runAgent(choice);
    const marks = server.heard.map(({ body }) =>
      [...(body.system ?? []), ...body.messages].map((part) =>
        JSON.stringify(part).includes('cache_control'),
      ),
    );
    expect(marks).toEqual([[true, false], [true], [false, false, true]]);
  },
);
