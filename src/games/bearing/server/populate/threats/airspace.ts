import { distance, lerp } from '../../../../../kit/sim/exact-math.ts';
import type { Cover } from '../../../../../world/format/features.ts';
import { boxAround, distanceToRings, insideRings } from '../../../../../world/format/plane.ts';
import { COVER_TYPES } from '../../../../../world/ground/covers.ts';
import type { Ground } from '../../../../../world/ground/ground.ts';
import { boundingRadius, footprint } from '../../../../../world/ground/structures/footprint.ts';
import type { Position } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import type { Pylon } from '../../../rules/threats/state.ts';
import { isInCrown } from './crowns.ts';

/** A pylon's middle keeps this far from any structure. */
const ELBOW_M = 3;
const EDGE_M = 10;
/** A beat has a point at least this often, so that it follows the ground. */
const BEAT_STEP_M = 12;
/** This share of a beat may pass through crowns, as a Watchdog soon comes out again. */
const BEAT_IN_CROWNS = 1 / 3;

/** Where there is room for a pylon, judged on coarse data alone. */
export class Airspace {
  constructor(private readonly ground: Ground) {}

  /** The ground at a place, if it is dry land and no structure is in the way. */
  at({ x, y }: MapPoint): Position | undefined {
    const { widthM, heightM, seaLevel } = this.ground.header;
    if (Math.min(x, y, widthM - x, heightM - y) < EDGE_M) return undefined;
    const z = this.ground.roughHeightAt(x, y);
    if (z < (seaLevel ?? -Infinity) + 0.5) return undefined;
    const { west, east, south, north } = boxAround(x, y, ELBOW_M);
    const tiles = new Set(
      [west, east].flatMap((px) => [south, north].map((py) => this.ground.tileAt(px, py))),
    );
    for (const tile of tiles) {
      for (const structure of tile?.structures ?? []) {
        if (distance(structure, { x, y }) > boundingRadius(structure) + ELBOW_M) continue;
        const rings = footprint(structure).slice(0, 1);
        if (insideRings(rings, x, y) || distanceToRings(rings, x, y) < ELBOW_M) return undefined;
      }
    }
    return { x, y, z };
  }

  /** The ground along a line through some corners, if there is room all the way. */
  along(corners: MapPoint[]): Position[] | undefined {
    const first = this.at(corners[0]);
    const points = first && [first];
    for (let i = 1; points && i < corners.length; i++) {
      const [from, to] = [corners[i - 1], corners[i]];
      const tries = Math.ceil(distance(from, to) / ELBOW_M);
      for (let step = 1; step <= tries; step++) {
        const place = this.at({ x: lerp(from.x, to.x, step / tries), y: lerp(from.y, to.y, step / tries) });
        if (!place) return undefined;
        if (step === tries || step % (BEAT_STEP_M / ELBOW_M) === 0) points.push(place);
      }
    }
    return points;
  }

  /** Whether leaves would hide it: at its home, or for a good part of its beat. */
  isAmongCrowns(pylon: Pylon): boolean {
    const points = pylon.beat?.points ?? [pylon];
    let spare = Math.floor(BEAT_IN_CROWNS * points.length);
    return points.some((point) => isInCrown(this.ground, point) && spare-- === 0);
  }

  /** Whether a pylon there would be seen from afar, and could be crawled past. */
  isOpen({ x, y }: MapPoint): boolean {
    const areas = this.ground.tileAt(x, y)?.areas ?? [];
    const cover: Cover = areas.findLast(({ rings }) => insideRings(rings, x, y))?.cover ?? 'rough';
    return cover !== 'water' && COVER_TYPES[cover].sightM > 500;
  }
}
