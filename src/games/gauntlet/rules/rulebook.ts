import type { Atlas } from './levels/schema.ts';
import type { MeleeTuning } from './melee/tuning.ts';
import type { Armoury } from './parts/armoury.ts';
import type { RunTuning } from './run/tuning.ts';

/** All the content that the rules read. It is plain JSON. */
export interface Rulebook {
  armoury: Armoury;
  atlas: Atlas;
  run: RunTuning;
  melee: MeleeTuning;
}
