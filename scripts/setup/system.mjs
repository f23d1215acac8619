import { spawnSync } from 'node:child_process';
import { isOnPath, isRoot, SetupError, say, step } from './shell.mjs';

/** Each entry is one need, under its names from the newest Debian or Ubuntu to the oldest. */
const ELECTRON_PACKAGES = [
  ['libgtk-3-0t64', 'libgtk-3-0'],
  ['libasound2t64', 'libasound2'],
  ['libnss3'],
  ['libgbm1'],
  ['fonts-liberation'],
];
const DISPLAY_PACKAGES = [['xvfb'], ['xauth']];

const OTHER_MANAGERS = {
  dnf: 'dnf install gtk3 alsa-lib nss mesa-libgbm xorg-x11-server-Xvfb',
  pacman: 'pacman -S gtk3 alsa-lib nss mesa xorg-server-xvfb',
};

/**
 * Installs what Electron needs on a bare Linux machine, or says how to.
 * @param {string} electron
 * @param {{ virtualDisplay: boolean }} needs
 */
export function ensureSystemPackages(electron, { virtualDisplay }) {
  if (process.platform !== 'linux') return;
  const lacksLibraries = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout?.includes('not found');
  const lacksDisplay = virtualDisplay && !(isOnPath('xvfb-run') && isOnPath('xauth'));
  const wanted = [...(lacksLibraries ? ELECTRON_PACKAGES : []), ...(lacksDisplay ? DISPLAY_PACKAGES : [])];
  if (wanted.length === 0) return;

  if (!isOnPath('apt-get')) {
    const command = Object.entries(OTHER_MANAGERS).find(([manager]) => isOnPath(manager))?.[1];
    const remedy = command ? `Run: sudo ${command}` : 'Install GTK 3, ALSA, NSS, GBM and Xvfb.';
    throw new SetupError(`system libraries are missing. ${remedy}`);
  }
  if (!isRoot) {
    const names = wanted.map(availableName).join(' ');
    throw new SetupError(
      `system libraries are missing. Run: sudo sh -c 'apt-get update && apt-get install -y ${names}'`,
    );
  }
  say('installing system libraries');
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
  step('apt-get', ['update', '-qq'], options);
  if (
    !step(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', ...wanted.map(availableName)],
      options,
    )
  ) {
    throw new SetupError('apt-get could not install the system libraries; its output is above.');
  }
}

/** @param {string[]} names */
function availableName(names) {
  return names.find((name) => spawnSync('apt-cache', ['show', name]).status === 0) ?? String(names.at(-1));
}
