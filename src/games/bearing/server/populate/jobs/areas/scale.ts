import { clamp } from '../../../../../../kit/sim/exact-math.ts';

/** How many jobs a land has room for, and how large they are. */
export interface Scale {
  jobsAGuide: number;
  /** The radius of a circle as large as an area: the least is a town's, and the most is open country's. */
  leastRadiusM: number;
  mostRadiusM: number;
  /** An area stops growing once it holds this many places. */
  enoughPlaces: number;
  cellM: number;
}

export const JOBS_A_GUIDE = { least: 2, most: 5 };
const RADIUS_M = { least: 150, most: 320 };
/** The share of a land that areas can be packed into. */
const PACKING = 0.85;

export function enlarged(scale: Scale): Scale {
  return { ...scale, mostRadiusM: 1.1 * scale.mostRadiusM, enoughPlaces: 1.5 * scale.enoughPlaces };
}

export function scaleFor(landM2: number, guides: number, enoughPlaces: number): Scale {
  const circlesM2 = (PACKING * landM2) / (Math.PI * guides);
  const jobsAGuide = clamp(
    Math.floor(circlesM2 / (RADIUS_M.least * RADIUS_M.least)),
    JOBS_A_GUIDE.least,
    JOBS_A_GUIDE.most,
  );
  const mostRadiusM = Math.min(RADIUS_M.most, Math.sqrt(circlesM2 / jobsAGuide));
  const leastRadiusM = Math.min(RADIUS_M.least, mostRadiusM);
  return {
    jobsAGuide,
    leastRadiusM,
    mostRadiusM,
    enoughPlaces,
    cellM: clamp(Math.round(mostRadiusM / 18), 2, 16),
  };
}
