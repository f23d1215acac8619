import { APICallError } from 'ai';
import { failureFrom, ProviderFailure, retryTimeOf } from '../failure.ts';

const UNREACHABLE =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;

/** Whatever the AI SDK or the network threw, or put in a stream. */
export function apiFailure(error: unknown): ProviderFailure {
  if (error instanceof ProviderFailure) return error;
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (UNREACHABLE.test(String(code)) || cause.message === 'bad port') {
      return new ProviderFailure('unreachable', code ?? cause.message);
    }
  }
  const { message = 'the stream broke off', data } = (error ?? {}) as { message?: string; data?: unknown };
  if (!APICallError.isInstance(error) || (error.statusCode ?? 0) < 300) {
    // A chunk that did not parse is quoted in the message, and a page's words must not be taken for an error's.
    const isQuoting = /^AI_(JSONParse|TypeValidation)/.test((error as Error | null)?.name ?? '');
    if (isQuoting) return new ProviderFailure('passing', 'the answer was garbled', { brokeOff: true });
    return failureFrom(message, { body: JSON.stringify(data), brokeOff: true });
  }
  const { statusCode: status = 0, responseBody: body, responseHeaders = {} } = error;
  if (status < 400) return new ProviderFailure('unreachable', `its address redirects, with status ${status}`);
  return failureFrom(`${status} ${message}`, {
    status,
    body,
    retryAt: retryTimeOf(responseHeaders, Date.now()),
  });
}
