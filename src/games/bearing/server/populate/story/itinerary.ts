import { GraphRouter } from '../../../../../kit/nav/index.ts';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { GuideSetting, Guide } from '../../../rules/guides/state.ts';
import type { Position } from '../../../rules/layer.ts';

/** How much nearer its end one leg can bring the story, on average, and still have a choice of Guides. */
export const HEADWAY_M = 1200;
/** A leg longer than this drags. */
const LONGEST_LEG_M = 1700;
const CANDIDATES = 10;
/** What it is worth, in metres, to find a Guide where their role belongs. */
const SETTING_WORTH_M = 900;

/** Chooses the story's Guides one after another, so that short legs lead across the land to a destination. */
export class Itinerary {
  private readonly router: GraphRouter;
  private destination: Guide;
  private legsLeft = 0;

  constructor(private readonly guides: Guide[]) {
    const links = guides.flatMap((guide) => guide.neighbours.map((other) => [guide, guides[other]]));
    this.router = new GraphRouter({
      nodeCount: guides.length,
      from: links.map(([a]) => a.id),
      to: links.map(([, b]) => b.id),
      cost: links.map(([a, b]) => distance(a, b)),
    });
    this.destination = guides[0];
  }

  nearest(place: Position): Guide {
    return least(this.guides, (guide) => distance(guide, place))!;
  }

  /** From neighbour to neighbour, and so round bays. */
  between(a: Guide, b: Guide): number {
    return this.router.route(a.id, b.id)?.cost ?? 3 * distance(a, b);
  }

  headFor(destination: Guide, legs: number): void {
    this.destination = destination;
    this.legsLeft = legs;
  }

  /** How far a place is from the destination. */
  toGo(place: Position): number {
    const guide = this.nearest(place);
    return this.between(guide, this.destination) + distance(guide, place) / 2;
  }

  next(from: Position, free: Guide[], settings?: GuideSetting[]): Guide | undefined {
    const legs = Math.max(1, this.legsLeft--);
    const wantedM = (this.toGo(from) * (legs - 1)) / legs;
    const near = [...free].sort((a, b) => distance(a, from) - distance(b, from)).slice(0, CANDIDATES);
    const start = this.nearest(from);
    return least(near, (guide) => {
      const legM = Math.max(distance(from, guide), 0.7 * this.between(start, guide));
      const drags = 3 * Math.max(0, legM - LONGEST_LEG_M);
      const isMisplaced = settings !== undefined && !settings.includes(guide.setting);
      const offCourseM = Math.abs(this.toGo(guide) - wantedM);
      return 0.2 * legM + drags + offCourseM + (isMisplaced ? SETTING_WORTH_M : 0);
    });
  }
}

export function least<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  return items.map((item) => ({ item, cost: costOf(item) })).sort((a, b) => a.cost - b.cost)[0]?.item;
}
