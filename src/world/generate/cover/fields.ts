/** Gives each parcel its crop, and its wall, fence or hedge. */
import { Random } from '../../../kit/sim/random.ts';
import type { Area, Cover, Points } from '../../format/features.ts';
import { essentialPoints, simplify } from '../../format/plane.ts';
import { closedLine } from '../../ground/lattice.ts';
import type { Draft } from '../draft.ts';
import { makeNoise } from '../noise.ts';
import { evened, pointOf, stretchesWhere } from '../polyline.ts';
import type { Parcel } from './parcels.ts';

const BARRIER_WIDTHS = { wall: 0.6, fence: 0.15, hedge: 1.4 };
type Barrier = keyof typeof BARRIER_WIDTHS;
/** The share of enclosures that ignore their district's custom. */
const ODD_BOUNDARIES = 0.25;
const STEP_M = 2.5;
/** A side of a parcel has a gate if it is longer than this. */
const GATED_SIDE_M = 24;

export function crops({ terrain, districts }: Draft, parcels: Parcel[]): Area[] {
  const random = new Random(terrain.seed, 'crops');
  const districtM = Math.min(3500, terrain.sizeM / 3);
  const [olives, vines] = ['olives', 'vines'].map((name) => makeNoise(terrain.seed, name, districtM, 2));
  return parcels.map(({ ring, angle, x, y }) => {
    const steepness = terrain.steepness.at(x, y);
    const claims: [Cover, number][] = [
      ['orchard', 0.5 * olives(x, y) + 2.5 * steepness - 0.2],
      ['vineyard', 0.5 * vines(x, y) + steepness - 0.3],
      ['field', 0.25 - 3 * steepness],
      ['meadow', -0.05],
      ['rough', -0.3],
    ];
    const favoured = districts.at({ x, y }).crops;
    const [cover] = claims
      .map(([crop, claim]) => [crop, claim + (favoured[crop] ?? 0) + random.next()] as const)
      .reduce((best, it) => (it[1] > best[1] ? it : best));
    return { cover, rings: [ring], angle };
  });
}

/** Gates are kept in every parcel's sides before any is enclosed, so no neighbour's wall can shut one in. */
export function enclose(draft: Draft, parcels: Parcel[]): void {
  const { seed, sizeM } = draft.terrain;
  const random = new Random(seed, 'enclosures');
  for (const { ring } of parcels) {
    const line = evened(closedLine(ring), STEP_M);
    const corners = essentialPoints(line, 5);
    for (let i = 1; i < corners.length; i++) {
      const sideM = (corners[i] - corners[i - 1]) * STEP_M;
      const { x, y } = pointOf(line, (corners[i] + corners[i - 1]) >> 1);
      if (sideM > GATED_SIDE_M && draft.plots.isClear(x, y, 9, 'gate'))
        draft.plots.takeRound('gate', x, y, 0.6);
    }
  }
  const districtM = Math.min(2800, sizeM / 3);
  const enclosed = makeNoise(seed, 'enclosed', districtM, 2);
  for (const { ring, x, y } of parcels) {
    if (!random.chance(0.42 + 0.6 * enclosed(x, y))) continue;
    const { boundary } = draft.districts.at({ x, y });
    addBarrier(
      draft,
      random.chance(ODD_BOUNDARIES) ? random.pick(['wall', 'fence', 'hedge']) : boundary,
      closedLine(ring),
    );
  }
}

/** Builds the parts of a barrier that have nothing in their way. */
export function addBarrier(draft: Draft, kind: Barrier, course: Points): void {
  const { plots, terrain } = draft;
  const line = course.slice(0, 2);
  for (let i = 2; i < course.length; i += 2)
    line.push(...evened(course.slice(i - 2, i + 2), STEP_M).slice(2));
  const isFree = (x: number, y: number) =>
    terrain.ground.at(x, y) > 0.8 && plots.isClear(x, y, 1.6) && plots.isClear(x, y, 4, 'structure');
  for (const stretch of stretchesWhere(line, 5, isFree)) {
    draft.addLine({ kind, points: simplify(stretch, 0.15), width: BARRIER_WIDTHS[kind] }, 'barrier');
  }
}
