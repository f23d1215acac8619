import type { Box, Device } from './capture.ts';

export type Gate =
  'render' | 'page-error' | 'mobile-overflow' | 'self-contained' | 'content' | 'addresses-judge';

export type FindingKind =
  | 'dead-control'
  | 'low-contrast'
  | 'overlapping-text'
  | 'tiny-text'
  | 'tiny-tap-target'
  | 'missing-viewport'
  | 'blocked-font';

/** Where to draw a marker. A fault of the page as a whole has none. */
export interface Place {
  device: Device;
  box: Box;
}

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
