import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installCondaRuntime } from './conda-runtime.mjs';
import { isOnPath, root, SetupError, say, step } from './shell.mjs';

const CONDA_FOLDER = join(root, '.runtime', 'electron');
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

const EXECUTABLE =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : `electron${process.platform === 'win32' ? '.exe' : ''}`;

/**
 * Finds Electron, fetching it on first use. `CULTIVAR_RUNTIME=conda` skips the official download.
 * @returns {string} the path of its executable
 */
export function ensureRuntime() {
  const present = findRuntime();
  if (present) return present;

  if (process.env.CULTIVAR_RUNTIME !== 'conda') {
    say('downloading the Electron runtime');
    step('node', [join(electronPackage(), 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  }
  if (!findRuntime() && process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')) {
    say('fetching the Electron runtime from conda-forge');
    installCondaRuntime(CONDA_FOLDER);
  }
  const fetched = findRuntime();
  if (fetched) return fetched;
  throw new SetupError(
    'could not download the Electron runtime. Connect to a network that reaches github.com, or set ' +
      'ELECTRON_MIRROR, or unpack Electron 41 or later and set ELECTRON_OVERRIDE_DIST_PATH to its folder. ' +
      'On Linux x64, installing micromamba also works.',
  );
}

function findRuntime() {
  const folders = [process.env.ELECTRON_OVERRIDE_DIST_PATH, officialFolder(), CONDA_FOLDER];
  return folders.flatMap((folder) => (folder ? [join(folder, EXECUTABLE)] : [])).find(existsSync);
}

/** The official installer writes `path.txt` last, so without it the folder is incomplete. */
function officialFolder() {
  const marker = join(electronPackage(), 'path.txt');
  return existsSync(marker) && readFileSync(marker, 'utf8') ? join(electronPackage(), 'dist') : undefined;
}

function electronPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}
