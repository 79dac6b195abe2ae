import type { EffectBook } from '../../../../stage/effects/schema.ts';
import type { AircraftType } from '../../rules/flight/aircraft-type.ts';
import type { Models } from '../models/schema.ts';

/** What a briefing may know of a mission. Its words are messages. */
export interface MissionBrief {
  id: string;
  limitMinutes: number;
  spares: number;
  killsToWin?: number;
  /** Those that are set from the start. */
  objectives: { id: string; isBonus: boolean }[];
}

/** The page's `content`. */
export interface DogfightContent {
  aircraft: readonly AircraftType[];
  briefings: MissionBrief[];
  models: Models;
  effects: EffectBook;
}
