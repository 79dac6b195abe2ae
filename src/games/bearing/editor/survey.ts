import { signal, type Signal } from '@preact/signals';
import type { Shape, Spot } from '../../../editor/plugin.ts';
import { LruCache } from '../../../kit/lru-cache.ts';
import { TileStore } from '../../../stage/terrain/tile-store.ts';
import type { Box, Points, Structure } from '../../../world/format/features.ts';
import { boxAround, boxOf, grownBox } from '../../../world/format/plane.ts';
import { tilesIn, type WorldManifest } from '../../../world/format/tile.ts';
import { Ground } from '../../../world/ground/ground.ts';
import { Solids } from '../../../world/ground/solids.ts';
import { structureAt } from '../rules/jobs/places/stamp.ts';
import { Precinct } from '../rules/threats/guard/precinct.ts';
import type { Tuning } from '../rules/tuning.ts';

const MARGIN_M = 100;
const SLICE_MS = 8;
const PRECINCTS_KEPT = 8;

/** What needs the finest tiles. An answer is missing until they have come, and whoever asked is then told. */
export class Survey {
  private readonly tiles: TileStore;
  private readonly solids: Solids;
  private readonly arrivals = signal(0);
  private readonly precincts = new LruCache<string, Signal<Shape[]>>(PRECINCTS_KEPT);

  constructor(
    world: WorldManifest,
    readonly tuning: () => Tuning,
  ) {
    this.tiles = new TileStore(world);
    this.solids = new Solids(new Ground(this.tiles));
  }

  structureAt(at: Spot): Structure | undefined {
    const { ground } = this.solids;
    if (this.arrivals.value >= 0 && ground.isReady(at.x, at.y, MARGIN_M)) return structureAt(ground, at);
    void this.load(boxAround(at.x, at.y, MARGIN_M)).then(() => this.arrivals.value++);
    return undefined;
  }

  /** Where a Guard can go within an outline. */
  walkable(outline: Points): Shape[] {
    const key = outline.join();
    const known = this.precincts.get(key);
    if (known) return known.value;
    const shapes = this.precincts.set(key, signal([]));
    void this.surveyed(outline).then((made) => (shapes.value = made));
    return shapes.value;
  }

  private async surveyed(outline: Points): Promise<Shape[]> {
    await this.load(grownBox(boxOf(outline), MARGIN_M));
    const precinct = new Precinct({ solids: this.solids, tuning: this.tuning() }, outline);
    while (!precinct.isSurveyed) {
      await new Promise((resolve) => setTimeout(resolve));
      for (const until = performance.now() + SLICE_MS; performance.now() < until && !precinct.isSurveyed;)
        precinct.prepare();
    }
    return precinct.router?.debugShapes({ detail: 'none' }).filter(({ role }) => role === 'edge') ?? [];
  }

  private load(box: Box): Promise<unknown> {
    return Promise.all(tilesIn(this.tiles.header, 0, box).map((key) => this.tiles.load(key)));
  }
}
