import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type CommandId } from '../../contract/commands.ts';
import type { Desktop } from './desktop.ts';

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function installMenu(desktop: Desktop): void {
  const isMac = process.platform === 'darwin';
  // The renderer handles the keys, so that they work alike with and without a menu bar.
  const item = (command: CommandId): MenuItemConstructorOptions => ({
    id: command,
    label: COMMANDS[command].label,
    accelerator: COMMANDS[command].keys.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => desktop.push({ kind: 'menu', command }),
  });
  const group = (menu: string): MenuItemConstructorOptions[] =>
    (Object.keys(COMMANDS) as CommandId[]).filter((command) => COMMANDS[command].menu === menu).map(item);

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' as const }] : []),
    { label: '&File', submenu: [...group('file'), SEPARATOR, { role: isMac ? 'close' : 'quit' }] },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...group('view'),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' as const }]),
      ],
    },
    { label: '&Run', submenu: group('run') },
    { role: 'windowMenu' },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
