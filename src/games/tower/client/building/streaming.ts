/** Keeps the sectors round the eye loaded: near ones in full, and far ones simply. */
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../rules/building/layout.ts';
import { distanceTo } from './links.ts';
import type { Detail } from './mesh/job.ts';

const NEAR_M = 11;
/** What is in sight is wanted in full from further off. */
const SEEN_M = 24;
const FAR_M = 50;
/** A sector is kept until it is this much further than where it was loaded. */
const SLACK_M = 5;
/** Another storey is further than it seems, since the way there is by the stairs. */
const STOREY_WEIGHT = 4;
const JOBS_AT_ONCE = 2;

export interface Loaded {
  detail: Detail;
  dispose(): void;
}

export class Streaming<T extends Loaded> {
  readonly loaded = new Map<string, T>();
  private wanted: { sector: Sector; detail: Detail }[] = [];
  private readonly building = new Set<string>();
  private isEnded = false;

  constructor(
    private readonly build: (sector: Sector, detail: Detail) => Promise<T>,
    private readonly onLoad: (sector: Sector) => void,
  ) {}

  /** Whether there is nothing left to load. */
  get isSettled(): boolean {
    return this.wanted.length === 0;
  }

  /** Variants that wait to be swapped in are loaded like the rest, so that a swap builds nothing. */
  aim(sectors: Iterable<Sector>, at: Point3, seen: readonly Sector[]): void {
    const ranked: { sector: Sector; detail: Detail; rank: number }[] = [];
    const isNearLift = seen.some(({ kind }) => kind === 'lift');
    for (const sector of sectors) {
      const had = this.loaded.get(sector.id);
      const isSeen = seen.includes(sector);
      const walk = distanceTo(sector, at, STOREY_WEIGHT) - (had?.detail === 'near' ? SLACK_M : 0);
      const isNear = walk < (isSeen ? SEEN_M : NEAR_M) || (isNearLift && sector.kind === 'lift');
      const isFar = isSeen || distanceTo(sector, at) < FAR_M + (had ? SLACK_M : 0);
      const detail = isNear ? 'near' : 'far';
      if (!isNear && !isFar) this.drop(sector.id);
      else if (had?.detail !== detail) ranked.push({ sector, detail, rank: walk - (isSeen ? 1000 : 0) });
    }
    this.wanted = ranked.sort((a, b) => a.rank - b.rank);
    this.work();
  }

  private drop(id: string): void {
    this.loaded.get(id)?.dispose();
    this.loaded.delete(id);
  }

  dispose(): void {
    this.isEnded = true;
    for (const id of this.loaded.keys()) this.drop(id);
  }

  private work(): void {
    for (const { sector, detail } of this.wanted) {
      if (this.building.size >= JOBS_AT_ONCE) return;
      if (this.building.has(sector.id)) continue;
      this.building.add(sector.id);
      void this.build(sector, detail).then((whole) => this.arrive(sector, whole));
    }
  }

  private arrive(sector: Sector, whole: T): void {
    this.building.delete(sector.id);
    const index = this.wanted.findIndex((it) => it.sector === sector && it.detail === whole.detail);
    if (this.isEnded || index < 0) whole.dispose();
    else {
      this.wanted.splice(index, 1);
      this.drop(sector.id);
      this.loaded.set(sector.id, whole);
    }
    if (this.isEnded) return;
    this.work();
    this.onLoad(sector);
  }
}
