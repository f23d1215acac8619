import type { Briefing } from '../grow/briefing.ts';

export interface Task {
  /** The child's name. */
  name: string;
  /** The worktree, which is all that the agent may touch. */
  folder: string;
  /** The briefing and the instructions as one text, for a model. */
  prompt: string;
  briefing: Briefing;
  /** Puts the worktree back as this task found it, for a call that is sent again. */
  reset(): Promise<void>;
  signal: AbortSignal;
}

export interface Agent {
  /** `builtin` or `PROVIDER:MODEL`. */
  name: string;
  /** Whether a second go with the review's findings could do better. */
  canRepair: boolean;
  /** Writes `plan.md` and edits the worktree. A provider's trouble is thrown as a `Fault`. */
  work(task: Task): Promise<void>;
}

/** The agent has nothing to offer this build. The attempt fails, with this as its reason. */
export class Declined extends Error {}
