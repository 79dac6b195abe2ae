import { LruCache } from '../../../../../kit/lru-cache.ts';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../../../world/format/features.ts';
import { boxAround, boxOf } from '../../../../../world/format/plane.ts';
import type { Guide } from '../../../rules/guides/state.ts';
import { withId } from '../../../rules/ids.ts';
import { pickPlaces } from '../../../rules/jobs/draw.ts';
import type { Job, MarkerPlace } from '../../../rules/jobs/layer.ts';
import { shortestTour } from '../../../rules/jobs/places/tour.ts';
import type { Position } from '../../../rules/layer.ts';
import { firstJob, withoutGaps } from '../jobs/first-job.ts';
import { groupPlaces } from '../jobs/grouping.ts';
import { poolsFor } from '../jobs/pools.ts';
import { Stock } from '../jobs/sites/stock.ts';
import { least } from '../story/itinerary.ts';
import { areaM2, areasAbout, clearOf, overlap } from './areas.ts';
import type { Authoring } from './authoring.ts';
import { FARTHEST_PART_M } from './places.ts';

const MOST_PLACES = 382;
const SAMPLED_DRAWS = 31;
const NAMED_WITHIN_M = 6;
/** As shares of the radius of the land's usual area. */
const RADII = { free: [1, 0.6], seized: [0.5, 0.8] };

/** Gives jobs new ground, one at a time. The jobs that populating laid out give way where they must. */
export class CourseSetter {
  /** Jobs that wait for an area. */
  readonly homeless = new Set<Job>();
  /** Those that have been given an area here, which give way to none. */
  private readonly settled = new Set<Job>();
  private readonly stocks = new LruCache<number, Stock>(8);
  private readonly usualRadiusM: number;

  constructor(private readonly authoring: Authoring) {
    const sizes = this.jobs.map(({ area }) => areaM2(area)).sort((a, b) => a - b);
    this.usualRadiusM = Math.sqrt((sizes[sizes.length >> 1] ?? 0) / Math.PI);
  }

  private get jobs(): Job[] {
    return this.authoring.plan.layer.jobs;
  }

  guideOf(job: Job): Guide {
    return withId(this.authoring.plan.layer.guides, job.guide)!;
  }

  /** A job in the way that cannot give way. A fixed list of markers cannot. */
  obstacleTo(job: Job, area: Points): Job | undefined {
    return this.housed(job).find((other) => this.isFirm(other) && overlap(area, other.area));
  }

  /** Gives a job an area, with a fixed list of markers or else a pool. Returns whether the area has enough for one. */
  house(job: Job, area: Points, markers?: MarkerPlace[]): boolean {
    if (markers) Object.assign(job, { area, places: markers, markerCount: markers.length });
    else if (!this.pool(job, area)) return false;
    if (markers) this.measure(job);
    this.homeless.delete(job);
    this.settled.add(job);
    this.authoring.changedJobs.add(job.id);
    for (const other of this.housed(job).filter((it) => overlap(area, it.area))) {
      const rest = clearOf(other.area, [area]);
      const stays = rest && areaM2(rest) > areaM2(other.area) / 4 && this.pool(other, rest);
      if (!stays) this.homeless.add(other);
      this.authoring.changedJobs.add(other.id);
      this.authoring.notes.add(
        `Job ${other.id} ${stays ? 'gives up some land' : 'moves'} to make room for job ${job.id}.`,
      );
    }
    return true;
  }

  /** On free land near its Guide or, if there is none and it `maySeize`, on a little of other jobs'. */
  findRoom(job: Job, maySeize: boolean): boolean {
    const { widthM, heightM } = this.authoring.plan.solids.ground.header;
    const tryAll = (shares: number[], taken: Job[]) =>
      shares.some((share) => {
        const areas = taken.map(({ area }) => area);
        for (const area of areasAbout(this.guideOf(job), share * this.usualRadiusM, areas)) {
          const { west, south, east, north } = boxOf(area);
          const isWithin = west > 0 && south > 0 && east < widthM && north < heightM;
          if (isWithin && this.house(job, area)) return true;
        }
        return false;
      });
    const others = this.housed(job);
    return (
      tryAll(RADII.free, others) ||
      (maySeize &&
        tryAll(
          RADII.seized,
          others.filter((it) => this.isFirm(it)),
        ))
    );
  }

  /** The tutorial's three markers, about the camp as it now is. */
  tutorial(job: Job): { area: Points; markers: MarkerPlace[] } {
    const { solids, layer } = this.authoring.plan;
    const { area, places } = firstJob(solids, this.stockFor(job), this.guideOf(job), layer.camp);
    return { area, markers: places as MarkerPlace[] };
  }

  /** A marker takes its description from the feature that it is beside. */
  described(job: Job, { x, y, z }: Position): MarkerPlace {
    const near = this.stockFor(job)
      .near(boxAround(x, y, NAMED_WITHIN_M))
      .filter(({ place }) => distance(place, { x, y }) < NAMED_WITHIN_M);
    const beside = least(near, ({ place }) => distance(place, { x, y }))?.place;
    return withoutGaps({ feature: 'bearing.feature.ground', ...beside, x, y, z });
  }

  /** Works out its round afresh, from where its Guide now stands. */
  measure(job: Job): void {
    const { places } = job;
    const random = this.authoring.plan.random(`tour ${job.id}`);
    const draws = Array.isArray(places)
      ? [places]
      : Array.from({ length: SAMPLED_DRAWS }, () => pickPlaces(places, random).places);
    const tours = Float64Array.from(draws, (draw) => shortestTour(this.guideOf(job), draw)).sort();
    job.tourM = tours[tours.length >> 1];
  }

  private pool(job: Job, area: Points): boolean {
    const stock = this.stockFor(job);
    const { id, x, y } = this.guideOf(job);
    const post = { id, x, y, region: stock.regions.around({ x, y }) };
    const candidates = poolsFor(stock, [{ post, area }]).at(0)?.candidates.slice(0, MOST_PLACES);
    const random = this.authoring.plan.random(`job ${job.id}`);
    if (candidates) Object.assign(job, { area, ...groupPlaces(candidates, post, random) });
    return candidates !== undefined;
  }

  private housed(besides: Job): Job[] {
    return this.jobs.filter((job) => job !== besides && !this.homeless.has(job));
  }

  private isFirm(job: Job): boolean {
    return this.settled.has(job) || Array.isArray(job.places);
  }

  stockFor(job: Job): Stock {
    const { ground } = this.authoring.plan.solids;
    return (
      this.stocks.get(job.guide) ??
      this.stocks.set(job.guide, new Stock(ground, [this.guideOf(job)], FARTHEST_PART_M))
    );
  }
}
