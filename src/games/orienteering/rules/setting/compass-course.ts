/** For a land with next to nothing mapped: flags on open ground, to be found by compass and by distance. */
import { clamp, cos, distance, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import { FORBIDDEN } from '../../../../world/ground/cover-raster.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { standingPlaceNear } from '../../../../world/ground/walk.ts';
import { fairRoutes, type Brief } from './brief.ts';

const LEGS = { least: 4, most: 60 };
const LEAST_LEG_M = 10;
const TRIES = { starts: 400, perLeg: 60 };
/** Either way from straight on, which leaves no dog-leg. */
const MOST_TURN = TAU / 3.2;

/** A start, its controls and a finish. */
export function compassCourse(brief: Brief, near: Position | undefined): Position[] | undefined {
  const { finder, random, lengthM, usualLegM } = brief;
  const { widthM, heightM } = finder.tiles.header;
  const solids = new Solids(new Ground(finder.tiles));
  const legs = clamp(Math.round(lengthM / usualLegM), LEGS.least, LEGS.most);
  const openNear = (x: number, y: number): Position | undefined => {
    const isOnLand = x > 0 && y > 0 && x < widthM && y < heightM;
    const place = isOnLand && !isForbidden({ x, y }) && standingPlaceNear(solids, x, y);
    return place && !isForbidden(place) ? { x: place.x, y: place.y } : undefined;
  };
  const isForbidden = ({ x, y }: Position) => solids.ground.flagsAt(x, y) & FORBIDDEN;

  function from(start: Position, legM: number): Position[] | undefined {
    const places = [start];
    let heading = random.between(0, TAU);
    for (let tries = 0; places.length <= legs; tries++) {
      if (tries === TRIES.perLeg) return undefined;
      const last = places.at(-1)!;
      const bearing = heading + random.between(-1, 1) * (last === start ? TAU / 2 : MOST_TURN);
      const awayM = legM * random.between(0.7, 1.3);
      const place = openNear(last.x + awayM * sin(bearing), last.y + awayM * cos(bearing));
      if (!place || places.some((other) => distance(other, place) < legM / 3)) continue;
      // It keeps near enough to come home, unless there is no other way on.
      const homeM = legM * (legs - places.length + 0.6);
      if (tries < TRIES.perLeg / 2 && distance(place, start) > homeM) continue;
      if (!fairRoutes(brief, last, place, 1)) continue;
      places.push(place);
      [heading, tries] = [bearing, -1];
    }
    return places;
  }

  let legM = lengthM / legs;
  for (let tries = 0; tries < TRIES.starts && legM > LEAST_LEG_M; tries++) {
    const { x, y } = (tries === 0 && near) || { x: random.between(0, widthM), y: random.between(0, heightM) };
    const start = openNear(x, y);
    const places = start && from(start, legM);
    if (places) return places;
    if (start) legM *= 0.9;
  }
  return undefined;
}
