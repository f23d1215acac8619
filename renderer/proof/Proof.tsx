import type { ComponentType, ReactElement } from 'react';
import type { Proofs } from '../../contract/proof.ts';
import { navigate, useNavigation } from '../data/navigation.ts';
import { Pending } from '../ui/Empty.tsx';
import { Sections } from '../ui/Sections.tsx';
import { Audit } from './Audit.tsx';
import { Calibration } from './Calibration.tsx';
import { Comparison } from './Comparison.tsx';
import { Holdout } from './Holdout.tsx';
import { useProofs } from './use-proofs.ts';
import { Verify } from './Verify.tsx';
import './proof.css';

const SECTIONS = {
  Audit: withProofs(Audit),
  Comparison,
  Holdout: withProofs(Holdout),
  Calibration: withProofs(Calibration),
  Verify,
};

const HINTS = {
  Audit: 'Which rules help?',
  Comparison: 'Which of two prompts wins?',
  Holdout: 'Is the gain real?',
  Calibration: 'Can the judge be trusted?',
  Verify: 'Are the saved results intact?',
};

function withProofs(Section: ComponentType<{ proofs: Proofs }>): () => ReactElement {
  return function Loaded(): ReactElement {
    const { data, error } = useProofs();
    return data ? <Section proofs={data} /> : <Pending error={error} />;
  };
}

export function Proof(): ReactElement {
  const chosen = useNavigation((navigation) => navigation.proofSection);
  const choose = (proofSection: string): void => navigate({ proofSection });
  return <Sections label="Proofs" sections={SECTIONS} hints={HINTS} chosen={chosen} onChoose={choose} />;
}
