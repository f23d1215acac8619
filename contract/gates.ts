import type { Place } from './capture.ts';

export type { Place };

export type Gate =
  'render' | 'page-error' | 'mobile-overflow' | 'self-contained' | 'content' | 'addresses-judge';

export type FindingKind =
  | 'dead-control'
  | 'low-contrast'
  | 'overlapping-text'
  | 'tiny-text'
  | 'tiny-tap-target'
  | 'missing-viewport'
  | 'blocked-font'
  | 'blocked-request';

export interface Failure {
  gate: Gate;
  detail: string;
  place?: Place;
}

export interface Finding {
  kind: FindingKind;
  detail: string;
  place?: Place;
}

export interface GateReport {
  failures: Failure[];
  findings: Finding[];
}
