import type { ReactElement } from 'react';
import { navigate, useNavigation } from '../data/navigation.ts';
import { Sections } from '../ui/Sections.tsx';
import { Audit } from './Audit.tsx';
import { Calibration } from './Calibration.tsx';
import { Holdout } from './Holdout.tsx';
import { Verify } from './Verify.tsx';
import './proof.css';

const SECTIONS = { Audit, Holdout, Calibration, Verify };

export function Proof(): ReactElement {
  const chosen = useNavigation((navigation) => navigation.proofSection);
  const choose = (proofSection: string): void => navigate({ proofSection });
  return <Sections label="Proofs" sections={SECTIONS} chosen={chosen} onChoose={choose} />;
}
