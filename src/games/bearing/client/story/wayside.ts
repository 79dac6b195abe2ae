import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Goal } from '../../rules/story/state.ts';
import type { Game } from '../game.ts';
import { Cast, type Prop } from '../../../../stage/view/cast.ts';
import { placed } from '../../../../stage/models/people/placing.ts';
import { createFlag, createSight, FLAG_COLOURS } from './wayside-props.ts';

const SHOWN_M = 400;
const SIGHT_SHOWN_M = 100;
/** One wind blows on every flag. */
const WIND_HEADING = 0.6;

/** Shows the flags near the player, and the place that they are to visit. */
export class Wayside {
  private readonly flags: Cast<ReturnType<typeof createFlag>>;
  private readonly sights: Cast<Prop>;
  /** These stay standing after they have been read or visited, for as long as the page is open. */
  private readonly stakes = new Map<number, Parameters<typeof placed>[1]>();
  private visit: Extract<Goal, { kind: 'visit' }> | undefined;

  constructor(private readonly game: Game) {
    this.flags = new Cast(game.landscape, game.lifetime);
    this.sights = new Cast(game.landscape, game.lifetime);
  }

  update(time: number): void {
    const { player, field } = this.game.session;
    const { progress, walker } = player;
    const goal = progress.tasks.at(0)?.goal;
    if (goal?.kind === 'visit') this.visit = goal;
    for (const stake of progress.stakes) this.stakes.set(stake.id, stake);
    for (const [id, stake] of this.stakes) {
      if (distance(stake, walker) > SHOWN_M) continue;
      this.flags
        .get(id, () => placed(createFlag(FLAG_COLOURS.stake, true), stake, WIND_HEADING))
        .flutter(time);
    }
    // The flag would stand in the way of the set piece.
    if (this.visit && !this.game.hands.isOn('set-piece') && distance(this.visit.circle, walker) < SHOWN_M) {
      const { circle, sight } = this.visit;
      const { ground } = field.solids;
      const rise = (east: number, south: number) =>
        ground.heightAt(circle.x + east, circle.y - south) - circle.z;
      const create = () => placed(createFlag(FLAG_COLOURS.visit, false), circle, WIND_HEADING);
      this.flags.get(`${circle.x} ${circle.y}`, create).flutter(time);
      if (sight && distance(circle, walker) < SIGHT_SHOWN_M && ground.isReady(circle.x, circle.y, 10))
        this.sights.get(sight, () => placed(createSight(sight, rise), circle, 0));
    }
    this.flags.endFrame();
    this.sights.endFrame();
  }
}
