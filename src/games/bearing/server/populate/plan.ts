import { Random } from '../../../../kit/sim/random.ts';
import {
  FIRST_ADDED_ID,
  type Features,
  type Line,
  type Structure,
  type StructureKind,
} from '../../../../world/format/features.ts';
import type { TileSource } from '../../../../world/format/tile.ts';
import { openWithAdditions } from '../../../../world/format/tiler.ts';
import { openTiles, type Layer, type World } from '../../../../world/format/world.ts';
import { FLOOR_RISE_M } from '../../../../world/ground/fine-detail.ts';
import { Ground } from '../../../../world/ground/ground.ts';
import { Solids } from '../../../../world/ground/solids.ts';
import { usualStructure } from '../../../../world/ground/structures/footprint.ts';
import {
  LAYER_NAME,
  LAYER_VERSION,
  type BearingLayer,
  type Position,
  type Station,
} from '../../rules/layer.ts';
import type { Rulebook } from '../../rules/play.ts';

/** Land of this area or more gets all of Bearing. An island of the default size always has more. */
const FULL_LAND_KM2 = 250;

/** Bearing's layer while it is being put on a land. Each step fills in its part, and may read the earlier ones. */
export class Plan {
  readonly layer = {} as BearingLayer;
  /** What `world info` reports. */
  readonly counts: Layer['counts'] = {};
  readonly additions: Features = { areas: [], lines: [], spots: [], structures: [] };
  /** Where the camp's Guide stands. */
  firstPost!: Station;
  private built: Solids | undefined;
  private readonly landTiles: TileSource;
  private nextId = FIRST_ADDED_ID;

  constructor(
    private readonly land: World,
    readonly rulebook: Rulebook,
  ) {
    this.landTiles = openTiles(land);
  }

  /** Takes up the layer that a populated world has, and leaves that world as it is. */
  static of(world: World, rulebook: Rulebook): Plan {
    const plan = new Plan(world, rulebook);
    const { secret, counts, additions } = structuredClone(world.layers[LAYER_NAME]);
    Object.assign(plan.layer, secret);
    Object.assign(plan.counts, counts);
    Object.assign(plan.additions, additions);
    for (const { id } of [...additions.structures, ...additions.lines])
      plan.nextId = Math.max(plan.nextId, id + 1);
    return plan;
  }

  /** The land with all that has been built on it so far. Building makes it anew. */
  get solids(): Solids {
    return (this.built ??= new Solids(new Ground(openWithAdditions(this.world, this.landTiles))));
  }

  get world(): World {
    const { land, additions, counts, layer: secret } = this;
    const layer = { version: LAYER_VERSION, additions, counts, secret };
    return { ...land, layers: { ...land.layers, [LAYER_NAME]: layer } };
  }

  /** How many of a thing this land gets, if a full island gets `inFull`. */
  inProportion(inFull: number, least = 1): number {
    return Math.max(least, Math.round(inFull * Math.min(1, this.land.header.landKm2 / FULL_LAND_KM2)));
  }

  /** A stream that depends only on the land and the name. */
  random(name: string): Random {
    return new Random(0, `${this.land.header.hash} ${name}`);
  }

  /** Adds a structure that everyone sees, and finds on the map. */
  build(kind: StructureKind, { x, y, z }: Position, angle = 0): Structure {
    const { structures } = this.additions;
    const id = this.nextId++;
    structures.push(usualStructure(kind, { id, x, y, z: z + FLOOR_RISE_M, angle }));
    this.built = undefined;
    return structures.at(-1)!;
  }

  /** Adds a way that everyone sees, and finds on the map. */
  lay(line: Omit<Line, 'id'>): void {
    this.additions.lines.push({ id: this.nextId++, ...line });
    this.built = undefined;
  }

  /** Takes away structures that were built. The others keep their ids. */
  demolish(unwanted: Structure[]): void {
    this.additions.structures = this.additions.structures.filter((it) => !unwanted.includes(it));
    this.built = undefined;
  }
}
