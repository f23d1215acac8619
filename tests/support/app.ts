import { appCommand } from '../../electron/base/app-command.ts';
import { appRoot } from '../../electron/base/paths.ts';

const electron = process.env.CULTIVAR_ELECTRON;
if (!electron) throw new Error('Run this through `npm test` or `node scripts/with-setup.mjs`.');

/** The built app, on the runtime that set-up found. */
export const builtApp = appCommand(electron, appRoot);
