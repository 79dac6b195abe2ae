import { STEP_SECONDS } from '../../../../world/ground/walker.ts';

export const TUNING = {
  /** How near a flag must be, along the ground and up or down. */
  punch: { reachM: 2.8, heightM: 2.2 },
  /** Once one runner is ready, the others are waited for this long. */
  start: { countdownSeconds: 5, waitSeconds: 60 },
  clock: {
    /** A finish may reach the server this late at no cost. */
    graceSeconds: 5,
    /** Or any later, within this long of a dropped link's coming back. */
    rejoinSeconds: 10,
    /** A runner who is not heard from for this long has retired. */
    awaySeconds: 900,
  },
  forbidden: { depthM: 1, secondsPerM: 1, disqualifiesAtM: 25, cliffSeconds: 20 },
  memory: { withinM: 12, peekSeconds: 8, peekCostSeconds: 20 },
  /** Half the corridor's width is a share of the mean leg. */
  corridor: { share: 1 / 7, leastM: 10, mostM: 35, costPerSecond: 1 },
  locate: { rounds: 5, radiusM: 220, exactM: 5, worthlessShare: 0.45, slowSeconds: 120, points: 100 },
};

export const stepsIn = (seconds: number): number => Math.round(seconds / STEP_SECONDS);
/** To a hundredth, as results are kept. */
export const secondsIn = (steps: number): number => Math.round(100 * steps * STEP_SECONDS) / 100;
