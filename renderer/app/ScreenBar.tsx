import type { ReactElement } from 'react';
import { COMMANDS, type ScreenId } from '../../contract/commands.ts';
import { navigate } from '../data/navigation.ts';
import { keysLabel } from '../ui/Keys.tsx';

const PURPOSES: Partial<Record<ScreenId, string>> = {
  compare:
    'The test pages of a run, two at a time. Both were made for the same brief (a request for a page).',
  journey: 'Every change to the prompt that was tried. Select one to see why it was kept or not.',
  evolution:
    'The pages that each version of the prompt makes for the same five briefs. Click a page to comment on it.',
  tree: 'Each version of the prompt, with the changes that were tried on it and not kept. Select one to compare it, or to build on it.',
  annotate:
    'Pin what you like or dislike on a page. Your comments steer the changes that the next run tries.',
  proof: 'Optional tests, each of which answers one question about your prompt.',
};

/** The screens of the open tab, and what the one on show is for. */
export function ScreenBar({ screens, shown }: { screens: ScreenId[]; shown: ScreenId }): ReactElement | null {
  const purpose = PURPOSES[shown];
  if (screens.length === 1 && !purpose) return null;
  return (
    <div className="screen-bar row">
      {screens.length > 1 && (
        <nav className="row" aria-label="Screens of this tab">
          {screens.map((screen) => {
            const { label, keys } = COMMANDS[`screen.${screen}`];
            return (
              <button
                key={screen}
                type="button"
                aria-current={screen === shown}
                title={keysLabel(keys)}
                onClick={() => navigate({ screen })}
              >
                {label}
              </button>
            );
          })}
        </nav>
      )}
      <p className="muted truncate">{purpose}</p>
    </div>
  );
}
