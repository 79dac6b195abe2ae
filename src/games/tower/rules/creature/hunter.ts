import { Brain, type ActionStatus } from '../../../../kit/ai/index.ts';
import { clamp, cos, lerp, sin, smoothstep, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { OPEN_ENOUGH, raised } from '../building/building.ts';
import { bearing, Follower, going } from '../building/follower.ts';
import { apart } from '../building/nav-graph.ts';
import type { Episode } from '../episode.ts';
import type { Sound } from '../schema/names.ts';
import type { Actions } from '../schema/staging.ts';
import type { Creature, Doing, Spot } from '../state.ts';
import { factsOf, GOALS, PLANNER } from './mind.ts';
import { Senses } from './senses.ts';

const GRAB_M = 0.95;
/** No two rounds are alike: it waits a varying time at each door, and passes some by. */
const KNOCK_SECONDS = [3.5, 8] as const;
const SKIP_CHANCE = 0.2;
/** Radians a second. */
const TURN = 2.6;
const HUNTING_TURN = 9;
const TREAD = { metres: 1.05, db: 64, runningDb: 76, keysEvery: 0.3, keysDb: 62 };
/** It is at its hunting speed this near its quarry, and catching up from that far. */
const CLOSE_M = 4;
const FAR_M = 11;

/** The creature's body, under the orders of its brain. */
export class Hunter {
  readonly body: Creature;
  readonly senses: Senses;
  readonly follower = new Follower(true);
  brain!: Brain<Hunter>;
  /** The closed door that is in its way. */
  door: string | undefined;
  hasScreamed = false;
  /** How long it waits at the next door. */
  patience: number = KNOCK_SECONDS[0];
  private speed = 0;
  private course = 0;

  constructor(private readonly episode: Episode) {
    this.body = episode.state.creature;
    this.senses = new Senses(episode);
    this.rethink();
  }

  get isHeeding(): boolean {
    const { isPresent, orders } = this.body;
    return isPresent && (orders === 'chase' || (orders === 'prowl' && !this.episode.state.scene));
  }

  step(): void {
    const { body, episode } = this;
    if (!body.isPresent || body.doing === 'grab') return;
    this.speed = 0;
    if (episode.state.seconds < body.stunnedUntil) this.begin('stagger');
    else if (body.orders === 'rest') this.begin('rest');
    else {
      if (this.isHeeding) this.senses.look();
      if (body.stage === 'calm' || body.stage === 'wary') this.hasScreamed = false;
      if (this.isHeeding || body.orders === 'walk') this.brain.think(STEP_SECONDS);
      if (!this.brain.action || !(this.isHeeding || body.orders === 'walk')) this.begin('stand');
      if (this.isHeeding && this.canSeize()) return episode.seize();
    }
    const { heading } = body;
    episode.building.move(body, going(this.course, this.speed));
    body.heading = heading;
    this.tread();
  }

  direct({ orders, marks }: Actions['creature']): void {
    Object.assign(this.body, { orders, marks: [...marks], nextMark: 0, lead: null, seesPlayer: false });
    this.senses.hasLead = false;
    this.senses.setAlertness(0);
    this.rethink();
  }

  rethink(): void {
    this.brain = new Brain<Hunter>(this, { planner: PLANNER, goals: GOALS, facts: factsOf });
    this.door = undefined;
    this.follower.forget();
  }

  stun(): void {
    this.body.stunnedUntil = this.episode.state.seconds + this.episode.rulebook.creature.stunSeconds;
    this.begin('stagger');
    this.voice('moan', 88);
    this.rethink();
  }

  begin(doing: Doing): void {
    if (this.body.doing !== doing || !['stand', 'walk', 'run', 'stagger', 'rest'].includes(doing))
      Object.assign(this.body, { doing, doingSince: this.episode.state.seconds });
  }

  secondsDoing(): number {
    return this.episode.state.seconds - this.body.doingSince;
  }

  voice(sound: Sound, db: number): void {
    this.episode.sound(sound, raised(this.body, 1.9), db, 'creature');
  }

  go(): ActionStatus {
    const { body, episode } = this;
    const goal = this.destination();
    const advice = goal && this.follower.advise(episode.building, body, goal);
    if (!advice || advice.type === 'noWay') return 'failed';
    if (advice.type === 'door') {
      this.door = advice.door;
      this.brain.restart();
    } else if (advice.type === 'go') {
      const { calm, searching, hunting, catchingUp } = episode.rulebook.creature.speeds;
      const behind = smoothstep(CLOSE_M, FAR_M, apart(body, goal));
      const speed = { calm, wary: calm, searching, hunting: lerp(hunting, catchingUp, behind) }[body.stage];
      this.begin(body.stage === 'hunting' ? 'run' : 'walk');
      this.course = advice.heading;
      this.speed = speed * clamp(cos(this.face(advice.heading)), 0.15, 1);
    } else return 'done';
    return 'running';
  }

  meetDoor(): void {
    const isBattering = this.body.stage === 'hunting';
    this.begin(isBattering ? 'batter' : 'open');
    this.voice(isBattering ? 'knock' : 'keys', isBattering ? 92 : 68);
  }

  forceDoor(): ActionStatus {
    const { state, layout, doors, rulebook } = this.episode;
    const id = this.door!;
    const { open, isLocked } = state.doors[id];
    this.face(bearing(this.body, layout.doors.get(id)!));
    if (open >= OPEN_ENOUGH || isLocked) {
      this.door = undefined;
      return isLocked ? 'failed' : 'done';
    }
    if (this.secondsDoing() >= rulebook.creature.doorSeconds)
      doors.work({ id, to: this.body.doing === 'batter' ? 'burst' : 'open' }, 'creature');
    return 'running';
  }

  /** Faces what it heard, sweeps the room, or squares up to the door at which it knocks. */
  lookAbout(): void {
    const { body } = this;
    if (body.doing === 'peer' && !body.seesPlayer)
      this.face(this.course + 1.5 * sin(this.secondsDoing() * 1.8));
    else if (body.doing === 'knock') this.face(this.episode.marks.get(body.marks[body.nextMark])!.heading);
    else if (body.lead) this.face(bearing(body, body.lead));
  }

  /** Having searched one spot, it tries another nearby, until its alertness ebbs. */
  castAbout(): void {
    const { building, random } = this.episode;
    this.senses.hasLead = false;
    this.body.lead = {
      ...(random.pick(
        building.paths.nodesIn(this.body.sector).filter((node) => apart(node, this.body) < 5),
      ) ?? this.body.lead!),
    };
  }

  loseTrail(): void {
    if (!this.body.seesPlayer) this.senses.setAlertness(this.episode.rulebook.creature.stages[2] - 0.05);
  }

  giveUp(): void {
    this.senses.hasLead = false;
  }

  nextMark(): void {
    const { body } = this;
    const { random } = this.episode;
    this.patience = random.between(...KNOCK_SECONDS);
    body.nextMark++;
    if (body.orders === 'prowl')
      body.nextMark = (body.nextMark + Number(random.chance(SKIP_CHANCE))) % body.marks.length;
  }

  private destination(): Spot | undefined {
    const { body } = this;
    const isLed = this.brain.goal?.name === 'hunt' || this.brain.goal?.name === 'search';
    return isLed ? (body.lead ?? undefined) : this.episode.locate(body.marks[body.nextMark]);
  }

  /** Turns towards a heading, and gives the angle that is left. */
  private face(heading: number): number {
    const { body } = this;
    const most = (body.stage === 'hunting' ? HUNTING_TURN : TURN) * STEP_SECONDS;
    body.heading = wrapAngle(body.heading + clamp(wrapAngle(heading - body.heading), -most, most));
    return wrapAngle(heading - body.heading);
  }

  private canSeize(): boolean {
    const { body } = this;
    const { state, building } = this.episode;
    return (
      body.stage === 'hunting' &&
      body.doing !== 'scream' &&
      apart(body, state.player) < GRAB_M &&
      building.isClear(raised(body, 1.5), raised(state.player, 1))
    );
  }

  private tread(): void {
    const { body, episode } = this;
    body.paced += body.speed * STEP_SECONDS;
    if (body.paced < TREAD.metres) return;
    body.paced = 0;
    episode.sound('tread', body, body.doing === 'run' ? TREAD.runningDb : TREAD.db, 'creature');
    if (episode.random.chance(TREAD.keysEvery))
      episode.sound('keys', raised(body, 1.2), TREAD.keysDb, 'creature');
  }
}
