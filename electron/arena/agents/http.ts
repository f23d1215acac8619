import { type ModelMessage, streamText, type ToolResultPart, type ToolSet } from 'ai';
import { apiFailure } from '../../providers/api/api-failure.ts';
import { languageModel } from '../../providers/api/language-model.ts';
import { usageOf } from '../../providers/api/send.ts';
import type { Budget } from '../../providers/budget.ts';
import type { Connection, Reply } from '../../providers/connection.ts';
import { CHARS_PER_TOKEN, dispatch } from '../../providers/dispatch.ts';
import { ProviderFailure } from '../../providers/failure.ts';
import type { Agent } from './agent.ts';
import { FILE_TOOLS, runTool } from './file-tools.ts';

const MAX_TURNS = 40;
const MAX_TOKENS = 16_000;
const USUAL_TOKENS = 2000;
const CUT_OFF = 'That answer was cut off. Go on, in smaller edits.';

/** Without `execute`, so that the SDK ends each turn and every one passes the caps. */
const TOOLS: ToolSet = Object.fromEntries(
  Object.entries(FILE_TOOLS).map(([name, { description, inputSchema }]) => [
    name,
    { description, inputSchema },
  ]),
);

interface Turn extends Reply {
  said: ModelMessage[];
  calls: { toolCallId: string; toolName: string; input: unknown }[];
}

/** A model behind an HTTP API, with file tools that reach only the worktree. */
export function httpAgent(connection: Connection, budget: Budget): Agent {
  return {
    name: connection.choice,
    canRepair: true,
    async work({ folder, prompt, signal }) {
      const messages: ModelMessage[] = [{ role: 'user', content: prompt }];
      for (let turns = 0; turns < MAX_TURNS; turns++) {
        const usual = {
          inputTokens: JSON.stringify(messages).length / CHARS_PER_TOKEN,
          outputTokens: USUAL_TOKENS,
        };
        const attempt = (stop: AbortSignal): Promise<Turn> => takeTurn(connection, messages, stop);
        const { said, calls, ending } = (await dispatch(
          { role: 'agent', connection, budget, usual, maxTokens: MAX_TOKENS, attempt },
          { signal, hold: signal },
        )) as Turn;
        if (calls.length === 0 && ending !== 'cut-off') return;
        const results: ToolResultPart[] = [];
        for (const { toolCallId, toolName, input } of calls) {
          results.push({
            type: 'tool-result',
            toolCallId,
            toolName,
            output: { type: 'text', value: await runTool(toolName, input, folder) },
          });
        }
        messages.push(
          ...said,
          results.length > 0 ? { role: 'tool', content: results } : { role: 'user', content: CUT_OFF },
        );
      }
    },
  };
}

async function takeTurn(
  { provider, model, access }: Connection,
  messages: ModelMessage[],
  abortSignal: AbortSignal,
): Promise<Turn> {
  try {
    const result = streamText({
      model: await languageModel(provider, model, access),
      ...{ messages, tools: TOOLS, abortSignal, maxOutputTokens: MAX_TOKENS, maxRetries: 0 },
      providerOptions: { openai: { store: false } },
      onError: () => {},
    });
    for await (const part of result.fullStream) if (part.type === 'error') throw part.error;
    const [step] = await result.steps;
    if (!step || (step.finishReason === 'other' && !step.rawFinishReason))
      throw new ProviderFailure('passing', 'the answer broke off', { brokeOff: true });
    return {
      text: step.text,
      ending: step.finishReason === 'length' ? 'cut-off' : 'complete',
      servedBy: step.response.modelId,
      usage: usageOf(step.usage),
      said: step.response.messages.filter(({ role }) => role === 'assistant'),
      calls: step.toolCalls,
    };
  } catch (error) {
    throw apiFailure(error);
  }
}
