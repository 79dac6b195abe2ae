import type { Position } from '../layer.ts';

export const PYLON_KINDS = ['spike', 'thorn', 'maypole', 'watchdog'] as const;
export type PylonKind = (typeof PYLON_KINDS)[number];
export type Hazard = PylonKind | 'guard';

export interface Pylon extends Position {
  id: number;
  kind: PylonKind;
}

export interface ThreatsLayer {
  pylons: Pylon[];
}

export type ThreatsHappening = { type: 'caught'; by: Hazard };
