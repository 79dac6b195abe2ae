import { length } from '../../../../kit/sim/exact-math.ts';
import { STEP_SECONDS, type Battle, type BattleEvent, type Machine } from '../battle/types.ts';
import { apart, copy, plus, scaled, size, vec, type Vec3 } from '../battle/vector.ts';

/** This long after they part, the other has heard of the crash, on any link that can be played on. */
const BOUT_TICKS = 75;
/** How hard one vehicle can go on shoving another meanwhile, and a hill, in m/s². */
const SHOVE = 0.3;
/** In low gear an engine pushes this many times as hard. */
const LOW_GEAR = 1.6;
const TOUCH_M = 0.5;

/**
 * A remote machine drives on for a round trip before it hears of a crash, and would go on pushing with momentum that it
 * has already spent. So until then, a machine that is moved here gains no more speed than the two had to share.
 */
export class Fender {
  private readonly before = new Map<Machine, Vec3>();
  private bout?: { other: Machine; speed: number; until: number };

  constructor(
    private readonly battle: Battle,
    private readonly machine: Machine,
  ) {}

  /** Call it just before a step, with each remote machine and the velocity that its owner gave it. */
  brace(remotes: Iterable<[Machine, Vec3]>): void {
    this.before.clear();
    this.before.set(this.machine, copy(this.machine.velocity));
    for (const [remote, velocity] of remotes) this.before.set(remote, velocity);
  }

  /** Call it just after. */
  absorb(events: readonly BattleEvent[]): void {
    const { battle, machine, before } = this;
    if (machine.isGone) return;
    if (this.bout && battle.ticks > this.bout.until) this.bout = undefined;
    const was = before.get(machine)!;
    for (const event of events) {
      if (event.type !== 'crash' || (event.machine !== machine.id && event.other !== machine.id)) continue;
      const other = battle.machines.get(event.machine === machine.id ? event.other : event.machine);
      if (!other || !before.has(other) || other === this.bout?.other) continue;
      const [mine, theirs] = [machine.totals.massKg, other.totals.massKg];
      const shared = size(plus(scaled(was, mine), before.get(other)!, theirs)) / (mine + theirs);
      this.bout = { other, speed: shared, until: battle.ticks + BOUT_TICKS };
    }
    const { bout } = this;
    if (!bout) return;
    bout.speed += SHOVE * STEP_SECONDS;
    const reachM = machine.layout.radiusM + bout.other.layout.radiusM + TOUCH_M;
    if (bout.other.isGone || apart(machine.position, bout.other.position) > reachM) return;
    bout.until = battle.ticks + BOUT_TICKS;
    const { totals, controls, velocity } = machine;
    const driven = (Math.abs(controls.throttle) * LOW_GEAR * totals.pushN * STEP_SECONDS) / totals.massKg;
    // Falling is never the other's doing.
    const fall = Math.min(0, velocity.z);
    const thrown = vec(velocity.x, velocity.y, velocity.z - fall);
    const most = Math.max(bout.speed, length(length(was.x, was.y), Math.max(0, was.z)) + driven);
    if (size(thrown) <= most) return;
    const { position, rotation, spin } = machine;
    battle.move(machine.id, {
      position,
      rotation,
      spin,
      velocity: plus(vec(0, 0, fall), thrown, most / size(thrown)),
    });
  }
}
