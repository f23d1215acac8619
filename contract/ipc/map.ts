import type { z } from 'zod';
import type { CommandId } from '../commands.ts';
import type { EventType } from '../events.ts';
import { arenaChannels, arenaDesktopChannels } from './arena.ts';
import type { OutputOf } from './channel.ts';
import { comparisonChannels } from './comparison.ts';
import { desktopChannels } from './desktop.ts';
import { experimentChannels } from './experiment.ts';
import { feedbackChannels } from './feedback.ts';
import { modelChannels } from './models.ts';
import { proofChannels } from './proof.ts';
import { settingsChannels } from './settings.ts';
import { takeawayChannels } from './takeaway.ts';
import { teachingChannels } from './teaching.ts';

/** All IPC. Both sides derive their signatures from this. */
export const channels = {
  ...experimentChannels,
  ...feedbackChannels,
  ...settingsChannels,
  ...proofChannels,
  ...modelChannels,
  ...arenaChannels,
  ...teachingChannels,
  ...desktopChannels,
  ...takeawayChannels,
  ...comparisonChannels,
  ...arenaDesktopChannels,
};

export type ChannelName = keyof typeof channels;
export type Input<Name extends ChannelName> = z.input<(typeof channels)[Name]['input']>;
export type Output<Name extends ChannelName> = OutputOf<(typeof channels)[Name]>;

export type IpcResult = { ok: true; value: unknown } | { ok: false; message: string };

/** What the main process sends unasked. */
export type Push =
  | { kind: 'changed'; events: EventType[] }
  | { kind: 'workspace-switched' }
  | { kind: 'progress'; done: number }
  | { kind: 'menu'; command: CommandId };

/** All that the renderer can reach. */
export interface Bridge {
  invoke(name: ChannelName, input: unknown): Promise<IpcResult>;
  /** A ticket for a `File` that the user dropped or picked, which stands for its path. Null if it is on no disk. */
  ticketFor(file: object): Promise<string | null>;
  listen(listener: (push: Push) => void): () => void;
}
