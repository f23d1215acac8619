import { nameAt } from '../../contract/config.ts';
import { Fault } from '../../contract/errors.ts';
import { isLocal, PROVIDERS } from '../../contract/providers.ts';
import type { Call, RoleName } from '../../contract/roles.ts';
import { ROLE_LABELS } from '../../contract/spending-words.ts';
import { shortHash } from '../base/hash.ts';
import type { ApiRequest, Turn } from './api/exchange.ts';
import type { Budget } from './budget.ts';
import type { Connection, Prompt, Reply } from './connection.ts';
import { dispatch } from './dispatch.ts';
import { ProviderFailure } from './failure.ts';
import { endsInLoop } from './looping.ts';
import { contextRemedy, cutOffRemedy, quotable } from './remedies.ts';
import { CHARS_PER_TOKEN, PICTURE_TOKENS } from './tokens.ts';
import { converse, type Tools } from './tool-loop.ts';
import { typicalCall } from './typical.ts';

/** An answer that cannot be used, and is asked for again. The message says why, to the model and the user. */
export class Unreadable extends Error {}

export interface Question<T> extends Prompt {
  read(reply: Reply): T;
  /** For a provider that does not report it. */
  looksCutOff?(text: string): boolean;
}

export interface ToolUse {
  tools: Tools;
  maxTurns: number;
  /** Called before the tools run for the last time. */
  warn(): void;
}

/** A question, or with `history`, one turn of a conversation that began with it. */
type Request = Omit<Question<unknown>, 'read'> & { history?: Pick<ApiRequest, 'messages' | 'tools'> };

const READINGS = 4;
const ABOUT_TOOLS = /\btools?\b|tool.(use|call|choice)|function.call/i;

/** One model in one role. It never pays twice for one answer, and never falls back on another model. */
export class Model {
  readonly connection: Connection;
  /** With its effort, if one is set. */
  readonly name: string;
  readonly #role: RoleName;
  readonly #budget: () => Budget;
  readonly #once: boolean;
  #hasRaised = false;
  #refusesTools = false;
  readonly #told = new Set<string>();

  /** Roles are made before their run exists, so the budget is asked for at each call. With `once`, a failure is not retried. */
  constructor(role: RoleName, connection: Connection, budget: () => Budget, once = false) {
    this.#once = once;
    this.connection = connection;
    this.name = nameAt(connection);
    this.#role = role;
    this.#budget = budget;
  }

  async ask<T>(question: Question<T>, call: Call): Promise<T> {
    const { access } = this.connection;
    const { calls } = this.#budget().terms;
    const key = this.#keyOf(question, call);
    let asked = question;
    for (let reading = 1; ; reading++) {
      const reply = calls.answer<Reply>(key) ?? (await this.#whole(asked, key, call));
      try {
        return question.read(reply);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        calls.discardAnswer(key);
        const why = quotable(error.message, [access.key]);
        if (reading === READINGS) {
          throw new Fault(
            `${this.#name} gave ${READINGS} answers in a row that could not be used. ${why}`,
            'Try again, or choose a more capable model.',
          );
        }
        asked = { ...question, text: `${question.text}\n\nAn earlier answer could not be used. ${why}` };
      }
    }
  }

  /**
   * Asks a question that the model may use tools to answer. Each turn is stored as it arrives, so the tools must
   * give the same results again. `no-tools` is from a model that cannot use any, and has cost nothing.
   */
  async askWithTools<T>(
    question: Question<T>,
    { tools, maxTurns, warn }: ToolUse,
    call: Call,
  ): Promise<T | 'no-tools' | 'out-of-turns'> {
    if (!this.connection.chat || this.#refusesTools) return 'no-tools';
    const { calls } = this.#budget().terms;
    let turns = 0;
    try {
      const last = await converse({
        prompt: question.text,
        tools,
        maxTurns,
        turn: async (history, number) => {
          turns = number;
          if (number === maxTurns - 1) warn();
          const key = `${this.#keyOf(question, call)}/turn-${number}`;
          return (
            calls.answer<Turn>(key) ?? ((await this.#whole({ ...question, history }, key, call)) as Turn)
          );
        },
      });
      return last ? question.read(last) : 'out-of-turns';
    } catch (error) {
      // A server does not always say beforehand that a model has no tools.
      const isRefusal = error instanceof Fault && error.cause instanceof ProviderFailure;
      if (turns > 1 || !isRefusal || !ABOUT_TOOLS.test(error.message)) throw error;
      this.#refusesTools = true;
      return 'no-tools';
    }
  }

  /** Tells the user something about this model, which follows its name. */
  tellOnce(topic: string, news: string): void {
    if (!this.#told.has(topic)) this.#budget().terms.tell(`${this.#name} ${news}`);
    this.#told.add(topic);
  }

  #keyOf({ system, text }: Prompt, call: Call): string {
    return `${call.key}/${shortHash(JSON.stringify([this.name, system, text]))}`;
  }

  get #name(): string {
    return `The ${ROLE_LABELS[this.#role].toLowerCase()} (${this.connection.choice})`;
  }

  /** Once one answer has been cut off, every later call gets the raised limit, whichever side it is for. */
  async #whole(question: Request, key: string, call: Call): Promise<Reply> {
    const { calls, tell } = this.#budget().terms;
    const { provider } = this.connection;
    const { takesTokenLimit } = PROVIDERS[provider];
    const raised = takesTokenLimit ? 2 * question.maxTokens : question.maxTokens;
    const limit = takesTokenLimit ? `a limit of ${raised.toLocaleString('en')} tokens` : 'its own limit';
    if (!takesTokenLimit || !calls.wasCutOffAt(this.#role, this.name, question.maxTokens)) {
      const reply = await this.#send(question, key, call);
      if (reply.ending !== 'cut-off') return reply;
      if (takesTokenLimit && !this.#hasRaised && !this.#filledContext(reply, question.maxTokens))
        tell(`${this.#name} was cut off, so both sides now have ${limit}.`);
      this.#hasRaised = true;
    }
    const reply = await this.#send({ ...question, maxTokens: raised }, key, call);
    if (reply.ending !== 'cut-off') return reply;
    const [where, remedy] = this.#filledContext(reply, raised)
      ? ['the end of its context', contextRemedy(provider)]
      : [limit, cutOffRemedy(this.#role, provider)];
    throw new Fault(`${this.#name} was cut off again, at ${where}. That counts against no prompt.`, remedy);
  }

  /** A local server that stops well short of the limit has run out of context, and a higher limit is no help. */
  #filledContext({ usage }: Reply, maxTokens: number): boolean {
    return isLocal(this.connection.provider) && usage !== null && usage.outputTokens < 0.95 * maxTokens;
  }

  #send(question: Request, answerKey: string, call: Call): Promise<Reply> {
    const { connection } = this;
    const { system, text, pictures = [], maxTokens, looksCutOff, history } = question;
    const { chat, effort } = connection;
    const [role, budget] = [this.#role, this.#budget()];
    const chars = system.length + (history ? JSON.stringify(history.messages) : text).length;
    const inputTokens = chars / CHARS_PER_TOKEN.usual + pictures.length * PICTURE_TOKENS.most;
    const { outputTokens } = typicalCall(budget.terms.calls, role, this.name);
    const attempt = async (signal: AbortSignal, heard: () => void): Promise<Reply> => {
      const reply: Reply = await (history && chat
        ? chat.turn({ system, ...history, maxTokens, effort }, signal, heard)
        : connection.send(question, signal, heard));
      if (reply.ending === 'unknown' && looksCutOff?.(reply.text)) return { ...reply, ending: 'cut-off' };
      // More room would not end a loop, and numbers that count up in one do not make it new.
      if (reply.ending === 'cut-off' && endsInLoop(reply.text.replace(/\d+/g, '0')))
        return { ...reply, ending: 'looped' };
      // Silence with no reason given is the provider's fault, and must not become a failed page.
      const isSilent = reply.text.trim() === '' && !reply.calls?.length;
      if (isSilent && (reply.ending === 'complete' || reply.ending === 'unknown')) {
        throw new ProviderFailure('passing', 'the answer was empty', { brokeOff: true });
      }
      return reply;
    };
    const usual = { inputTokens, outputTokens: Math.min(outputTokens, maxTokens) };
    return dispatch(
      { role, connection, budget, usual, maxTokens, answerKey, attempt, once: this.#once },
      call,
    );
  }
}
