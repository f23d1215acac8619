import { Check, ChevronDown, Sprout } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import type { ReactElement } from 'react';
import { COMMANDS, type CommandId } from '../../contract/commands.ts';
import { act } from '../data/act.ts';
import { runCommand } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { Keys } from '../ui/Keys.tsx';

const ITEMS: CommandId[] = [
  ...(Object.keys(COMMANDS) as CommandId[]).filter((id) => COMMANDS[id].menu === 'file'),
  'palette.open',
];

export function WorkspaceMenu(): ReactElement {
  const { data: overview } = useQuery('overview');
  const lines = overview?.lines ?? [];
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger className="workspace-button" title="Workspace and lines">
        <Sprout className="good" aria-hidden />
        <strong className="truncate">{overview?.name}</strong>
        {lines.length > 1 && <span className="muted truncate">{overview?.status.line}</span>}
        <ChevronDown className="muted" aria-hidden />
      </Menu.Trigger>
      <Menu.Content className="menu" align="start" sideOffset={6}>
        {lines.length > 1 && (
          <Menu.RadioGroup
            value={String(overview?.activeLineId)}
            onValueChange={(id) => void act('line.activate', { lineId: Number(id) })}
          >
            <Menu.Label className="menu-label eyebrow">Lines</Menu.Label>
            {lines.map(({ id, name }) => (
              <Menu.RadioItem key={id} className="menu-item" value={String(id)}>
                <span className="grow truncate">{name}</span>
                <Menu.ItemIndicator asChild>
                  <Check aria-hidden />
                </Menu.ItemIndicator>
              </Menu.RadioItem>
            ))}
            <Menu.Separator className="menu-separator" />
          </Menu.RadioGroup>
        )}
        {ITEMS.map((id) => (
          <Menu.Item key={id} className="menu-item" onSelect={() => runCommand(id)}>
            <span className="grow">{COMMANDS[id].label}</span>
            <Keys keys={COMMANDS[id].keys} />
          </Menu.Item>
        ))}
      </Menu.Content>
    </Menu.Root>
  );
}
