import type { Proofs } from '../../contract/proof.ts';
import { type Result, useQuery } from '../data/query.ts';

const CHANGED_BY = [
  'run-started',
  'run-changed',
  'run-reported',
  'promoted',
  'pruned',
  'rule-locked',
  'settings-changed',
] as const;

export function useProofs(): Result<Proofs> {
  return useQuery('proof.list', undefined, { on: CHANGED_BY });
}

export function useIsRunning(): boolean {
  return useQuery('overview').data?.status.run?.status === 'running';
}
