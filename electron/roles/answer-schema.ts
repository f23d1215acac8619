import { z } from 'zod';

// What a provider is asked to enforce. Strict modes want every property required and no other allowed.

export const TEXT = { type: 'string' };

export function oneOf(values: readonly string[]): object {
  return { type: 'string', enum: values };
}

export function listOf(items: object): object {
  return { type: 'array', items };
}

export function objectOf(properties: Record<string, object>): object {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

// What is accepted, since not every provider enforces anything.

export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text?.trim() ?? '');

/** One of some words, in any case, or a synonym of one. */
export function word<const Words extends readonly [string, ...string[]]>(
  words: Words,
  synonyms: Record<string, Words[number]> = {},
): z.ZodType<Words[number]> {
  const normal = (value: unknown): string => {
    const said = String(value).trim().toLowerCase().replace(/[ _]/g, '-');
    return Object.hasOwn(synonyms, said) ? String(synonyms[said]) : said;
  };
  return z.preprocess(normal, z.enum(words)) as z.ZodType<Words[number]>;
}

/** Reasoning is counted against the limit, and a verdict is short. */
export const VERDICT_TOKENS = 16_000;
