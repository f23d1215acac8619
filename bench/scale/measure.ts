export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
}

export const median = (values: number[]) => quantile(values, 0.5);

/** Takes turns between the things measured, so that a busy moment is shared out. Gives each one's median. */
export async function inTurns<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = Object.entries<() => Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++)
    for (const { measure, values } of samples) values.push(await measure());
  return Object.fromEntries(samples.map(({ name, values }) => [name, Math.round(median(values))])) as Record<
    Name,
    number
  >;
}
