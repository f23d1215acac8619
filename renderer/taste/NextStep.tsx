import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { usesModels } from '../../contract/providers.ts';
import type { TasteForm } from '../../contract/steering.ts';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { Button, Link } from '../ui/Button.tsx';
import { toast } from '../ui/Toasts.tsx';
import { runTowardsTaste } from './running.tsx';

const CHANGES_TO_TRY = 10;

/** `isDue`: there is no teaching left that should come first. */
export function NextStep({ isDue }: { isDue: boolean }): ReactElement | null {
  const { config, status } = useQuery('overview').data ?? {};

  if (!config) return null;
  const running = status?.run?.status === 'running' ? status.run.kind : null;
  // Pages that are being paid for are never cut short.
  const isBusy = running !== null && (running !== 'looks' || usesModels(config));
  const evolve = async (): Promise<void> => {
    // The pages that are already made stay, and the run needs their place.
    if (running === 'looks' && !(await act('run.stop'))) return;
    await runTowardsTaste(config, CHANGES_TO_TRY);
  };
  return (
    <section className="panel-section taste-next" aria-label="What to do next">
      <h3>{isDue ? 'What to do next' : 'When you have taught it enough'}</h3>

      <Button look={isDue ? 'primary' : 'plain'} icon={Play} disabled={isBusy} onClick={evolve}>
        Run with my taste
      </Button>
      <p className="muted small">
        {isBusy
          ? 'You can start once the work under way has ended. A run keeps to your taste as it was when it began.'
          : 'Cultivar tries changes to the prompt, and keeps those whose pages suit you. Later runs follow your taste too.'}
      </p>
      <div className="row small">
        <Link title="A style guide that AI tools read" onClick={() => save('design')}>
          Save as DESIGN.md
        </Link>
        <span className="muted" aria-hidden>
          ·
        </span>
        <Link onClick={() => save('rules')}>Save as prompt rules</Link>
      </div>
    </section>
  );
}

async function save(form: TasteForm): Promise<void> {
  const path = (await act('taste.export', { form }))?.value;
  if (path) toast(`Saved ${path}. Any model can follow it.`);
}
