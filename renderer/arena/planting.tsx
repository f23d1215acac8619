import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useState } from 'react';
import type { ArenaView, Planted } from '../../contract/arena.ts';
import { counted } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import type { Command } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { Keys } from '../ui/Keys.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { toast } from '../ui/Toasts.tsx';
import { useChoice } from './choice.ts';

export const PLANTINGS = [
  { label: 'Add three sample games', keys: 'G', run: () => void act('arena.plant').then(report) },
  {
    label: 'Add a folder of games…',
    keys: 'Shift+G',
    run: () => {
      toast('Each game is checked in the browser, which takes a few seconds.');
      void act('arena.plantFolder').then(report);
    },
  },
  { label: 'Open a repository…', keys: 'O', run: () => void act('arena.open').then(report) },
  { label: 'Open a repository by URL…', keys: 'Shift+O', run: () => openModal(<UrlDialog />) },
] as const satisfies Command[];

function report(done: { value: Planted | null } | null): void {
  if (!done?.value) return;
  const { planted, present, refused, builds, repository } = done.value;
  if (builds > 0) useChoice.setState({ pool: 'games' });
  const summary =
    [
      planted.length + refused.length > 0 && `Added ${planted.join(', ') || 'nothing'} to ${repository}.`,
      present.length > 0 && `Already in the arena: ${present.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' ') || `Opened ${counted(builds, 'build')}.`;
  if (refused.length === 0) toast(summary);
  else {
    openModal(
      <Dialog title={`${counted(refused.length, 'game')} failed the checks`} description={summary}>
        {refused.map(({ name, problems }) => (
          <p key={name + problems}>
            <strong>{name}</strong> {problems.join(' ')}
          </p>
        ))}
      </Dialog>,
    );
  }
}

export function PlantMenu({ label, removed }: { label: string } & Pick<ArenaView, 'removed'>): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button>
          {label}
          <ChevronDown aria-hidden />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4}>
          {PLANTINGS.map((planting) => (
            <DropdownMenu.Item key={planting.label} className="menu-item" onSelect={planting.run}>
              <span className="grow">{planting.label}</span>
              <Keys keys={planting.keys} />
            </DropdownMenu.Item>
          ))}
          {removed.map(({ id, name }) => (
            <DropdownMenu.Item
              key={id}
              className="menu-item"
              onSelect={() => act('arena.remove', { buildId: id, isRemoved: false })}
            >
              Put back {name}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

function UrlDialog(): ReactElement {
  const [url, setUrl] = useState('');
  const open = async (): Promise<void> => {
    const done = await act('arena.clone', { url });
    if (done) closeModal();
    report(done);
  };
  return (
    <Dialog
      title="Open a repository by URL"
      description="It is fetched into this workspace. Each branch with an index.html at its root becomes a build."
      submit={{ label: 'Open', busyLabel: 'Fetching…', disabled: url.trim() === '', run: open }}
    >
      <Field label="Address">
        <input
          className="field"
          placeholder="https://github.com/you/game.git"
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
      </Field>
    </Dialog>
  );
}
