import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import ZipStream from 'zip-stream';
import { InputError } from '../../contract/errors.ts';

export interface ZipEntry {
  name: string;
  content: Buffer | Readable;
  /** Worth it for text, and a waste of time for images. */
  compress?: boolean;
}

const BUFFERED_BYTES = 8 << 20;

/** Streams entries into a zip of any size. Until it is whole, nothing at `path` changes. */
export async function writeZip(
  path: string,
  entries: AsyncIterable<ZipEntry> | Iterable<ZipEntry>,
  signal?: AbortSignal,
): Promise<void> {
  if (!existsSync(dirname(path))) throw new InputError(`There is no folder ${dirname(path)}.`);
  const draft = `${path}.${process.pid}.part`;
  const zip = new ZipStream({ level: 1, highWaterMark: BUFFERED_BYTES });
  const file = createWriteStream(draft, { highWaterMark: BUFFERED_BYTES });
  const fill = async (): Promise<void> => {
    for await (const { name, content, compress } of entries) {
      await new Promise<void>((resolve, reject) => {
        zip.entry(content, { name, store: !compress }, (error) => (error ? reject(error) : resolve()));
      });
      if (file.destroyed) return;
      if (file.writableNeedDrain) await once(file, 'drain');
    }
    zip.finalize();
  };
  try {
    await Promise.all([pipeline(zip as unknown as Readable, file, { signal }), fill()]);
    await rename(draft, path);
  } catch (error) {
    // Windows cannot remove a file that is still open.
    if (!file.closed) await new Promise<void>((closed) => file.destroy().once('close', closed));
    await rm(draft, { force: true });
    throw error;
  }
}
