import { type ReactElement, useState } from 'react';
import type { Config } from '../../contract/config.ts';
import type { PriceView } from '../../contract/ipc/models.ts';
import { type Caps, DEFAULT_GENERATIONS, DEFAULT_USD, type Rates } from '../../contract/spending.ts';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Pending } from '../ui/Empty.tsx';
import { Setting } from '../ui/Field.tsx';
import { SavedNumber } from './SavedInput.tsx';
import { SpendTable } from './Spend.tsx';

const CAPS: Record<keyof Caps, { label: string; hint: string }> = {
  usd: {
    label: 'Money, in US dollars',
    hint: `Left empty, it is $${DEFAULT_USD}. Use of a subscription does not count.`,
  },
  generations: {
    label: 'Pages',
    hint: `Left empty, there is no cap, unless a model is on a subscription or has no known price. Then it is ${DEFAULT_GENERATIONS} or more.`,
  },
  minutes: { label: 'Time, in minutes', hint: 'Pauses do not count.' },
};

export function Budget(): ReactElement {
  const { data: overview } = useQuery('overview');
  const { data: view, error } = useQuery('models.view', undefined, { on: ['settings-changed', 'promoted'] });
  const config = overview?.config;
  if (!config || !view) return <Pending error={error} />;
  const { spend } = overview.status;
  const save = (changes: Partial<Config>): Promise<unknown> => act('config.save', { ...config, ...changes });
  return (
    <>
      <header>
        <h2>Budget</h2>
        <p className="muted">
          The most that one run may take. It pauses before it would go over, and loses nothing.
        </p>
      </header>
      {(Object.keys(CAPS) as (keyof Caps)[]).map((name) => (
        <Setting key={name} {...CAPS[name]}>
          <SavedNumber
            value={config.limits[name]}
            placeholder="Not set"
            onSave={(cap) => save({ limits: { ...config.limits, [name]: cap } })}
          />
        </Setting>
      ))}
      <Setting
        label="Longest page, in tokens"
        hint="A token is three or four characters. If a page is cut off, this is doubled once."
      >
        <SavedNumber
          value={config.pageTokens}
          onSave={(tokens) => save({ pageTokens: tokens ?? undefined })}
        />
      </Setting>

      <section>
        <h3>Prices</h3>
        {view.prices.length === 0 ? (
          <p className="muted">The demo is free. Choose a model in Models, and its price shows here.</p>
        ) : (
          <table className="money-table">
            <thead>
              <tr>
                <th>US dollars for a million tokens</th>
                <th>In</th>
                <th>Out</th>
                <th>From</th>
              </tr>
            </thead>
            <tbody>
              {view.prices.map((price) => (
                <PriceRow key={price.choice} {...price} />
              ))}
            </tbody>
          </table>
        )}
      </section>
      {spend && spend.roles.length > 0 && (
        <section className="stack">
          <h3>The latest run</h3>
          <SpendTable spend={spend} />
        </section>
      )}
    </>
  );
}

function PriceRow({ choice, rates, isOwn }: PriceView): ReactElement {
  // Half a price is not saved: the other half would count as free.
  const [half, setHalf] = useState<Partial<Rates>>({});
  const shown = { ...half, ...rates };
  const setPrice = (price: Rates | null): Promise<unknown> => {
    setHalf({});
    return act('budget.setPrice', { choice, rates: price });
  };
  const save = (side: keyof Rates, rate: number | null): unknown => {
    if (rate === null) return setPrice(null);
    const { input, output }: Partial<Rates> = { ...shown, [side]: rate };
    return input === undefined || output === undefined
      ? setHalf({ [side]: rate })
      : setPrice({ input, output });
  };
  return (
    <tr>
      <th scope="row">{choice}</th>
      {(['input', 'output'] as const).map((side) => (
        <td key={side}>
          <SavedNumber
            aria-label={`${choice} ${side} price`}
            placeholder="Unknown"
            value={shown[side]}
            onSave={(rate) => save(side, rate)}
          />
        </td>
      ))}
      <td className="muted">
        {isOwn ? (
          <Button onClick={() => setPrice(null)}>Forget mine</Button>
        ) : rates ? (
          'Price list'
        ) : (
          'Enter both'
        )}
      </td>
    </tr>
  );
}
