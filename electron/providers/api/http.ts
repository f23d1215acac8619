import { Agent, EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';

// A model may think in silence for longer than the default five minutes. Each call has a time limit of its own.
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };
const direct = new Agent(PATIENT);
const proxied = new EnvHttpProxyAgent(PATIENT);

/** Honours the proxy variables, except for this machine. It follows no redirect, which could take a key along. */
export const httpFetch: typeof fetch = (url, init) => {
  const isHere = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(String(url)).hostname);
  const options = { ...(init as object), redirect: 'manual', dispatcher: isHere ? direct : proxied } as const;
  return undiciFetch(String(url), options) as unknown as Promise<Response>;
};

/** The address that an API's paths hang from. The variables of two vendors conventionally omit the version. */
export function apiRoot(provider: string, url: string | null): string {
  const version = { anthropic: '/v1', google: '/v1beta' }[provider] ?? '';
  return `${url}`.endsWith(version) ? `${url}` : `${url}${version}`;
}
