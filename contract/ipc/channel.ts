import type { z } from 'zod';

/** One request: a schema that the main process checks its input with, and the type of its answer. */
export interface Channel<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  input: Schema;
  /** Never set; it only carries the type. */
  output?: Output;
}

export function takes<Schema extends z.ZodType>(input: Schema): { gives<Output>(): Channel<Schema, Output> } {
  return { gives: () => ({ input }) };
}

export type OutputOf<C> = C extends Channel<z.ZodType, infer Output> ? Output : never;

export type Handlers<Channels extends Record<string, Channel>, Host> = {
  [Name in keyof Channels]: (
    host: Host,
    input: z.output<Channels[Name]['input']>,
  ) => OutputOf<Channels[Name]> | Promise<OutputOf<Channels[Name]>>;
};
