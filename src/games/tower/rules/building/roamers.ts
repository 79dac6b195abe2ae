import { newWalker } from '../../../../world/ground/walker.ts';
import type { Episode } from '../episode.ts';
import type { Body, Spot } from '../state.ts';
import { Follower, going } from './follower.ts';
import type { Thing } from './layout.ts';
import { apart } from './nav-graph.ts';

const REST_SECONDS = [1, 6] as const;
const STARTLED_M = 2.2;
const SQUEAK_DB = 55;

interface Roamer {
  plan: Thing;
  body: Body;
  follower: Follower;
  goal?: Spot;
  restsUntil: number;
}

/** Things that wander through open portals, such as rats. They stir only in the sectors that are live. */
export class Roamers {
  readonly all: Roamer[];

  constructor(private readonly episode: Episode) {
    const plans = [...episode.layout.things.values()].filter(({ roams }) => roams > 0);
    this.all = plans.map((plan) => ({
      plan,
      body: { ...newWalker(0, 0, 0, 0), sector: '' },
      follower: new Follower(false),
      restsUntil: 0,
    }));
  }

  step(): void {
    const { state, building, random, nearby } = this.episode;
    for (const roamer of this.all) {
      const { plan, body, follower } = roamer;
      const thing = state.things[plan.id];
      if (!thing.isShown || thing.isVaulted || !nearby.has(thing.sector)) continue;
      if (body.x !== thing.x || body.y !== thing.y || body.sector !== thing.sector) follower.forget();
      Object.assign(body, { x: thing.x, y: thing.y, z: thing.z, sector: thing.sector });
      if (!roamer.goal) {
        const isStartled = apart(thing, state.player) < STARTLED_M;
        if (state.seconds < roamer.restsUntil - (isStartled ? REST_SECONDS[1] - REST_SECONDS[0] : 0))
          continue;
        if (isStartled) this.episode.sound('squeak', thing, SQUEAK_DB, 'building');
        const sectors = [thing.sector, ...building.neighbours(thing.sector, 'open').map(({ id }) => id)];
        roamer.goal = random.pick(building.paths.nodesIn(random.pick(sectors)!));
        continue;
      }
      const advice = follower.advise(building, body, roamer.goal);
      if (advice.type === 'go') {
        building.move(body, going(advice.heading, plan.roams));
        Object.assign(thing, { x: body.x, y: body.y, z: body.z, heading: body.heading, sector: body.sector });
      } else [roamer.goal, roamer.restsUntil] = [undefined, state.seconds + random.between(...REST_SECONDS)];
    }
  }
}
