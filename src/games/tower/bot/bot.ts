import { atan2, clamp, cos, distance, sin, wrapAngle } from '../../../kit/sim/exact-math.ts';
import { STEP_SECONDS, type Place } from '../../../world/ground/walker.ts';
import { raised } from '../rules/building/building.ts';
import { bearing, Follower } from '../rules/building/follower.ts';
import { apart } from '../rules/building/nav-graph.ts';
import { IDLE, type Command } from '../rules/commands.ts';
import type { Episode } from '../rules/episode.ts';
import type { Spot } from '../rules/state.ts';
import { errandOf, moveOn } from './errands.ts';
import { hideaway, isCreatureNear, isExposed, isWorse } from './stealth.ts';

/** `careful` walks, hears lines out and hides. `reckless` sprints with its torch on, and kicks every door. */
export type Manner = 'careful' | 'reckless';

/** Steps between presses, which is five a second. */
const PRESS_STEPS = 6;
/** How long it takes to fit a fuse, and to set all four dials of the padlock. */
const MOVE_STEPS = 45;
const DIAL_STEPS = 210;
const TURN = 7 * STEP_SECONDS;
const HAND_M = 1.4;
const CREEPS_WITHIN_M = 7;
const SHOOTS_WITHIN_M = 4;
const HIDE_SECONDS = 4;
const RETHINK_STEPS = 20;

/** Plays the episode with the commands that a person could send. */
export class Bot {
  private readonly follower = new Follower(true, (node) => this.shuns(node));
  private steps = 0;
  private puzzleSteps = 0;
  private hiding: { at: Spot; until: number } | undefined;

  constructor(
    private readonly episode: Episode,
    public manner: Manner = 'careful',
  ) {}

  command(): Command {
    const { episode } = this;
    const { state } = episode;
    const { player, screen, scene } = state;
    const still = { ...IDLE, heading: player.heading, pitch: player.pitch };
    this.steps++;
    if (state.phase !== 'playing') {
      this.follower.forget();
      this.hiding = undefined;
      return { ...still, act: { type: 'retry' } };
    }
    if (screen?.type === 'note') return { ...still, act: { type: 'close' } };
    this.puzzleSteps = screen ? this.puzzleSteps + 1 : 0;
    if (screen) {
      const act = moveOn(episode, screen.id);
      return this.puzzleSteps % (act.type === 'dial' ? DIAL_STEPS : MOVE_STEPS) === 0
        ? { ...still, act }
        : still;
    }
    if (scene) {
      this.follower.forget();
      return {
        ...still,
        use:
          scene.prompt !== null &&
          this.isPressing() &&
          (scene.prompt.type === 'rapid' || scene.seconds > 0.5),
      };
    }
    const isNear = isCreatureNear(episode);
    const isHunted = state.creature.isPresent && state.creature.stage === 'hunting';
    const command = this.choose(still, isNear, isHunted);
    const isRunning = this.manner === 'reckless' || isHunted;
    return {
      ...command,
      hurry: isRunning,
      tap: isRunning && this.isPressing(),
      crouch: !isRunning && isNear && apart(player, state.creature) < CREEPS_WITHIN_M,
      torch: player.isTorchOn === (this.manner === 'careful' && isNear),
    };
  }

  private choose(still: Command, isNear: boolean, isHunted: boolean): Command {
    const { episode } = this;
    const { state, building, triggers } = episode;
    const { player, creature, seconds } = state;
    const isCareful = this.manner === 'careful';
    const errand = errandOf(episode);
    const isClose =
      isNear &&
      apart(player, creature) < SHOOTS_WITHIN_M &&
      building.isClear(episode.eyes(), raised(creature, 1.5));
    if (
      isCareful &&
      isHunted &&
      isClose &&
      seconds > creature.stunnedUntil &&
      episode.holds('pistol') &&
      episode.holds('round')
    ) {
      const aimed = this.looking(still, raised(creature, 1.4));
      return {
        ...aimed,
        aim: true,
        fire: Math.abs(wrapAngle(aimed.heading - bearing(player, creature))) < 0.02,
      };
    }
    if (isCareful && this.steps % RETHINK_STEPS === 0) {
      const isCutOff = !this.hiding && this.follower.way === null;
      const isUnsafe =
        isExposed(episode, this.hiding?.at ?? player) || (this.hiding && this.follower.way === null);
      if (isNear && (isCutOff || isUnsafe || (isHunted && !this.follower.way?.length))) {
        const at = hideaway(episode, isHunted);
        this.hiding = at && { at, until: seconds + HIDE_SECONDS };
      }
      if ((isNear || !this.follower.way) && !this.follower.way?.[0]?.through) this.follower.forget();
    }
    if (this.hiding && isNear && seconds < this.hiding.until)
      return this.heading(still, this.hiding.at, isHunted);
    this.hiding = undefined;
    const isListening =
      isCareful && state.speech.length > 0 && !creature.isPresent && state.objective !== 'back-to-lift';
    if (!errand || isListening) return still;

    const thing = episode.layout.things.has(errand.target) ? state.things[errand.target] : undefined;
    if (thing && thing.sector === player.sector && distance(player, thing) < HAND_M) {
      const isReady = !errand.after || triggers.timesFired(errand.after) > 0;
      return {
        ...this.looking(still, thing),
        use: isReady && episode.focus?.id === errand.target && this.isPressing(),
      };
    }
    const nodes = building.paths.nodesIn(thing?.sector ?? errand.target);
    const goal = thing ? { ...thing, z: building.sector(thing.sector).z } : nodes[nodes.length - 1];
    const command = this.heading(still, goal, isHunted);
    // The last stretch to a thing on a table or a wall is off the paths.
    return thing?.sector === player.sector && this.follower.way?.length === 0
      ? this.stepping(still, bearing(player, thing))
      : command;
  }

  private heading(still: Command, goal: Spot, isHunted: boolean): Command {
    const { building, state, layout, focus } = this.episode;
    const advice = this.follower.advise(building, state.player, goal);
    if (advice.type === 'go') return this.stepping(still, advice.heading);
    const locked = advice.type === 'noWay' ? this.doorToUnlock() : undefined;
    if (locked && distance(state.player, locked.step) > 0.4)
      return this.heading(still, locked.step, isHunted);
    const id = advice.type === 'door' ? advice.door : locked?.id;
    if (!id) return still;
    const mayKick = this.manner === 'reckless' || isHunted || state.doors[id].isJammed;
    const isWanted =
      focus?.id === id &&
      (focus.label === 'open' || focus.label === 'unlock' || (focus.label === 'kick' && mayKick));
    return { ...this.looking(still, raised(layout.doors.get(id)!, 1.4)), use: isWanted && this.isPressing() };
  }

  /** A locked door to which it has the key, and where to stand at it. */
  private doorToUnlock(): { id: string; step: Spot } | undefined {
    const { episode } = this;
    const { layout, state, building } = episode;
    const door = [...layout.doors.values()].find(
      ({ id, needs }) => needs && state.doors[id].isLocked && episode.holds(needs),
    );
    const step =
      door &&
      building.footing({
        x: door.x - 0.6 * sin(door.heading),
        y: door.y - 0.6 * cos(door.heading),
        z: door.z,
      });
    return step && { id: door.id, step };
  }

  /** It sidesteps while its view comes round, as people do. */
  private stepping(still: Command, course: number): Command {
    const heading = this.turned(course);
    const off = course - (this.episode.state.player.gait === 'sprint' ? still.heading : heading);
    return { ...still, heading, pitch: 0, forward: clamp(cos(off), -1, 1), right: clamp(sin(off), -1, 1) };
  }

  private looking(still: Command, at: Place): Command {
    const eyes = this.episode.eyes();
    return {
      ...still,
      heading: this.turned(bearing(eyes, at)),
      pitch: atan2(at.z - eyes.z, distance(eyes, at)),
    };
  }

  private turned(to: number): number {
    const { heading } = this.episode.state.player;
    return wrapAngle(heading + clamp(wrapAngle(to - heading), -TURN, TURN));
  }

  private shuns(node: Spot): boolean {
    const { episode } = this;
    if (this.manner !== 'careful' || !isCreatureNear(episode)) return false;
    return this.hiding || episode.state.creature.stage === 'hunting'
      ? isWorse(episode, node)
      : isExposed(episode, node);
  }

  private isPressing(): boolean {
    return this.steps % PRESS_STEPS === 0;
  }
}
