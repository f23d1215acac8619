// Usage: npm run bench:window [-- FOLDER]
// Start-up, screen switches and frame rates. The workspaces that it makes are kept in FOLDER, if given.
import { benchScreens } from './scale/screens.ts';
import { makeWorkspaces } from './scale/workspaces.ts';

await benchScreens(await makeWorkspaces(process.argv[2]));
