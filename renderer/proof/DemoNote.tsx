import type { ReactElement } from 'react';
import { DEMO_CAVEAT } from '../../contract/comparison-words.ts';
import { generatorLabel } from '../../contract/words.ts';
import { Callout } from '../models/Callout.tsx';

export function DemoNote({ of }: { of: { generator: string }[] }): ReactElement | null {
  return of.some(({ generator }) => generatorLabel(generator) === 'demo') ? (
    <Callout>{DEMO_CAVEAT}</Callout>
  ) : null;
}
