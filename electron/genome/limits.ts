export const MAX_GENOME_CHARS = 100_000;
export const MAX_RULE_CHARS = 2000;
export const MAX_NESTING = 20;
/** For a prompt that a workspace starts from. */
export const MAX_BASELINE_LINES = 500;
