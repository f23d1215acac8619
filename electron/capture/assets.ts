import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import type { Asset } from '../../contract/capture.ts';
import { InputError } from '../../contract/errors.ts';
import { sha256 } from '../base/hash.ts';
import { count } from './limits.ts';

const MAX_FILES = 1000;
const MAX_BYTES = 200_000_000;
const MAX_NESTING = 16;

interface AssetFile {
  name: string;
  path: string;
  size: number;
}

/** The files under `folder`, sorted by name. `standIns` maps an outside address to one of those names. */
export async function loadAssets(folder: string, standIns: Record<string, string>): Promise<Asset[]> {
  const assets: Asset[] = [];
  for (const { name, path } of await listFiles(folder)) {
    assets.push({ name, path, hash: sha256(await readFile(path)), standsInFor: [] });
  }
  for (const [address, file] of Object.entries(standIns)) {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new InputError(`The stand-in address "${address}" must start with https:// or http://.`);
    }
    const name = posix.normalize(file.replaceAll('\\', '/')).normalize();
    const asset =
      assets.find((each) => each.name === name) ?? assets.find((each) => `assets/${each.name}` === name);
    if (!asset)
      throw new InputError(`The stand-in for ${address} is "${file}", which is not a file in ${folder}.`);
    asset.standsInFor.push(address);
  }
  return assets;
}

async function listFiles(folder: string): Promise<AssetFile[]> {
  const stats = await stat(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!stats) return [];
  if (!stats.isDirectory()) throw new InputError(`${folder} must be a folder of assets, but it is a file.`);
  const root = await realpath(folder);
  if (!isInside(await realpath(join(folder, '..')), root)) {
    throw new InputError(`${folder} is a link to somewhere else. Copy the assets into a real folder.`);
  }

  const files: AssetFile[] = [];
  let bytes = 0;
  for await (const file of walk(root, [])) {
    bytes += file.size;
    if (files.push(file) > MAX_FILES || bytes > MAX_BYTES) {
      throw new InputError(
        `${folder} holds more than ${count(MAX_FILES)} files or ${MAX_BYTES / 1e6} MB. Keep only what pages load.`,
      );
    }
  }
  return files;
}

async function* walk(root: string, parents: string[]): AsyncGenerator<AssetFile> {
  if (parents.length > MAX_NESTING) {
    throw new InputError(`Folders in ${root} nest more than ${MAX_NESTING} deep, or link to each other.`);
  }
  for (const entry of (await readdir(join(root, ...parents))).sort()) {
    if (entry.startsWith('.') || /^(thumbs\.db|desktop\.ini)$/i.test(entry)) continue;
    const name = [...parents, entry].join('/').normalize();
    const path = await realpath(join(root, ...parents, entry)).catch(() => null);
    if (path === null || !isInside(root, path)) {
      throw new InputError(
        `The asset "${name}" is a link that leads out of ${root}. Copy the file in instead.`,
      );
    }
    const stats = await stat(path);
    if (stats.isDirectory()) yield* walk(root, [...parents, entry]);
    else if (stats.isFile()) yield { name, path, size: stats.size };
  }
}

function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
