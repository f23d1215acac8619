import { arenaChannels, arenaDesktopChannels } from '../../contract/ipc/arena.ts';
import type { Channel, Handlers } from '../../contract/ipc/channel.ts';
import { comparisonChannels } from '../../contract/ipc/comparison.ts';
import { desktopChannels } from '../../contract/ipc/desktop.ts';
import { experimentChannels } from '../../contract/ipc/experiment.ts';
import { feedbackChannels } from '../../contract/ipc/feedback.ts';
import type { ChannelName } from '../../contract/ipc/map.ts';
import { modelChannels } from '../../contract/ipc/models.ts';
import { proofChannels } from '../../contract/ipc/proof.ts';
import { settingsChannels } from '../../contract/ipc/settings.ts';
import { takeawayChannels } from '../../contract/ipc/takeaway.ts';
import { teachingChannels } from '../../contract/ipc/teaching.ts';
import { type Desktop, requireStudio } from './desktop.ts';

type Answer = (desktop: Desktop, input: unknown) => Promise<unknown>;

/** Handlers are most of the main process's code, so a group of them is loaded when it is first asked for. */
const ANSWERS: Record<ChannelName, () => Promise<Answer>> = {
  ...group(experimentChannels, requireStudio, () => import('../studio/handlers/experiment.ts')),
  ...group(feedbackChannels, requireStudio, () => import('../studio/handlers/feedback.ts')),
  ...group(settingsChannels, requireStudio, () => import('../studio/handlers/settings.ts')),
  ...group(proofChannels, requireStudio, () => import('../studio/handlers/proof.ts')),
  ...group(modelChannels, requireStudio, () => import('../studio/handlers/models.ts')),
  ...group(arenaChannels, requireStudio, () => import('../studio/handlers/arena.ts')),
  ...group(teachingChannels, requireStudio, () => import('../studio/handlers/teaching.ts')),
  ...group(desktopChannels, itself, () => import('./handlers.ts')),
  ...group(takeawayChannels, itself, () => import('./takeaway.ts')),
  ...group(comparisonChannels, itself, () => import('./comparison.ts')),
  ...group(arenaDesktopChannels, itself, () => import('./arena.ts')),
};

let loading: Promise<unknown> = Promise.resolve();

/** Answers a request that has been checked. None overtakes an earlier one whose handlers are still loading. */
export async function dispatch(desktop: Desktop, name: ChannelName, input: unknown): Promise<unknown> {
  const answer = loading.then(ANSWERS[name]);
  loading = answer.catch(() => {});
  return (await answer)(desktop, input);
}

function group<Channels extends Record<string, Channel>, Host>(
  channels: Channels,
  hostOf: (desktop: Desktop) => Promise<Host>,
  load: () => Promise<{ handlers: Handlers<Channels, Host> }>,
): Record<keyof Channels, () => Promise<Answer>> {
  const answerTo = (name: keyof Channels) => async (): Promise<Answer> => {
    const { handlers } = await load();
    return async (desktop, input) => handlers[name](await hostOf(desktop), input as never);
  };
  return Object.fromEntries(Object.keys(channels).map((name) => [name, answerTo(name)])) as never;
}

async function itself(desktop: Desktop): Promise<Desktop> {
  return desktop;
}
