import { z } from 'zod';

export const splitSchema = z.enum(['train', 'holdout']);
export type Split = z.infer<typeof splitSchema>;

export const briefSchema = z.object({
  id: z.string(),
  category: z.string(),
  split: splitSchema,
  prompt: z.string(),
  /** Kept in the file, but left out of every trial. */
  disabled: z.boolean().optional(),
});
export type Brief = z.infer<typeof briefSchema>;
