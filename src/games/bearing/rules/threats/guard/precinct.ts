import { LruCache } from '../../../../../kit/lru-cache.ts';
import { growObstacles, PolygonRouter } from '../../../../../kit/nav/index.ts';
import type { Box, Points, Structure } from '../../../../../world/format/features.ts';
import {
  boxAround,
  boxesTouch,
  boxOf,
  distanceToRings,
  grownBox,
  insideRings,
} from '../../../../../world/format/plane.ts';
import { tilesIn } from '../../../../../world/format/tile.ts';
import { Ground } from '../../../../../world/ground/ground.ts';
import { boundingRadius, footprint } from '../../../../../world/ground/structures/footprint.ts';
import type { Job } from '../../jobs/layer.ts';
import type { Position } from '../../layer.ts';
import type { Field } from '../../player.ts';
import {
  clumpsOf,
  grownClump,
  planOf,
  postsOn,
  ringOf,
  SQUARE,
  squareOf,
  standsFree,
  type Post,
  type Ring,
} from './obstacles.ts';
import { peepholesOf, type Peephole } from './peepholes.ts';

const PRECINCTS_KEPT = 512;
/** Nothing further than this outside an area can reach into it. */
const MARGIN_M = 6;
const CLUMPS_PER_SLICE = 200;
/** A server plays six steps at a time, so after a costly slice the survey lets this many pass. */
const REST_STEPS = { patch: 1, stage: 5 };

const precinctsOfFields = new WeakMap<Field, LruCache<number, Precinct>>();

export function precinctOf(
  field: Field,
  { id, area, guardArea }: Pick<Job, 'id' | 'area' | 'guardArea'>,
): Precinct {
  if (!precinctsOfFields.has(field)) precinctsOfFields.set(field, new LruCache(PRECINCTS_KEPT));
  const precincts = precinctsOfFields.get(field)!;
  return precincts.get(id) ?? precincts.set(id, new Precinct(field, guardArea ?? area));
}

/**
 * Where a job's Guards may go, shared by all who play it. It is surveyed a slice at a time while the first
 * Guard is on its way. How far that has got never changes an answer, since asking finishes it.
 */
export class Precinct {
  readonly box: Box;
  private readonly structures: Structure[] = [];
  private readonly peepholes = new Map<Structure, Peephole[]>();
  private readonly survey = this.surveyed();
  private restSteps = 0;
  /** Null if there is no room for a Guard. */
  private made: PolygonRouter | null | undefined;

  constructor(
    private readonly field: Field,
    readonly area: Points,
  ) {
    this.box = boxOf(area);
  }

  get isSurveyed(): boolean {
    return this.made !== undefined;
  }

  get router(): PolygonRouter | null {
    while (this.made === undefined) this.prepare();
    return this.made;
  }

  /** Does a step's share of the survey. */
  prepare(): void {
    if (this.isSurveyed || this.restSteps-- > 0) return;
    const slice = this.survey.next();
    if (slice.done) this.made = slice.value;
    else this.restSteps = slice.value ?? 0;
  }

  /** The doors and windows that a Guard can get to, of the building that a place is in. */
  peepholesAround({ x, y }: Position): Peephole[] {
    const { router } = this;
    const building = this.structures.find((structure) => insideRings(footprint(structure), x, y));
    if (!building || !router) return [];
    if (!this.peepholes.has(building))
      this.peepholes.set(building, peepholesOf(this.field.solids, building, router, this.area));
    return this.peepholes.get(building)!;
  }

  private *surveyed(): Generator<number | undefined, PolygonRouter | null> {
    const { area, field } = this;
    // Wide patches, whatever the field's are.
    const ground = new Ground(field.solids.ground.tiles);
    const { radiusM } = field.tuning.threats.guard;
    const box = grownBox(this.box, MARGIN_M);
    const isWithin = (x: number, y: number, reachM: number) =>
      boxesTouch(this.box, boxAround(x, y, reachM)) &&
      (insideRings([area], x, y) || distanceToRings([area], x, y) < reachM);

    const posts: Post[] = [];
    const { patchM, header } = ground;
    const [east, north] = [Math.min(box.east, header.widthM - 1), Math.min(box.north, header.heightM - 1)];
    const firstOf = (from: number) => Math.floor(Math.max(0, from) / patchM);
    for (let row = firstOf(box.south); row * patchM <= north; row++) {
      for (let column = firstOf(box.west); column * patchM <= east; column++) {
        const found = postsOn(ground, (column + 0.5) * patchM, (row + 0.5) * patchM);
        posts.push(...found.filter((post) => isWithin(post.x, post.y, post.radius + radiusM)));
        yield;
      }
    }

    const plans: Points[] = [];
    const seen = new Set<number>();
    for (const { column, row } of tilesIn(ground.header, 0, box)) {
      for (const structure of ground.tiles.tile(0, column, row)?.structures ?? []) {
        if (
          seen.has(structure.id) ||
          !isWithin(structure.x, structure.y, boundingRadius(structure) + MARGIN_M)
        )
          continue;
        seen.add(structure.id);
        this.structures.push(structure);
        plans.push(...planOf(field.solids, structure));
        yield;
      }
    }

    // Clipping a whole wood at once would take a long time, and nearly all of its trees touch nothing.
    const rings = [area, ...plans].map((points) => ({ points, box: boxOf(points) }));
    const crowded = plans.map(ringOf);
    const free: Ring[] = [];
    yield REST_STEPS.stage;
    for (const [i, clump] of clumpsOf(posts, radiusM).entries()) {
      if (i % CLUMPS_PER_SLICE === 0) yield i === 0 ? REST_STEPS.stage : REST_STEPS.patch;
      if (standsFree(clump, rings, radiusM)) free.push(...grownClump(clump, radiusM));
      else crowded.push(...clump.map((post) => squareOf(post)));
    }
    yield REST_STEPS.stage;
    let grown;
    try {
      grown = growObstacles({ outline: ringOf(area), holes: crowded }, radiusM, SQUARE);
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
    // Leaving out the islands leaves one piece, so every place has a route to every other.
    const holes = [...grown.holes, ...free];
    const stages = PolygonRouter.inStages({ outline: grown.outline, holes, prepare: 'mesh' });
    for (;;) {
      yield REST_STEPS.stage;
      const stage = stages.next();
      if (stage.done) return stage.value;
    }
  }
}
