import { atan2, distance } from '../../../kit/sim/exact-math.ts';
import { IN_STRUCTURE } from '../../../world/ground/cover-raster.ts';
import { STEP_SECONDS, type WalkCommand } from '../../../world/ground/walk.ts';
import type { Position } from '../rules/layer.ts';
import { TARGET_HEIGHT_M, type Gaze } from '../rules/reach.ts';
import type { MapPoint, Survey } from '../rules/survey.ts';
import type { Access } from './access.ts';
import { bestSight } from './sights.ts';
import { cornersBetween, gazeAt } from './way-finding.ts';

const ARRIVED_M = 0.15;
const SAME_FLOOR_M = 0.7;
/** It gives a leg up after this many steps that bring it no nearer. */
const PATIENCE_STEPS = 60;
const MOST_TRIES = 8;

type Leg = 'arrived' | 'called-off' | 'stuck' | 'no-way';

/** The bot cannot go on, which is no fault of the program that runs it. */
export class BotStuck extends Error {}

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
    const isCalledOff = () =>
      player.progress.moves.count !== count || (player.clock % 8 === 0 && until?.() === true);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      let outcome: Leg = 'arrived';
      for (const corner of cornersBetween(field.solids, walker, goal)) {
        outcome = corner ? await this.walkStraight(corner, isCalledOff) : 'no-way';
        if (outcome !== 'arrived') break;
      }
      if (outcome === 'called-off') return false;
      if (outcome === 'arrived') {
        for (let steps = 0; steps < PATIENCE_STEPS && walker.speed > 0; steps++) await this.step();
        return true;
      }
      if (outcome === 'no-way' && tries > 1) break;
      // As a person would, it jumps about to get free, and thinks again.
      await this.wait(0.5 + tries / 2, { heading: walker.heading + 2.4 * tries, forward: 1, jump: true });
      await this.wait(1);
    }
    const told = ({ x, y }: MapPoint) => `${x.toFixed(1)}, ${y.toFixed(1)}`;
    throw new BotStuck(`The bot found no way from ${told(walker)} to ${told(goal)}.`);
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
    const survey = await this.trySurvey();
    if (!survey) throw new BotStuck('The bot sees nothing that it can survey by.');
    return survey;
  }

  /** It marks only if it sees two structures that will do. */
  async trySurvey(): Promise<Survey | undefined> {
    const { field, player } = this.access;
    const first = bestSight(field, player)?.structure;
    if (!first) return undefined;
    const firstSighting = {
      structure: { ...first, name: null },
      from: player.walker,
      mark: first,
      accuracy: 1,
    };
    const second = bestSight(field, {
      ...player,
      progress: { ...player.progress, firstSighting },
    })?.structure;
    for (const { id, x, y } of second ? [first, second] : []) {
      const outcome = await this.access.act('mark', { structure: { id, x, y }, mark: { x, y } });
      if (outcome && 'survey' in outcome) return outcome.survey;
    }
    return undefined;
  }

  private async walkStraight(corner: Position, isCalledOff: () => boolean): Promise<Leg> {
    const { walker } = this.access.player;
    let leastM = Infinity;
    let isScrambling = false;
    for (let patience = PATIENCE_STEPS; patience > 0; patience--) {
      const [awayM, belowM] = [distance(walker, corner), Math.abs(corner.z - walker.z)];
      const isOnItsLevel = belowM < SAME_FLOOR_M && walker.medium !== 'ladder';
      if (awayM < Math.max(ARRIVED_M, 0.6 * walker.speed * STEP_SECONDS) && isOnItsLevel) return 'arrived';
      if (isCalledOff()) return 'called-off';
      if (awayM + belowM < leastM - 0.05) [leastM, patience] = [awayM + belowM, PATIENCE_STEPS];
      const isIndoors = (this.access.field.solids.ground.flagsAt(walker.x, walker.y) & IN_STRUCTURE) > 0;
      const heading = atan2(corner.x - walker.x, corner.y - walker.y);
      const isHeldUp = patience < PATIENCE_STEPS - 8;
      isScrambling ||= isHeldUp && !isIndoors && walker.medium === 'ground';
      await this.step({
        heading,
        forward: 1,
        run: !isIndoors && !isHeldUp,
        jump: isScrambling && corner.z > walker.z,
      });
    }
    return 'stuck';
  }
}
