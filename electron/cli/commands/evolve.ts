import { InvalidArgumentError } from 'commander';
import {
  AGENT_WARNING,
  CALLSIGN,
  CALLSIGN_RULE,
  describeGrown,
  type Grown,
  LAMBDAS,
} from '../../../contract/arena.ts';
import { BUILTIN } from '../../../contract/config.ts';
import { InputError } from '../../../contract/errors.ts';
import { growthSchema } from '../../../contract/ipc/arena.ts';
import { validate } from '../../workspace/files.ts';
import { askTheRest, type EvolveFlags } from '../evolve-questions.ts';
import { openArena } from '../open-arena.ts';
import { type AddCommand, EXIT, type ExitCode, type Session } from '../session.ts';
import { terminalInput } from '../terminal.ts';

export const addCommands: AddCommand = (program, act) => {
  program
    .command('evolve')
    .description('have an agent grow the arena’s tree; asks for whatever the flags leave open')
    .option('--repo <path|url>', 'the repository (default: the arena’s)')
    .option('--provider <agent>', 'builtin, claude, codex, gemini, pi, or PROVIDER:MODEL (default: builtin)')
    .option('--callsign <name>', 'ends each child’s name: 1 to 10 lowercase letters or digits', callsign)
    .option('--parent <revision>', 'auto, or a branch, remote-tracking branch or commit')
    .option(
      '--lambda <preset|number>',
      `how closely auto keeps to the best: ${Object.keys(LAMBDAS).join(', ')}`,
      lambda,
    )
    .option('--root <name>', 'grow only this game')
    .option('--goal <text>', 'your own direction for the agent')
    .option('--once', 'one iteration, instead of running continuously')
    .option('-y, --yes', 'accept the warning, and take the default for every other question')
    .option('--auto-pr', 'push each child and open a GitHub pull request; needs GITHUB_TOKEN')
    .option('--dangerous-public-feedback', 'show the agent other people’s text without your approval')
    .option('--website-base-url <url>', 'take rankings and feedback from another host', website)
    .action(act(evolve));
};

function callsign(text: string): string {
  if (CALLSIGN.test(text)) return text;
  throw new InvalidArgumentError(CALLSIGN_RULE);
}

function website(text: string): string {
  if (growthSchema.shape.website.safeParse(text).success) return text;
  throw new InvalidArgumentError('Expected an address that starts with https:// or http://.');
}

function lambda(text: string): number {
  if (Object.hasOwn(LAMBDAS, text)) return LAMBDAS[text as keyof typeof LAMBDAS];
  if (/^\d*\.?\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError(`Expected ${Object.keys(LAMBDAS).join(', ')}, or a number such as 0.75.`);
}

async function evolve(session: Session, given: EvolveFlags): Promise<ExitCode> {
  const { output, overrides, signal } = session;
  const keyboard = given.yes ? null : terminalInput();
  if (!given.yes && !keyboard)
    throw new InputError(`${AGENT_WARNING} There is no terminal to ask in, so pass --yes to accept that.`);
  // The guided set-up opens the repository itself, once the warning is accepted.
  const arenaSession = await openArena(session, { repo: given.yes ? given.repo : undefined, create: true });
  const flags = keyboard ? await askTheRest(arenaSession, given, keyboard, signal) : given;
  if (!flags) return EXIT.ok;
  const {
    provider: agent = BUILTIN,
    dangerousPublicFeedback: publicFeedback,
    websiteBaseUrl: website,
  } = flags;
  const parent = flags.parent === 'auto' ? null : flags.parent;
  const request = validate(growthSchema, { ...flags, agent, parent, publicFeedback, website }, 'evolve');

  const grown: Grown[] = [];
  const onGrown = (each: Grown): void => {
    if (request.once) grown.push(each);
    else output.result(each, () => describeGrown(each));
  };
  const { runner } = await session.studio();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => void runner.stopGrowing());
  try {
    await runner.grow({ arena: arenaSession.arena, request, overrides, tell: output.progress, onGrown });
  } catch (error) {
    // An interrupt is how a continuous run is meant to end.
    if (request.once || !signal.aborted) throw error;
  } finally {
    // One result, even when a lone root got two children.
    const [first, sibling] = grown;
    if (first) output.result({ ...first, sibling }, () => grown.map(describeGrown).join('\n'));
  }
  return grown.every(({ branch }) => branch) ? EXIT.ok : EXIT.failedCheck;
}
