import { PlaybackClock, RemoteBody } from '../../../../kit/net/index.ts';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { IDLE, STEP_SECONDS, type Battle, type Machine, type Motion } from '../battle/types.ts';
import { apart, plus, size, UP, vec } from '../battle/vector.ts';
import { unpackControls } from '../run/commands.ts';
import { Knocks } from './knocks.ts';
import { packMotion, unpackMotion } from './packing.ts';
import { MOST_LEAD, STEPS_A_MESSAGE, type Pose } from './protocol.ts';

export const STEP_MS = 1000 * STEP_SECONDS;

/** Every page adds a delay of its own to this, so the server would sooner guess than wait. */
const PLAYBACK = { leastDelayMs: STEPS_A_MESSAGE * STEP_MS, mostDelayMs: 170 };
const SILENT_TICKS = 30;
const LIMITS = {
  /** In m/s, however it is thrown. */
  speed: 60,
  spin: 40,
  /** Over time it goes no faster than this many times its gears allow, but for a few metres in hand. */
  overspeed: 1.15,
  inHandM: 30,
  /** A page sends every pose, so a long gap between two stamps earns no more way than this. */
  gapSeconds: 0.5,
  hopM: 3,
  /** How much faster than it moved it may say that it is going, in m/s. */
  kick: 25,
  clearanceM: 4,
  flightPoses: 75,
};

/** The server's hold on a machine that a page moves: it checks each pose, and plays them back smoothly. */
export class Tether {
  /** Where to put it back, after a pose that is refused. */
  footing: Motion;
  /** As its page gave it, for the moment that is being played. */
  velocity = vec();
  private readonly clock = new PlaybackClock(PLAYBACK);
  private readonly body = new RemoteBody();
  private last: { tick: number; at: Motion['position']; heardAt: number; pose?: Pose };
  private inHandM = LIMITS.inHandM;
  private flown = 0;
  private readonly knocks: Knocks;

  constructor(
    private readonly battle: Battle,
    private readonly machine: Machine,
  ) {
    this.knocks = new Knocks(battle, machine);
    this.footing = { ...unpackMotion(packMotion(machine)), velocity: vec(), spin: vec() };
    this.last = { tick: battle.ticks - 1, at: this.footing.position, heardAt: battle.ticks };
  }

  /** No delay, however long, makes an honest pose a foul: all is judged by the page's own stamps. */
  judge(pose: Pose): 'stale' | 'foul' | 'fair' {
    if (pose.machine !== this.machine.id || pose.tick <= this.last.tick) return 'stale';
    const { battle, last } = this;
    const { position, velocity, spin } = unpackMotion(pose.motion);
    const movedM = apart(position, last.at);
    const isFair =
      pose.tick <= battle.ticks + MOST_LEAD + STEPS_A_MESSAGE &&
      size(velocity) <= Math.min(LIMITS.speed, movedM / (STEPS_A_MESSAGE * STEP_SECONDS) + LIMITS.kick) &&
      size(spin) <= LIMITS.spin &&
      movedM <= LIMITS.speed * this.secondsTo(pose) + LIMITS.hopM &&
      this.inHandAfter(pose, position) >= 0 &&
      position.z > battle.heightAt(position.x, position.y) - 1 &&
      (this.flown < LIMITS.flightPoses || this.isGrounded(position)) &&
      !(movedM > 0.5 && battle.cast(plus(last.at, UP, 0.3), plus(position, UP, 0.3), { landOnly: true }));
    return isFair ? 'fair' : 'foul';
  }

  take(pose: Pose): void {
    const motion = unpackMotion(pose.motion);
    this.inHandM = Math.min(LIMITS.inHandM, this.inHandAfter(pose, motion.position));
    this.flown = this.isGrounded(motion.position) ? 0 : this.flown + 1;
    if (this.flown === 0) this.footing = { ...motion, velocity: vec(), spin: vec() };
    this.last = { tick: pose.tick, at: motion.position, heardAt: this.battle.ticks, pose };
    this.clock.heard(pose.tick * STEP_MS, this.battle.ticks * STEP_MS);
    this.body.add(pose.tick * STEP_MS, motion);
    this.knocks.note(motion);
  }

  /** Moves it and works its guns, before a step. */
  pull(): void {
    const { battle, machine } = this;
    const { pose, heardAt } = this.last;
    if (!pose) return battle.move(machine.id, this.footing);
    const shown = this.body.at(this.clock.timeAt(battle.ticks * STEP_MS)!)!;
    battle.move(machine.id, shown);
    this.knocks.deal();
    this.velocity = shown.velocity;
    if (battle.ticks - heardAt > SILENT_TICKS) return battle.control(machine.id, IDLE);
    const controls = unpackControls(pose.controls);
    if (pose.target !== undefined && controls.aim) {
      const target = battle.machines.get(pose.target);
      controls.aim = target ? plus(target.position, controls.aim) : machine.controls.aim;
      controls.aimVelocity &&= target?.velocity;
    }
    battle.control(machine.id, controls);
  }

  private secondsTo({ tick }: Pose): number {
    return Math.min(LIMITS.gapSeconds, (tick - this.last.tick) * STEP_SECONDS);
  }

  private inHandAfter(pose: Pose, position: Motion['position']): number {
    const { topSpeed } = this.machine.layout.parts[0].part.wheels!;
    return (
      this.inHandM + LIMITS.overspeed * topSpeed * this.secondsTo(pose) - distance(position, this.last.at)
    );
  }

  private isGrounded(position: Motion['position']): boolean {
    const [from, to] = [plus(position, UP, 0.3), plus(position, UP, -LIMITS.clearanceM)];
    return this.battle.cast(from, to, { ignore: this.machine.id }) !== undefined;
  }
}
