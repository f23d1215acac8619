import { Fault, InputError } from '../../contract/errors.ts';
import {
  isLocal,
  isOwn,
  isProgram,
  PROVIDERS,
  type ProgramName,
  type ProviderName,
} from '../../contract/providers.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import type { RoleName } from '../../contract/roles.ts';
import type { Connection } from './connection.ts';
import { type FailureKind, ProviderFailure } from './failure.ts';

const MAX_QUOTE_CHARS = 300;
/** Anything shorter is a placeholder, and hiding it would only garble the message. */
const SHORTEST_KEY = 6;

const SIGN_IN: Partial<Record<ProviderName, string>> = {
  claude: 'Run `claude auth login`, or check ANTHROPIC_API_KEY if it is set.',
  codex: 'Run `codex login`, or check OPENAI_API_KEY.',
  pi: "Run `pi` and enter /login, or check that provider's key.",
};

const PACKAGES: Record<ProgramName, string> = {
  claude: '@anthropic-ai/claude-code',
  codex: '@openai/codex',
  gemini: '@google/gemini-cli',
  pi: '@earendil-works/pi-coding-agent',
};

export function installRemedy(program: ProgramName): string {
  return `Install it with \`npm install -g ${PACKAGES[program]}\`, or give its path in Settings › Models.`;
}

export function keyRemedy(provider: ProviderName): string {
  const { keyVariable } = PROVIDERS[provider];
  return (
    SIGN_IN[provider] ??
    `Copy a valid API key from your account there, and paste it in Settings › Models.${keyVariable ? onCommandLine(`set ${keyVariable}`) : ''}`
  );
}

const MORE_CONTEXT: Partial<Record<ProviderName, string>> = {
  ollama: 'Ollama already gave it all that it can hold, so choose a model with a longer context.',
  lmstudio: 'Load the model again in LM Studio with a longer context length, such as 40,000 tokens.',
  llamacpp:
    'Start llama-server again with a longer context, such as `-c 40000`, or choose a model that has one.',
  compatible:
    'Give its server a longer context, or choose another model. For Ollama, write ollama:MODEL, and Cultivar sets that.',
};

export function contextRemedy(provider: ProviderName): string {
  return MORE_CONTEXT[provider] ?? 'Choose a model with a longer context.';
}

export function requireSight({ choice, provider, seesImages }: Connection): void {
  if (!seesImages)
    throw new InputError(`${choice} cannot see images, so it cannot be the judge. ${sightRemedy(provider)}`);
}

export function sightRemedy(provider: ProviderName): string {
  return provider === 'llamacpp'
    ? 'Start llama-server with the model’s `--mmproj` file if it has one, or choose another judge.'
    : 'Choose a judge that can, or the built-in one.';
}

function modelRemedy(provider: ProviderName, model: string): string {
  if (provider === 'ollama') return `Download it in Settings › Models, or with \`ollama pull ${model}\`.`;
  const address = isProgram(provider)
    ? ''
    : ' If that fails too, check the address, which usually ends in /v1.';
  return `Choose another in Settings › Models.${address}${onCommandLine(`\`cultivar models ${provider}\` lists them`)}`;
}

export function cutOffRemedy(role: RoleName, provider: ProviderName): string {
  const { takesTokenLimit } = PROVIDERS[provider];
  return role === 'generator' && takesTokenLimit
    ? 'Raise the token limit for a page in Settings › Budget (pageTokens in cultivar.json), or resume to try again.'
    : 'Resume to try again, or choose a model that can write more.';
}

/** A provider's words, fit for the ledger: servers echo keys, and some answer with a whole page. */
export function quotable(message: string, secrets: readonly (string | null | undefined)[]): string {
  let text = message;
  for (const secret of secrets) {
    if (secret && secret.length >= SHORTEST_KEY) text = text.replaceAll(secret, '[key]');
  }
  text = text.replace(/\s+/g, ' ').trim();
  return text.length > MAX_QUOTE_CHARS ? `${text.slice(0, MAX_QUOTE_CHARS)}…` : text;
}

/** Its words have been made fit for the ledger already. */
function ownFault(provider: ProviderName, kind: FailureKind, said: string): Fault {
  const fault = (what: string, remedy: string): Fault =>
    new Fault(`${PROVIDERS[provider].label} ${what}.`, remedy, { cause: new ProviderFailure(kind, what) });
  if (kind === 'timeout')
    return fault(`ran out of time (${said})`, 'Give it more time in Settings › Models, then resume.');
  if (kind === 'key') return fault(`did not accept your key (${said})`, keyRemedy(provider));
  if (kind === 'unreachable') return fault(`cannot be reached (${said})`, 'Start it, then resume.');
  const isLost = provider === 'command' && /not found|no such file|cannot find|can't open/i.test(said);
  const hint = isLost ? 'It runs in an empty folder, so name its files by their full paths. ' : '';
  return fault(`failed (${said})`, `${hint}That counts against no prompt. Mend it, then resume.`);
}

/** What to tell the user when a failure cannot be retried, or has been retried enough. */
export function faultOf(
  { provider, model, access }: Pick<Connection, 'provider' | 'model' | 'access'>,
  { kind, message }: ProviderFailure,
): Fault {
  const { label } = PROVIDERS[provider];
  if (isOwn(provider)) return ownFault(provider, kind, message);
  // The message goes into the ledger, which may be shared.
  const said = access.url ? message.replaceAll(new URL(access.url).host, '[its address]') : message;
  const fault = (what: string, remedy: string): Fault =>
    new Fault(`${what} (${quotable(said, [access.key])}).`, remedy, {
      cause: new ProviderFailure(kind, what),
    });
  switch (kind) {
    case 'key':
      return fault(`${label} did not accept your key or login`, keyRemedy(provider));
    case 'credit':
      return fault(`Your credit with ${label} is spent`, 'Add credit or raise the limit there, then resume.');
    case 'usage-limit':
      return fault(`Your usage limit with ${label} is reached`, 'Try again when it resets.');
    case 'model':
      return fault(`${label} does not serve the model "${model}"`, modelRemedy(provider, model));
    case 'images':
      return fault(`${model} cannot see images`, sightRemedy(provider));
    case 'tools':
      return fault(`${model} cannot use tools`, 'Choose an agent that can.');
    case 'context':
      return fault(`The request is longer than ${model} can read`, contextRemedy(provider));
    case 'memory':
      return fault(
        `${label} has too little memory for ${model}`,
        'Close other programs, choose a smaller model, or lower the token limit for a page in Settings › Budget.',
      );
    case 'request':
      return fault(
        `${label} turned the request down`,
        'Choose another model, or lower the token limit for a page.',
      );
    case 'timeout':
      return fault(`${label} keeps timing out`, 'Resume later, or give it more time in Settings › Models.');
    case 'unreachable':
      return fault(
        `${label} cannot be reached`,
        isLocal(provider)
          ? 'Start its server, or correct its address in Settings › Models.'
          : 'Check your network and the address, then resume.',
      );
    case 'crash':
      return fault(
        `${label} ended without an answer`,
        isProgram(provider) ? `It may be out of date. ${installRemedy(provider)}` : 'Resume to try again.',
      );
    case 'passing':
      return fault(`${label} keeps failing`, 'Resume when it has recovered. Nothing is lost.');
  }
}
