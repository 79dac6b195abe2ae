import Flatbush from 'flatbush';
import type { Box } from '../../../../world/format/features.ts';
import type { Collider } from '../../../../world/ground/collider.ts';
import type { Props } from '../props.ts';
import type { EpisodePlan } from '../schema/episode.ts';
import { collidersOf } from './colliders.ts';
import { layOut, type Layout, type Sector } from './layout.ts';
import { navGraphOf, type NavGraph } from './nav-graph.ts';

/** What follows from a plan and never changes in play. Any number of episodes share one. */
export class Site {
  private static readonly known = new WeakMap<EpisodePlan, Site>();
  readonly layout: Layout;
  readonly colliders: Map<string, Collider[]>;
  readonly graph: NavGraph;
  private readonly sectors: Sector[];
  private readonly index: Flatbush;

  static of(plan: EpisodePlan, props: Props): Site {
    if (!Site.known.has(plan)) Site.known.set(plan, new Site(plan, props));
    return Site.known.get(plan)!;
  }

  private constructor(plan: EpisodePlan, props: Props) {
    this.layout = layOut(plan);
    this.sectors = [...this.layout.sectors.values()];
    this.colliders = new Map(this.sectors.map((sector) => [sector.id, collidersOf(sector, props)]));
    this.graph = navGraphOf(this.layout, this.colliders, props);
    this.index = new Flatbush(this.sectors.length);
    for (const { west, south, east, north } of this.sectors) this.index.add(west, south, east, north);
    this.index.finish();
  }

  /** Active or not, in the plan's order. */
  sectorsIn({ west, south, east, north }: Box, lowest: number, highest: number): Sector[] {
    const isLevel = (i: number) =>
      this.sectors[i].z <= highest && this.sectors[i].z + this.sectors[i].height >= lowest;
    return this.index
      .search(west, south, east, north, isLevel)
      .sort((a, b) => a - b)
      .map((i) => this.sectors[i]);
  }
}
