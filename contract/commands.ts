/** Commands that work on every screen, for the menus, the palette and the keys. `Mod` is Ctrl, or ⌘ on a Mac. */
export const COMMANDS = {
  'workspace.new': { menu: 'file', label: 'New workspace…', keys: 'Mod+N' },
  'workspace.open': { menu: 'file', label: 'Open workspace…', keys: 'Mod+O' },
  'workspace.recent': { menu: 'file', label: 'Open recent…', keys: 'Mod+Shift+O' },
  'workspace.reveal': { menu: 'file', label: 'Show workspace folder', keys: 'Mod+Shift+F' },
  'page.add': { menu: 'file', label: 'Check an HTML file…', keys: 'Mod+Shift+H' },
  'page.make': { menu: 'file', label: 'Make a page from a brief…', keys: 'Mod+Shift+M' },
  'bundle.export': { menu: 'file', label: 'Export a bundle…', keys: 'Mod+E' },
  'bundle.import': { menu: 'file', label: 'Import a bundle…', keys: 'Mod+I' },
  'genome.export': { menu: 'file', label: 'Export the prompt…', keys: 'Mod+Shift+E' },
  'pages.clear': { menu: 'file', label: 'Clear out unused pages…', keys: 'Mod+Shift+Backspace' },

  'palette.open': { menu: 'view', label: 'Command palette…', keys: 'Mod+K' },
  'screen.summary': { menu: 'view', label: 'Summary', keys: 'Mod+1' },
  'screen.compare': { menu: 'view', label: 'Compare', keys: 'Mod+2' },
  'screen.taste': { menu: 'view', label: 'Taste', keys: 'Mod+3' },
  'screen.journey': { menu: 'view', label: 'Changes', keys: 'Mod+4' },
  'screen.evolution': { menu: 'view', label: 'Versions', keys: 'Mod+5' },
  'screen.tree': { menu: 'view', label: 'Tree', keys: 'Mod+6' },
  'screen.annotate': { menu: 'view', label: 'Annotate', keys: 'Mod+7' },
  'screen.proof': { menu: 'view', label: 'Proof', keys: 'Mod+8' },
  'screen.arena': { menu: 'view', label: 'Arena', keys: 'Mod+9' },
  'screen.settings': { menu: 'view', label: 'Settings', keys: 'Mod+,' },

  'run.start': { menu: 'run', label: 'Run', keys: 'Mod+Enter' },
  'run.pause': { menu: 'run', label: 'Pause or resume', keys: 'Mod+P' },
  'run.stop': { menu: 'run', label: 'Stop', keys: 'Mod+.' },
  'rule.propose': { menu: 'run', label: 'Propose a rule…', keys: 'Mod+Shift+P' },
  'run.backfill': { menu: 'run', label: 'Fill in missing scores', keys: 'Mod+Shift+B' },
} as const;

export type CommandId = keyof typeof COMMANDS;

export type ScreenId = Extract<CommandId, `screen.${string}`> extends `screen.${infer Id}` ? Id : never;

/** The window's tabs, each with its screens. A tab opens on the first of them. */
export const TABS: Record<string, [ScreenId, ...ScreenId[]]> = {
  Overview: ['summary', 'compare'],
  Taste: ['taste'],
  History: ['journey', 'evolution', 'tree'],
  Annotate: ['annotate'],
  Proof: ['proof'],
  Arena: ['arena'],
  Settings: ['settings'],
};
