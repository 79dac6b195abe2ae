import { splitsOf, type Punches } from './splits.ts';

export interface LegLoss {
  /** What the leg would have taken at the runner's usual pace. */
  expectedSeconds: number;
  /** Never below 0. */
  lostSeconds: number;
  /** The loss is more than the ebb and flow of a clean run. */
  isMistake: boolean;
}

export interface Losses {
  /** The runner's usual time over the yardstick's: 1.3 is 30% slower. Null if no leg can be judged. */
  pace: number | null;
  /** Null for a leg that has no split or no yardstick. */
  legs: (LegLoss | null)[];
  /** The sum of the mistakes. */
  lostSeconds: number;
}

const MISTAKE = { seconds: 5, share: 0.15 };

/**
 * Time lost against the runner's own usual pace, so that a slow, clean run loses nothing. `yardstick` is a time for
 * each leg, such as its fastest route's. The usual pace is the median over the legs, each weighted by the root of its
 * yardstick: mistakes do not move it, and neither one long leg nor a few short ones decide it.
 */
export function timeLost(punches: Punches, yardstick: readonly (number | null | undefined)[]): Losses {
  const judged = splitsOf(punches).map(({ seconds }, leg) => {
    const par = yardstick[leg];
    return seconds !== null && par && par > 0 && par < Infinity
      ? { seconds, par, weight: Math.sqrt(par) }
      : null;
  });
  const byPace = judged.filter((leg) => leg !== null).sort((a, b) => a.seconds / a.par - b.seconds / b.par);
  let weightLeft = byPace.reduce((sum, { weight }) => sum + weight, 0) / 2;
  const usual = byPace.find(({ weight }) => (weightLeft -= weight) <= 1e-9);
  const pace = usual ? usual.seconds / usual.par : null;
  const legs = judged.map((leg) => {
    if (!leg) return null;
    const expectedSeconds = pace! * leg.par;
    const lostSeconds = Math.max(0, leg.seconds - expectedSeconds);
    return {
      expectedSeconds,
      lostSeconds,
      isMistake: lostSeconds > Math.max(MISTAKE.seconds, MISTAKE.share * expectedSeconds),
    };
  });
  return {
    pace,
    legs,
    lostSeconds: legs.reduce((sum, leg) => sum + (leg?.isMistake ? leg.lostSeconds : 0), 0),
  };
}
