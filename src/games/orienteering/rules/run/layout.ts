/** An event as it stands on the ground. The server works it out once, and everyone is sent the same. */
import { atan2, clamp, cos, distance, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import { controlsOf, legTo, lengthOf, type Course, type Position } from '../../../../world/course/course.ts';
import type { Points } from '../../../../world/format/features.ts';
import { simplify } from '../../../../world/format/plane.ts';
import { FORBIDDEN, IN_STRUCTURE } from '../../../../world/ground/cover-raster.ts';
import type { Solids } from '../../../../world/ground/solids.ts';
import { canStep, footingAt, standingPlaceNear, strideTo } from '../../../../world/ground/walk.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import type { RouteFinder } from '../../../../world/routes/route-finder.ts';
import type { RunEvent } from '../event.ts';
import { TUNING } from './tuning.ts';

export type Flag = Place & { kind: 'control' | 'finish'; code: string };
type Station = Place & { heading: number };

/** Where a round of "where am I?" begins. The runner is told only that it is within the circle. */
export type Drop = Station & { circle: Position & { radiusM: number } };

export interface Layout extends RunEvent {
  start: Station;
  flags: Flag[];
  corridor?: { legs: Points[]; halfWidthM: number };
  drops: Drop[];
}

const MOST_SHIFT_M = 8;
const ELBOW_ROOM_M = 3.5;
const OPEN_M = 8;
const DROP_FROM_CONTROL_M = 45;

/** The lines that a corridor follows: the fastest ways, so that it can be run. */
export function corridorOf(finder: RouteFinder, course: Course): Points[] {
  return finder
    .legs(course, { count: 1 })
    .map(([best], leg) => simplify(best?.points ?? legTo(course, leg + 1), 1))
    .map((points) => points.map((metres) => Math.round(10 * metres) / 10));
}

/** `corridorLegs` is needed for that drill alone. */
export function layOut(solids: Solids, event: RunEvent, random: Random, corridorLegs?: Points[]): Layout {
  const { course, drill } = event;
  const [first, second] = course.stops;
  if (drill === 'locate') {
    const drops = dropsFor(solids, course, random);
    const { circle: _, ...start } = drops[0];
    return { course, drill, start, flags: [], drops };
  }
  const flags = new Map<string, Flag>();
  for (const { kind, alternatives = [], ...stop } of course.stops) {
    if (kind !== 'control' && kind !== 'finish') continue;
    for (const { code, x, y } of [stop, ...alternatives])
      flags.set(`${kind} ${code} ${x} ${y}`, { kind, code, ...standNear(solids, { x, y }) });
  }
  const onward = atan2(second.x - first.x, second.y - first.y);
  let start = facingOpen(solids, standNear(solids, first), onward);
  if ([...flags.values()].some((flag) => distance(flag, start) < ELBOW_ROOM_M)) {
    const { x, y, heading } = start;
    start = {
      ...standNear(solids, { x: x + ELBOW_ROOM_M * sin(heading), y: y + ELBOW_ROOM_M * cos(heading) }),
      heading,
    };
  }
  const { share, leastM, mostM } = TUNING.corridor;
  const corridor = corridorLegs && {
    legs: corridorLegs,
    halfWidthM: clamp((share * lengthOf(course)!) / corridorLegs.length, leastM, mostM),
  };
  return { course, drill, start, flags: [...flags.values()], drops: [], ...(corridor && { corridor }) };
}

/** A planner's circle is centred on the boulder or the wall, and the flag stands beside it. */
function standNear(solids: Solids, { x, y }: Position): Place {
  const { ground } = solids;
  for (let radius = 0; radius <= MOST_SHIFT_M; radius += 0.4) {
    for (let turn = 0; turn < (radius > 0 ? 16 : 1); turn++) {
      const [atX, atY] = [x + radius * sin((TAU * turn) / 16), y + radius * cos((TAU * turn) / 16)];
      if (ground.flagsAt(atX, atY) & (FORBIDDEN | IN_STRUCTURE)) continue;
      const z = strideTo(solids, { x: atX, y: atY, z: footingAt(solids, atX, atY) }, atX, atY);
      if (z !== undefined) return { x: atX, y: atY, z };
    }
  }
  return standingPlaceNear(solids, x, y) ?? { x, y, z: footingAt(solids, x, y) };
}

/** As near a heading as leaves nobody staring at a wall. */
function facingOpen(solids: Solids, place: Place, wanted: number): Station {
  const { x, y } = place;
  const isOpen = (heading: number) =>
    canStep(solids, x, y, x + OPEN_M * sin(heading), y + OPEN_M * cos(heading));
  const turns = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((twelfths) => wanted + (TAU * twelfths) / 12);
  return { ...place, heading: turns.find((heading) => isOpen(heading) && isOpen(heading + 0.5)) ?? wanted };
}

function dropsFor(solids: Solids, course: Course, random: Random): Drop[] {
  const { ground } = solids;
  const { rounds } = TUNING.locate;
  const radiusM = Math.min(TUNING.locate.radiusM, 250 * Math.sqrt(ground.header.landKm2));
  const anchors = random.shuffled(controlsOf(course).length > 0 ? controlsOf(course) : course.stops);
  const about = ({ x, y }: Position, mostM: number) => {
    const [bearing, awayM] = [random.between(0, TAU), mostM * Math.sqrt(random.next())];
    return { x: x + awayM * sin(bearing), y: y + awayM * cos(bearing) };
  };
  return Array.from({ length: rounds }, (_, round) => {
    const anchor = anchors[round % anchors.length];
    const wanted = about(anchor, Math.min(DROP_FROM_CONTROL_M, radiusM / 3));
    const near = standingPlaceNear(solids, wanted.x, wanted.y);
    const isFit = near && distance(near, wanted) < radiusM && !(ground.flagsAt(near.x, near.y) & FORBIDDEN);
    const place = isFit ? near : standNear(solids, anchor);
    return {
      ...facingOpen(solids, place, random.between(-3, 3)),
      circle: { ...about(place, 0.85 * radiusM), radiusM },
    };
  });
}
