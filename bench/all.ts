// Usage: npm run bench [-- FOLDER]
// Commands and screens on a small workspace and on one with 10,000 pages, which are kept in FOLDER, if given.
import { benchCommands } from './scale/commands.ts';
import { benchScreens } from './scale/screens.ts';
import { makeWorkspaces } from './scale/workspaces.ts';

const workspaces = await makeWorkspaces(process.argv[2]);
await benchCommands(workspaces);
await benchScreens(workspaces);
