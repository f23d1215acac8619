import { Info, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useQuery } from '../data/query.ts';
import { HandEdits } from '../evolution/HandEdits.tsx';
import { RubricOffer } from '../settings/RubricOffer.tsx';
import { Button } from '../ui/Button.tsx';
import { openModal } from '../ui/Modal.tsx';
import { Remedy } from '../ui/Remedy.tsx';

/** What the user should know or act on, above every screen. */
export function Notices(): ReactElement {
  const { data: overview, error } = useQuery('overview');
  const [dismissed, setDismissed] = useState<string[]>([]);
  const run = overview?.status.run;
  const paused = run?.status === 'paused' ? run.message : null;
  const notices = [error, paused, ...(overview?.status.notices ?? [])]
    .flatMap((notice) => notice ?? [])
    .filter((notice) => !dismissed.includes(notice));
  return (
    <div aria-live="polite">
      {notices.map((notice) => (
        <div key={notice} className="notice row">
          <Info aria-hidden />
          <p className="grow">{notice}</p>
          <Remedy message={notice} look={notice === paused ? 'primary' : undefined} />
          {overview?.genomeEdited && notice.startsWith('genome/current') && (
            <Button onClick={() => openModal(<HandEdits />)}>Review the edit…</Button>
          )}
          <Button
            look="quiet"
            icon={X}
            label="Dismiss"
            onClick={() => setDismissed([...dismissed, notice])}
          />
        </div>
      ))}
      <RubricOffer />
    </div>
  );
}
