import { atan2 } from '../../../../kit/sim/exact-math.ts';
import type { Battle, Machine, Motion } from '../battle/types.ts';
import { direction, minus, plus, size, UP, vec, type Vec3 } from '../battle/vector.ts';

/** In m/s from one pose to the next. No tyre does as much. */
const SUDDEN = 2;
/** A machine may have bounced this far by the time of its next pose. */
const BOUNCE_M = 1;
const FAN = { rays: 13, radians: 0.17 };

/**
 * Finds a page's crashes into the land, from the speeds in its poses. The playback cannot tell: it is smoothed, so it
 * slows before a wall, and in a stall it runs on into walls that the page never touched.
 */
export class Knocks {
  private before: Vec3;
  private jolt = vec();
  private hasMetLand = false;
  private readonly crashes: Vec3[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly machine: Machine,
  ) {
    this.before = vec(machine.velocity.x, machine.velocity.y);
  }

  /** A crash may be spread over several poses, so it counts when it is over. */
  note({ position, velocity }: Motion): void {
    const level = vec(velocity.x, velocity.y);
    const change = minus(level, this.before);
    this.before = level;
    if (size(change) > SUDDEN) {
      this.jolt = plus(this.jolt, change);
      this.hasMetLand ||= this.isLandAgainst(position, change);
      return;
    }
    if (this.hasMetLand) this.crashes.push(this.jolt);
    [this.jolt, this.hasMetLand] = [vec(), false];
  }

  /** Call it just before a step, so that a wreck is heard of at once. */
  deal(): void {
    for (const jolt of this.crashes.splice(0)) this.battle.crash(this.machine.id, jolt);
  }

  private isLandAgainst(position: Vec3, change: Vec3): boolean {
    const from = plus(position, UP, 0.1);
    const reachM = this.machine.layout.radiusM + BOUNCE_M;
    const first = atan2(-change.x, -change.y) - (FAN.radians * (FAN.rays - 1)) / 2;
    return Array.from({ length: FAN.rays }, (_, ray) => direction(first + ray * FAN.radians)).some((way) =>
      this.battle.cast(from, plus(from, way, reachM), { landOnly: true }),
    );
  }
}
