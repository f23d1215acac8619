import type { LanguageModel } from 'ai';
import type { ProviderName } from '../../../contract/providers.ts';
import type { Access } from '../connection.ts';
import { ProviderFailure } from '../failure.ts';
import { apiRoot, httpFetch } from './http.ts';

/** The AI SDK's model for any provider that is not a program. Only that provider's package is loaded. */
export async function languageModel(
  provider: ProviderName,
  model: string,
  access: Access,
): Promise<LanguageModel> {
  const options = {
    baseURL: apiRoot(provider, access.url),
    apiKey: access.key ?? undefined,
    fetch: apiFetch,
  };
  switch (provider) {
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(options)(model);
    case 'openai':
      return (await import('@ai-sdk/openai')).createOpenAI(options)(model);
    case 'google':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(options)(model);
    default:
      return (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({
        ...options,
        name: provider,
        includeUsage: true,
        supportsStructuredOutputs: true,
        fetch: async (url, init) => asStream(await apiFetch(url, init), init),
      })(model);
  }
}

/** A site that answers every path with its home page is a wrong address, not a provider that is down. */
const apiFetch: typeof fetch = async (url, init) => {
  const response = await httpFetch(url, init);
  if (!response.ok || !response.headers.get('content-type')?.includes('text/html')) return response;
  await response.body?.cancel();
  throw new ProviderFailure('unreachable', 'a web page answers there; an API’s address usually ends in /v1');
};

/** Some compatible servers answer a request for a stream all at once. That is a stream of one chunk. */
async function asStream(response: Response, init: RequestInit | undefined): Promise<Response> {
  const isWhole = response.ok && response.headers.get('content-type')?.includes('application/json');
  if (!isWhole || JSON.parse(String(init?.body)).stream !== true) return response;
  const whole = (await response.json()) as { choices?: { message?: object }[] };
  const chunk = { ...whole, choices: whole.choices?.map((choice) => ({ ...choice, delta: choice.message })) };
  return new Response(`data: ${JSON.stringify(chunk)}\n\n`, {
    headers: { 'content-type': 'text/event-stream' },
  });
}
