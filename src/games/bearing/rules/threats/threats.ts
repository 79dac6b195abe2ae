import type { Mechanic } from '../mechanic.ts';
import type { Play } from '../play.ts';
import type { ThreatsLive, ThreatsNearby } from './state.ts';

export class Threats implements Mechanic {
  constructor(readonly play: Play) {}

  nearby(): ThreatsNearby | undefined {
    return undefined;
  }

  live(): ThreatsLive | undefined {
    return undefined;
  }
}
