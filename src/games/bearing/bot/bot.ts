import { atan2, distance } from '../../../kit/sim/exact-math.ts';
import { STEP_SECONDS, type WalkCommand } from '../../../world/ground/walk.ts';
import type { Position } from '../rules/layer.ts';
import { TARGET_HEIGHT_M, type Gaze } from '../rules/reach.ts';
import type { MapPoint, Survey } from '../rules/survey.ts';
import type { Access } from './access.ts';
import { bestSight } from './sights.ts';
import { gazeAt, wayBetween } from './way-finding.ts';

const ARRIVED_M = 0.3;
const RUN_BEYOND_M = 3;
/** Far more steps for each metre than the thickest growth takes. */
const MOST_STEPS_PER_M = 120;

const STILL: WalkCommand = {
  heading: 0,
  pitch: 0,
  forward: 0,
  right: 0,
  run: false,
  jump: false,
  stance: 'stand',
};

/** The legs and eyes of a bot, which sends the same commands as a person. Each mechanic has its own skills. */
export class Bot {
  /** `afterStep` lets one step's time go by. */
  constructor(
    readonly access: Access,
    private readonly afterStep: () => void | Promise<void> = () => {},
  ) {}

  /**
   * Goes any distance, indoors and up stairs too if the goal has a height. Returns whether it arrived: it stops
   * early when `until` says so, which is asked a few times a second, or when the server moves the player.
   */
  async walkTo(goal: MapPoint | Position, until?: () => boolean): Promise<boolean> {
    const { field, player } = this.access;
    const { walker } = player;
    const { count } = player.progress.moves;
    const corners = wayBetween(field.solids, { x: walker.x, y: walker.y }, goal);
    if (!corners) throw new Error(`There is no way from ${walker.x}, ${walker.y} to ${goal.x}, ${goal.y}.`);
    for (const corner of corners) {
      for (
        let left = MOST_STEPS_PER_M * (1 + distance(walker, corner));
        distance(walker, corner) > ARRIVED_M;
        left--
      ) {
        if (left < 0) throw new Error(`The bot is stuck at ${walker.x}, ${walker.y}.`);
        if (player.progress.moves.count !== count || (player.clock % 8 === 0 && until?.())) return false;
        const heading = atan2(corner.x - walker.x, corner.y - walker.y);
        await this.step({ heading, forward: 1, run: distance(walker, corner) > RUN_BEYOND_M });
      }
    }
    while (walker.speed > 0) await this.step();
    return true;
  }

  /** What the command leaves out is as for standing still. */
  async step(command: Partial<WalkCommand> = {}): Promise<void> {
    this.access.step({ ...STILL, heading: this.access.player.walker.heading, ...command });
    await this.afterStep();
  }

  async wait(seconds: number, command: Partial<WalkCommand> = {}): Promise<void> {
    for (let steps = Math.ceil(seconds / STEP_SECONDS); steps > 0; steps--) await this.step(command);
  }

  /** The way to look at something that stands at a place. */
  facing(place: Position): Gaze {
    return gazeAt(this.access.player.walker, { ...place, z: place.z + TARGET_HEIGHT_M });
  }

  async survey(): Promise<Survey> {
    for (;;) {
      const sight = bestSight(this.access.field, this.access.player);
      if (!sight) throw new Error('Nothing in sight can be surveyed.');
      const { id, x, y } = sight.structure;
      const outcome = await this.access.act('mark', { structure: { id, x, y }, mark: { x, y } });
      if (!outcome || 'refused' in outcome) throw new Error(`A mark failed: ${JSON.stringify(outcome)}.`);
      if ('survey' in outcome) return outcome.survey;
    }
  }
}
