// Apart from the schemas that enforce them, so that the renderer can state them without loading zod.

export const MAX_ITERATIONS = 10_000;
export const MAX_COMMENT_LENGTH = 2000;
export const MAX_DROPPED_BYTES = 50_000_000;
