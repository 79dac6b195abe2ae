import { distance, TAU } from '../../src/kit/sim/exact-math.ts';
import type { Eye } from '../../src/stage/terrain/detail.ts';
import { SUN } from '../../src/stage/terrain/sun.ts';
import type { Cover } from '../../src/world/format/features.ts';
import { boxAround } from '../../src/world/format/plane.ts';
import { tilesIn, type Tile } from '../../src/world/format/tile.ts';
import { withAdditions } from '../../src/world/format/tiler.ts';
import { openTiles, type World } from '../../src/world/format/world.ts';
import { Ground } from '../../src/world/ground/ground.ts';
import { canSee } from '../../src/world/ground/sight.ts';
import { Solids } from '../../src/world/ground/solids.ts';
import { treesIn } from '../../src/world/ground/trees.ts';

export type Point = { x: number; y: number };

export const EYE_M = 1.7;
const FOV_DEGREES = 55;
const OPEN: Cover[] = ['rough', 'meadow', 'field', 'rock', 'stony', 'sand', 'scrub'];
const HEADINGS = Array.from({ length: 36 }, (_, i) => (TAU * i) / 36);
/** Asking about the fine ground is slow, so only this many of the likeliest viewpoints are visited. */
const VISITED = 60;

export const headingTo = (from: Point, to: Point) => Math.atan2(to.x - from.x, to.y - from.y);
export const ahead = ({ x, y }: Point, heading: number, metres: number): Point => ({
  x: x + metres * Math.sin(heading),
  y: y + metres * Math.cos(heading),
});

/** From the highest score down. */
export function ranked<T>(items: T[], score: (item: T) => number): T[] {
  const scored = items.map((item) => ({ item, score: score(item) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** From 0, looking into the sun, to 1 with it just behind a shoulder, where the land shows its shape. */
export function lighting(heading: number): number {
  return 1 - Math.abs(Math.sin(heading) * SUN.east + Math.cos(heading) * SUN.north + 0.3) / 1.3;
}

/** Looks over a world for places to stand. */
export class Scout {
  readonly drawn: Pick<World, 'header' | 'tiles'>;
  readonly ground: Ground;
  readonly seaLevel: number;
  private readonly solids: Solids;

  constructor(readonly world: World) {
    this.drawn = withAdditions(world);
    this.ground = new Ground(openTiles(this.drawn));
    this.solids = new Solids(this.ground);
    this.seaLevel = world.header.seaLevel ?? -Infinity;
  }

  get middle(): Point {
    return { x: this.world.header.widthM / 2, y: this.world.header.heightM / 2 };
  }

  tiles(level: number, { x, y } = this.middle, radius = Math.max(x, y)): Tile[] {
    const { header, tiles } = this.ground;
    return tilesIn(header, Math.min(level, header.levels - 1), boxAround(x, y, radius)).map((key) =>
      tiles.tile(key.level, key.column, key.row)!,
    );
  }

  height({ x, y }: Point): number {
    return this.ground.roughHeightAt(x, y);
  }

  structuresNear(at: Point, radius: number) {
    return this.ground.structuresIn(boxAround(at.x, at.y, radius)).filter((it) => distance(it, at) < radius);
  }

  standing({ x, y }: Point, heading: number, pitch = 0): Eye {
    const z = Math.max(this.ground.heightAt(x, y), this.seaLevel) + EYE_M;
    return { x, y, z, heading, pitch, fovDegrees: FOV_DEGREES };
  }

  /** How many of five sight lines across the picture run clear for some way. */
  openness(eye: Eye, metres: number): number {
    return [-0.5, -0.25, 0, 0.25, 0.5].filter((aside) => {
      const { x, y } = ahead(eye, eye.heading + aside, metres);
      const z = Math.max(eye.z + metres * Math.tan(eye.pitch), this.height({ x, y }) + 1);
      return canSee(this.solids, [eye.x, eye.y, eye.z], [x, y, z]);
    }).length;
  }

  /** About what share of the picture's width is hidden by trees that stand near and reach up to its middle. */
  leafiness(eye: Eye): number {
    const { ground } = this;
    const places = [-0.6, 0, 0.6].flatMap((aside) =>
      [0, 50, 100].map((metres) => ahead(eye, eye.heading + aside, metres)),
    );
    const trees = [...new Set(places.map(({ x, y }) => ground.patchAt(x, y)))].flatMap((patch) =>
      treesIn(ground.header, patch.tile, patch, patch.box),
    );
    const hiding = trees.filter(
      (tree) =>
        Math.cos(headingTo(eye, tree) - eye.heading) > 0.8 &&
        this.height(tree) + tree.height > eye.z + distance(eye, tree) * Math.tan(eye.pitch),
    );
    return Math.min(
      1,
      hiding.reduce((share, tree) => share + (0.5 * tree.height) / distance(eye, tree), 0),
    );
  }

  /** Whether the bare land leaves a point in view. */
  overlooks(from: Point, to: Point): boolean {
    const [start, end] = [this.height(from) + EYE_M, Math.max(this.seaLevel, this.height(to)) + 4];
    const [heading, metres] = [headingTo(from, to), distance(from, to)];
    for (let along = 8; along < metres; along *= 1.25) {
      if (this.height(ahead(from, heading, along)) > start + ((end - start) * along) / metres) return false;
    }
    return true;
  }

  /** The best-lit open place on dry land that overlooks a target from one of some distances. */
  vantage(
    target: Point,
    distances: number[],
    merit: (from: Point, heading: number) => number,
  ): Eye | undefined {
    const places = distances
      .flatMap((metres) => HEADINGS.map((heading) => ({ ...ahead(target, heading, -metres), heading })))
      .filter((at) => this.height(at) > this.seaLevel + 1 && this.overlooks(at, target));
    const score = (at: Point & { heading: number }) => merit(at, at.heading) + lighting(at.heading);
    const eyes = ranked(places, score)
      .slice(0, VISITED)
      .map((at) => {
        const rise = Math.max(this.seaLevel, this.height(target)) - this.height(at);
        return this.standing(at, at.heading, 0.7 * Math.atan2(rise, distance(at, target)));
      });
    const isOpen = (eye: Eye) => Number(OPEN.includes(this.ground.coverAt(eye.x, eye.y)));
    return ranked(
      eyes,
      (eye) => score(eye) + isOpen(eye) + 0.6 * this.openness(eye, 70) - 10 * this.leafiness(eye),
    )[0];
  }
}
