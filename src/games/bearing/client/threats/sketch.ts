import { Color, Group } from 'three';
import type { Point } from '../../../../stage/effects/particle.ts';
import { Strokes } from '../../../../stage/effects/strokes.ts';
import type { Station } from '../../rules/layer.ts';
import type { Hazard } from '../../rules/threats/state.ts';
import { Shards } from './shards.ts';

export const COLOURS: Record<Hazard, string> = {
  spike: '#ff8a14',
  thorn: '#ff1f5e',
  maypole: '#00e0a4',
  watchdog: '#2f6bff',
  guard: '#ff3418',
};
export const TINTS = Object.fromEntries(
  Object.entries(COLOURS).map(([hazard, colour]) => [hazard, new Color(colour)]),
) as Record<Hazard, Color>;
export const INK = new Color('#120f1a');

const SCRATCH_POINTS = 32;

export const newPoint = (): Point => ({ x: 0.5, y: 0.5, z: 0.5 });

export function setPoint(point: Point, x: number, y: number, z: number): Point {
  point.x = x;
  point.y = y;
  point.z = z;
  return point;
}

/** All that threats are drawn with. The points that it hands out are reused, so keep none for long. */
export class Sketch {
  readonly object = new Group();
  readonly shards: Shards;
  readonly strokes: Strokes;
  private readonly points = Array.from({ length: SCRATCH_POINTS }, newPoint);
  private next = 0;
  private readonly origin = newPoint();
  private heading = 0.5;

  constructor(shards: number, strokes: number) {
    this.shards = new Shards(shards);
    this.strokes = new Strokes(strokes);
    this.object.add(this.shards.object, this.strokes.object);
  }

  begin(eye: Point): void {
    this.shards.begin(eye);
    this.strokes.begin(eye);
  }

  end(): void {
    this.shards.end();
    this.strokes.end();
  }

  point(x: number, y: number, z: number): Point {
    return setPoint(this.points[(this.next = (this.next + 1) % SCRATCH_POINTS)], x, y, z);
  }

  between(from: Point, to: Point, share: number, upM = 0): Point {
    const { x, y, z } = from;
    return this.point(x + share * (to.x - x), y + share * (to.y - y), z + share * (to.z - z) + upM);
  }

  /** Sets the pose that `local` and `around` measure from. */
  standAt({ x, y, z, heading }: Station): void {
    setPoint(this.origin, x, y, z);
    this.heading = heading;
  }

  local(right: number, ahead: number, up: number): Point {
    const { x, y, z } = this.origin;
    const sine = Math.sin(this.heading);
    const cosine = Math.cos(this.heading);
    return this.point(x + right * cosine + ahead * sine, y + ahead * cosine - right * sine, z + up);
  }

  /** `turn` is clockwise from straight ahead. */
  around(turn: number, outM: number, up: number): Point {
    const { x, y, z } = this.origin;
    const bearing = this.heading + turn;
    return this.point(x + outM * Math.sin(bearing), y + outM * Math.cos(bearing), z + up);
  }

  dispose(): void {
    this.shards.dispose();
    this.strokes.dispose();
  }
}
