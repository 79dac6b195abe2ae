/** Who has what in view, for the heart and for triggers. */
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import { raised } from '../building/building.ts';
import { bearing } from '../building/follower.ts';
import { radians, type Sector } from '../building/layout.ts';
import { apart } from '../building/nav-graph.ts';
import type { Episode } from '../episode.ts';

const VIEW_DEGREES = 100;
const FARTHEST_M = 40;
const EYE_M = 1.6;
/** Points stand this far off a portal, so that its door or its bricks do not hide them. */
const OFF_PORTAL_M = 0.2;

export const playerSees = (episode: Episode, what: string): boolean =>
  sees(episode, 'player', what, VIEW_DEGREES);

export function sees(episode: Episode, who: string, what: string, degrees: number): boolean {
  const { state, layout, building } = episode;
  const body = episode.locate(who);
  if (!body) return false;
  const eye = who === 'player' ? episode.eyes() : raised(body, who === 'creature' ? EYE_M : 0.2);
  const heading = (who === 'player' || who === 'creature' ? state[who] : state.things[who])?.heading ?? 0;
  const isSeen = (point: Place) =>
    apart(eye, point) < FARTHEST_M &&
    Math.abs(wrapAngle(bearing(eye, point) - heading)) <= radians(degrees) / 2 &&
    building.isClear(eye, point);
  const sector = layout.sectors.get(what);
  if (sector)
    return building.sector(body.sector).place === sector.place || waysInto(episode, sector).some(isSeen);
  const target = episode.locate(what);
  if (!target) return false;
  const door = layout.doors.get(what);
  if (door) return pointsAround(layout.portals.get(door.portal)!).some(isSeen);
  return (what in state.things ? [0.15] : [1.7, 0.9]).some((height) => isSeen(raised(target, height)));
}

/** Wherever a change to a sector's place would show. */
function waysInto({ layout, building }: Episode, { place }: Sector): Place[] {
  const variants = [...layout.sectors.values()].filter((it) => it.place === place);
  return [...new Set(variants.flatMap(({ id }) => building.portalsOf(id)))].flatMap(pointsAround);
}

function pointsAround({
  axis,
  x,
  y,
  z,
  width,
  height,
}: Place & { axis: 'x' | 'y'; width: number; height: number }): Place[] {
  return [-OFF_PORTAL_M, OFF_PORTAL_M].flatMap((off) =>
    [-0.4 * width, 0, 0.4 * width].map((along) => ({
      x: x + (axis === 'x' ? off : along),
      y: y + (axis === 'x' ? along : off),
      z: z + 0.7 * height,
    })),
  );
}
