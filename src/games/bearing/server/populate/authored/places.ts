import { distance, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Path } from '../../../../../loader/content-kind.ts';
import type { Points } from '../../../../../world/format/features.ts';
import { georeference, type Georeference } from '../../../../../world/format/georeference.ts';
import { IN_STRUCTURE, ON_WAY } from '../../../../../world/ground/cover-raster.ts';
import type { Guide } from '../../../rules/guides/state.ts';
import { withId } from '../../../rules/ids.ts';
import type { Position } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { View } from '../../../rules/views/state.ts';
import { cutOff } from '../../check/guides.ts';
import { ring } from '../camp-site.ts';
import { hasRoom } from '../guides/chairs.ts';
import type { Plan } from '../plan.ts';
import type { AuthoredPlace } from '../../../rules/authored.ts';
import { crossesItself, outline } from './areas.ts';
import type { Wish, Wishes } from './wishes.ts';

/** No part of a job is farther than this from its Guide. */
export const FARTHEST_PART_M = 1500;
const STEEPEST = 0.8;
const SUGGESTED_WITHIN_M = [1, 2, 3, 5, 8, 12, 18, 25];
/** Between things that are used at arm's length, so that each is used by itself. */
const APART_M = 6;

export const radians = (degrees: number) => (degrees * TAU) / 360;

/** Turns an author's places into points of the land, or says why they will not do. */
export class Places {
  private earth: Georeference | undefined;
  /** Things that are to be moved or removed, so that others may take their places. */
  private readonly leaving: Set<object>;

  constructor(
    private readonly plan: Plan,
    wishes: Wishes,
  ) {
    const { guides, transport, views } = plan.layer;
    const going = (things: { id: number }[], sort: Wish<{ at?: object; remove?: true }>[]) =>
      sort.flatMap(({ id, values }) => ((values.at ?? values.remove) && withId(things, id)) || []);
    this.leaving = new Set([
      ...going(guides, wishes.guides),
      ...going(transport.trucks, wishes.trucks),
      ...going(views.benches, wishes.benches),
    ]);
  }

  onLand(wish: Wish, place: AuthoredPlace | undefined, ...path: Path): MapPoint {
    if (!place) return wish.refuse(`It needs "${String(path[0])}", to say where it is.`);
    const { projection, widthM, heightM } = this.plan.solids.ground.header;
    let { x = NaN, y = NaN } = place;
    if (place.lat !== undefined) {
      if (!projection)
        return wish.refuse('This land is not a real place, so give x and y in metres.', ...path);
      [x, y] = (this.earth ??= georeference(projection)).toLand(place.lon!, place.lat);
    }
    if (x > 0 && y > 0 && x < widthM && y < heightM) return { x, y };
    const size = `x runs from 0 to ${Math.floor(widthM)} and y from 0 to ${Math.floor(heightM)}`;
    const point = place.lat === undefined || !Number.isFinite(x + y) ? '' : `, at ${spelt({ x, y })}`;
    return wish.refuse(`This place is off the land${point}: ${size}.`, ...path);
  }

  /** One that belongs to a job keeps near its Guide. */
  outline(wish: Wish, corners: AuthoredPlace[], key: string, guide?: Guide): Points {
    const points = corners.map((corner, i) => this.onLand(wish, corner, key, i));
    if (guide) for (const [i, point] of points.entries()) nearGuide(wish, point, guide, key, i);
    // Many tools repeat the first corner at the end.
    const drawn = outline(points.filter((point, i) => distance(point, points[(i + 1) % points.length]) > 0));
    return crossesItself(drawn) ? wish.refuse('Its outline crosses itself.', key) : drawn;
  }

  /** Out of the water, and of every building. */
  outdoors(wish: Wish, place: AuthoredPlace | undefined, ...path: Path): Position {
    const { ground } = this.plan.solids;
    const { x, y } = this.onLand(wish, place, ...path);
    const z = ground.heightAt(x, y);
    if (z <= (ground.header.seaLevel ?? -Infinity)) wish.refuse('This place is in the sea.', ...path);
    if (z <= ground.waterAt(x, y)) wish.refuse('This place is under water.', ...path);
    if (ground.flagsAt(x, y) & IN_STRUCTURE)
      wish.refuse(`This place is inside a structure.${this.roomNear({ x, y }, 1)}`, ...path);
    return { x, y, z };
  }

  /** With room for something that reaches so far from its middle. */
  roomy(wish: Wish, place: AuthoredPlace | undefined, reachM: number, ...path: Path): Position {
    const { solids } = this.plan;
    const at = this.outdoors(wish, place, ...path);
    if (hasRoom(solids, at, reachM, STEEPEST)) return at;
    const cause =
      solids.ground.flagsAt(at.x, at.y) & ON_WAY
        ? 'is on a road or a path'
        : 'has no room: it is in a wall, a tree or a rock, at the edge of water, or too steep';
    return wish.refuse(`This place ${cause}.${this.roomNear(at, reachM)}`, ...path);
  }

  /** The name of whatever has taken a place, other than `self`. */
  occupant(at: MapPoint, self: object | undefined, apartM: number): string | undefined {
    const { guides, transport, views } = this.plan.layer;
    const others = { Guide: guides, truck: transport.trucks, bench: views.benches };
    for (const [noun, things] of Object.entries<(Position & { id: number })[]>(others)) {
      const other = things.find((it) => it !== self && !this.leaving.has(it) && distance(it, at) < apartM);
      if (other) return `${noun} ${other.id}`;
    }
    return undefined;
  }

  /** Refuses a place that is taken, or that a player could not walk to. */
  vet(wish: Wish, at: Position, self?: object, apartM = APART_M): void {
    const { solids, layer } = this.plan;
    const occupant = this.occupant(at, self, apartM);
    if (occupant) wish.refuse(`This place is within ${apartM} m of ${occupant}.`, 'at');
    if (cutOff(solids, [layer.camp, ...layer.guides], [at]).length > 0)
      wish.refuse('There is no way to walk here from the other Guides.', 'at');
  }

  /** `usual` is the camera wherever the author is silent. */
  view(
    { x, y }: MapPoint,
    given: { facing?: number; heightM?: number; pitch?: number; fov?: number },
    usual: Omit<View, 'x' | 'y' | 'z'> & { heightM: number },
  ): View {
    const angle = (degrees: number | undefined, otherwise: number) =>
      degrees === undefined ? otherwise : radians(degrees);
    return {
      x,
      y,
      z: this.surfaceAt({ x, y }) + (given.heightM ?? usual.heightM),
      heading: angle(given.facing, usual.heading),
      pitch: angle(given.pitch, usual.pitch),
      fov: angle(given.fov, usual.fov),
    };
  }

  isOutdoors({ x, y }: MapPoint): boolean {
    const { ground } = this.plan.solids;
    const { widthM, heightM } = ground.header;
    if (Math.min(x, y, widthM - x, heightM - y) <= 0) return false;
    return ground.heightAt(x, y) > ground.waterAt(x, y) && !(ground.flagsAt(x, y) & IN_STRUCTURE);
  }

  surfaceAt({ x, y }: MapPoint): number {
    const { ground } = this.plan.solids;
    return Math.max(ground.heightAt(x, y), ground.waterAt(x, y));
  }

  private roomNear(at: MapPoint, reachM: number): string {
    const isRoomy = (it: MapPoint) => this.isOutdoors(it) && hasRoom(this.plan.solids, it, reachM, STEEPEST);
    return suggestion(at, isRoomy, SUGGESTED_WITHIN_M);
  }
}

export function nearGuide<Point extends MapPoint>(wish: Wish, at: Point, guide: Guide, ...path: Path): Point {
  return distance(at, guide) <= FARTHEST_PART_M
    ? at
    : wish.refuse(`This place is over ${FARTHEST_PART_M} m from Guide ${guide.id}.`, ...path);
}

/** As an author would write it. */
export const spelt = ({ x, y }: MapPoint) => `{ x: ${Math.round(x)}, y: ${Math.round(y)} }`;

/** A sentence that names a place near by that would do, if there is one on some rings. */
export function suggestion(at: MapPoint, wouldDo: (at: MapPoint) => boolean, radiiM: number[]): string {
  const spot = radiiM
    .flatMap((radiusM) => ring(at, radiusM, 12))
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }))
    .find(wouldDo);
  return spot ? ` There is room at ${spelt(spot)}.` : '';
}
