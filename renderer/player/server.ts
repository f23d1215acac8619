/** Addresses are relative to the page, whose own path holds the token. Rejects with the server's message. */
export async function ask<Answer>(path: string, body?: object): Promise<Answer> {
  const init = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`api/${path}`, init);
    const answer = await response.json();
    if (response.ok) return answer;
    throw new Error(answer.error);
  } catch (error) {
    throw error instanceof TypeError || error instanceof SyntaxError
      ? new Error('The arena cannot be reached. Its owner may have stopped sharing it.')
      : error;
  }
}

/** Games are served beside the token's folder, so that none learns the token from its own address. */
export function playUrl(side: string): string {
  return `../play/${side}/`;
}
