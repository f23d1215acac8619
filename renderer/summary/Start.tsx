import { FileText, Heart, type LucideIcon, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { BUILTIN } from '../../contract/config.ts';
import { LANDING } from '../../contract/kind.ts';
import { usesModels } from '../../contract/providers.ts';
import type { Overview } from '../../contract/views.ts';
import { counted } from '../../contract/words.ts';
import { NewWorkspace } from '../app/NewWorkspace.tsx';
import { runCommand } from '../data/commands.ts';
import { navigate, showProof, showSettings } from '../data/navigation.ts';
import { openModal } from '../ui/Modal.tsx';

interface Way {
  icon: LucideIcon;
  title: string;
  text: string;
  action: string;
  run(): void;
}

/** The three ways into a workspace that has had no run. */
export function Start({ overview }: { overview: Overview }): ReactElement {
  return (
    <div className="summary start">
      <header>
        <h2>Find a prompt that makes better web pages</h2>
        <p className="muted">
          A prompt is the standing instructions that an AI follows when it designs a page. Cultivar tries
          small changes to yours, and keeps only those that clearly make the pages better: by design checks
          such as contrast and spacing, or by your own taste.
        </p>
      </header>
      <div className="ways">
        {[firstRun(overview), ownPrompt(overview), TASTE].map(
          ({ icon: Icon, title, text, action, run }, index) => (
            <button key={title} type="button" className="card stack" onClick={run}>
              <Icon className="good" aria-hidden />
              <strong>{title}</strong>
              <span className="muted grow">{text}</span>
              <span className="button" data-look={index === 0 ? 'primary' : 'plain'}>
                {action}
              </span>
            </button>
          ),
        )}
      </div>
    </div>
  );
}

function firstRun({ config }: Overview): Way {
  const way = { icon: Play, run: () => runCommand('run.start') };
  if (
    config &&
    config.kind !== LANDING &&
    [config.roles.generator, config.roles.proposer].includes(BUILTIN)
  ) {
    const text =
      'The demo knows only landing pages. Choose a generator to make your pages, and a proposer to suggest changes.';
    return {
      ...way,
      title: 'Improve the prompt',
      text,
      action: 'Choose models',
      run: () => showSettings('Models'),
    };
  }
  if (config && usesModels(config)) {
    const text = 'Let your models try changes to the prompt. You see the likely time and cost first.';
    return { ...way, title: 'Improve the prompt', text, action: 'See the estimate' };
  }
  const text =
    'Watch a starter prompt improve. A built-in page maker stands in for the AI, so it is free, and takes a few minutes.';
  return { ...way, title: 'Try the demo', text, action: 'Start now' };
}

function ownPrompt({ status: { rules } }: Overview): Way {
  const way = { icon: FileText, title: 'Test my prompt' };
  if (rules > 0) {
    const text = `Your prompt has ${counted(rules, 'rule')}. Find out which of them help its pages, and which hurt.`;
    return { ...way, text, action: 'Test its rules', run: () => showProof('Audit') };
  }
  const text = 'Paste the instructions that you give your AI. See which of them help, and then improve them.';
  return { ...way, text, action: 'Bring a prompt', run: () => openModal(<NewWorkspace from="own" />) };
}

const TASTE: Way = {
  icon: Heart,
  title: 'Teach my taste',
  text: 'Drop in pages that you love, or spend five minutes picking favourites. Cultivar then steers the prompt your way.',
  action: 'Show what you like',
  run: () => navigate({ screen: 'taste' }),
};
