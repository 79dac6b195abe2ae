/** Finds room in any plan for the way upstairs, and builds it. */
import { length } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { about, type Draft, type Span } from '../draft.ts';
import { isClear, type Point2 } from '../rings.ts';
import { BOARDS, CEILING, indoors } from '../style.ts';
import { flight, GOING, ladder, railing } from './access.ts';
import { WALL_M, type Wall } from './walls.ts';

const LANDING_M = 0.95;
/** A flight and the passage beside it are each this wide. */
const LANE_M = 1.05;
const BALUSTERS = 7;
const PLACES_TRIED = 36;
const BANISTER = indoors(0x5d4029);
const RISERS = indoors(0xc4b08e);
/** From the outer face of the door's wall. */
export const HALL_M = WALL_M + 0.62;

export interface Stairwell {
  /** The clockwise hole that it needs in each floor. */
  hole: Points;
  /** Whether it serves every floor, or only the top one. */
  stops: boolean;
  /** The straight ways that must stay clear, from the hall onwards. */
  ways: Points[];
  /** Builds it, with its route, up through so many storeys. */
  build(storeys: number): void;
}

/** `entrance` is the frame of the door's wall, at the door's middle. */
export function findStairwell(
  draft: Draft,
  rings: Points[],
  walls: Wall[],
  entrance: Draft,
  storey: number,
): Stairwell | undefined {
  const long = 2 * LANDING_M + GOING * storey;
  const hall = draft.locate(entrance, 0, HALL_M);
  const corners = (frame: Draft, [x0, x1]: Span, [y0, y1]: Span): Point2[] =>
    [
      [x0, y0],
      [x0, y1],
      [x1, y1],
      [x1, y0],
    ].map(([x, y]) => draft.locate(frame, x, y));
  const fits = (ring: Point2[]) =>
    [1, 2, 3, 0].every((next, i) => isClear(rings, ring[i], ring[next], WALL_M)) &&
    isClear(rings, ring[0], ring[2], WALL_M);

  const inset = WALL_M + 0.02;
  const places = walls
    .filter(({ span }) => span > long + 2 * inset)
    .flatMap(({ side, span }) =>
      [inset, (span - long) / 2, span - long - inset].map((x) => ({
        side,
        x,
        from: draft.locate(side, x, 0),
      })),
    )
    .toSorted(
      (a, b) =>
        length(a.from[0] - hall[0], a.from[1] - hall[1]) - length(b.from[0] - hall[0], b.from[1] - hall[1]),
    )
    .slice(0, PLACES_TRIED)
    .map(({ side, x }) => side.at(x, inset));
  // Where no wall is long enough, as in a round building, the stairs stand free.
  places.push(entrance.at(1.5 * LANE_M, HALL_M + 0.8, 0, -Math.PI / 2));
  for (const well of places) {
    const [hallX, hallY] = well.locate(entrance, 0, HALL_M);
    if (hallX > LANDING_M / 2 && hallY < 1.5 * LANE_M) continue;
    const ring = corners(well, [0, long], [0, 2 * LANE_M]);
    const approach = draft.locate(well, LANDING_M / 2, 1.5 * LANE_M);
    if (!fits(ring) || !isClear(rings, hall, approach, WALL_M + 0.42)) continue;
    const ways = [
      [...hall, ...approach],
      [...draft.locate(well, 0.6, LANE_M), ...draft.locate(well, long - 0.6, LANE_M)],
    ];
    return { hole: ring.flat(), stops: true, ways, build: (storeys) => stairs(well, long, storey, storeys) };
  }

  const rungs = HALL_M + 0.65;
  if (!fits(corners(entrance, about(1.1), [WALL_M + 0.4, rungs + 1.05]))) return undefined;
  return {
    hole: corners(entrance, about(1.1), [WALL_M + 0.4, rungs + 0.05]).flat(),
    stops: false,
    ways: [[...hall, ...draft.locate(entrance, 0, rungs + 0.6)]],
    build: (storeys) => ladder(entrance.at(0, rungs), storeys * storey, BANISTER),
  };
}

/** Flights one above another along x, with a landing at each end and a passage back beside them. */
function stairs(well: Draft, long: number, storey: number, storeys: number): void {
  const [foot, head] = [LANDING_M / 2, long - LANDING_M / 2];
  for (let level = 0; level < storeys; level++) {
    const floor = well.at(0, 0, level * storey);
    flight(floor.at(LANDING_M, LANE_M / 2, 0, Math.PI / 2), LANE_M, storey, BOARDS, RISERS);
    floor.beam([LANDING_M, LANE_M, 0.95], [long - LANDING_M, LANE_M, storey + 0.95], 0.06, BANISTER);
    for (let post = 0; post <= BALUSTERS; post++) {
      const [x, z] = [LANDING_M + (GOING * storey * post) / BALUSTERS, (storey * post) / BALUSTERS];
      floor.beam([x, LANE_M, z], [x, LANE_M, z + 0.95], 0.045, BANISTER);
    }
    const boards = (x: Span, y: Span) =>
      floor.box(x, y, [storey - 0.2, storey], BOARDS, { underside: CEILING });
    boards([0, LANDING_M], [0, LANE_M]);
    boards([long - LANDING_M, long], [0, LANE_M]);
    boards([0, long], [LANE_M, 2 * LANE_M]);
    railing(floor.at(0, LANE_M + 0.03), [LANDING_M, long - LANDING_M], storey, BANISTER);
    floor.visit(foot, 1.5 * LANE_M);
    floor.visit(foot, LANE_M / 2);
    floor.visit(head, LANE_M / 2, storey);
    floor.visit(head, 1.5 * LANE_M, storey);
  }
}
