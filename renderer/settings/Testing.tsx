import type { ReactElement } from 'react';
import type { Config } from '../../contract/config.ts';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { Setting } from '../ui/Field.tsx';
import { Select } from '../ui/Select.tsx';
import { Gates } from './Gates.tsx';

const GAUNTLETS = [
  ['pooled', 'Several at once'],
  ['classic', 'One at a time'],
] as const;
const JUDGINGS = [
  ['rubric', 'The judge, by design checks'],
  ['pairwise', 'The judge, side by side'],
  ['person', 'I do, voting blind'],
] as const;

export function Testing(): ReactElement {
  const { data: overview } = useQuery('overview');
  const config = overview?.config;
  if (!config)
    return (
      <p className="muted">
        {overview && 'cultivar.json cannot be read. Mend it, as the notice above says.'}
      </p>
    );
  const save = (changes: Partial<Config>): void => void act('config.save', { ...config, ...changes });
  const toggle = (name: 'strict' | 'pauseForScores'): ReactElement => (
    <input
      type="checkbox"
      checked={config[name]}
      onChange={(event) => save({ [name]: event.target.checked })}
    />
  );
  return (
    <>
      <header>
        <h2>Testing</h2>
        <p className="muted">
          How a run decides what to keep. The defaults suit most people, and new settings apply from the next
          run.
        </p>
      </header>
      <Setting
        label="How changes are tested"
        hint="Several at once takes fewer pages than one at a time, and is far less likely to keep a change that only got lucky."
      >
        <Select options={GAUNTLETS} value={config.gauntlet} onChange={(gauntlet) => save({ gauntlet })} />
      </Setting>
      <Setting
        label="Strict"
        hint="By default, luck can pass a useless change up to 3.5% of the time in each final test, which comes to 30% over ten tests. Strict keeps that to 5% over all your tests, however many. It takes more pages."
      >
        {toggle('strict')}
      </Setting>
      <Setting
        label="Who picks the better page"
        hint="The judge is the program or AI that scores pages. If you switch, changes under test start again."
      >
        <Select options={JUDGINGS} value={config.judging} onChange={(judging) => save({ judging })} />
      </Setting>
      <Setting
        label="Pause for my scores"
        hint="The run waits before each comparison so that you can score its two pages, without knowing which has the change. If you answer every design check for both, your scores replace the judge’s."
      >
        {toggle('pauseForScores')}
      </Setting>
      <Gates
        gates={overview.gates}
        asFindings={config.gatesAsFindings}
        onChange={(gatesAsFindings) => save({ gatesAsFindings })}
      />
    </>
  );
}
