import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The folder of `package.json`, whether this runs from source, from the build or from an archive. */
export const appRoot: string = dirname(createRequire(import.meta.url).resolve('#package'));

export function resourcePath(...parts: string[]): string {
  return join(appRoot, 'resources', ...parts);
}
