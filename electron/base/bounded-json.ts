export class TooLarge extends Error {}

/** Stops reading as soon as the stream is past the limit. An empty one is null. */
export async function jsonWithin(
  maxBytes: number,
  stream: AsyncIterable<Uint8Array> | null,
): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new TooLarge(`it is over ${maxBytes.toLocaleString('en')} bytes`);
    chunks.push(chunk);
  }
  return bytes === 0 ? null : JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
}
