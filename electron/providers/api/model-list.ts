import { z } from 'zod';
import type { ProviderName } from '../../../contract/providers.ts';
import type { Access } from '../connection.ts';
import { failureFrom, ProviderFailure } from '../failure.ts';
import { apiFailure } from './api-failure.ts';
import { apiRoot, httpFetch } from './http.ts';

const TIMEOUT_MS = 15_000;

const listSchema = z.union([
  z.object({ data: z.array(z.object({ id: z.string() })) }).transform(({ data }) => data.map(({ id }) => id)),
  z
    .object({ models: z.array(z.object({ name: z.string() })) })
    .transform(({ models }) => models.map(({ name }) => name.replace(/^models\//, ''))),
]);

export async function listModels(provider: ProviderName, { key, url }: Access): Promise<string[]> {
  const [query, headers] = requestFor(provider, key);
  try {
    const response = await httpFetch(`${apiRoot(provider, url)}/models${query}`, {
      headers,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { ok, status } = response;
    if (status === 404) throw new ProviderFailure('unreachable', 'it has no list of models at that address');
    if (!ok) throw failureFrom(`status ${status}`, { status, body: await response.text() });
    const list = listSchema.safeParse(await response.json().catch(() => null));
    if (!list.success) throw new ProviderFailure('unreachable', 'what answers there is not a list of models');
    return list.data.toSorted();
  } catch (error) {
    throw apiFailure(error);
  }
}

function requestFor(provider: ProviderName, key: string | null): [query: string, Record<string, string>] {
  if (key === null) return ['', {}];
  if (provider === 'anthropic')
    return ['?limit=1000', { 'x-api-key': key, 'anthropic-version': '2023-06-01' }];
  if (provider === 'google') return ['?pageSize=1000', { 'x-goog-api-key': key }];
  return ['', { authorization: `Bearer ${key}` }];
}
