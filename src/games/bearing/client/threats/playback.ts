import { clamp, lerp } from '../../../../kit/sim/exact-math.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import type { SeenGuard, ThreatsLive } from '../../rules/threats/state.ts';
import { setPoint } from './sketch.ts';

/** How far it keeps behind the latest news, in steps. It allows more after it has had to wait for some. */
const CUSHION = { least: 6.5, most: 18, growth: 0.4, decay: 0.004 };
const CATCH_UP_PER_STEP = 0.025;
const FASTEST = 2.5;
/** It slows to a halt over its last steps of news, and skips ahead when it is this many behind. */
const BRAKING_STEPS = 2;
const SKIPS_AT = 90;

/**
 * Plays back what the server tells five times a second, a little late and at an even pace. It never guesses
 * ahead, so under lag a Guard slows down, but does not pass through a wall.
 */
export class Playback {
  /** The moment that is shown, on the player's clock. */
  clock = 0;
  private readonly told: ThreatsLive[] = [];
  private cushion = CUSHION.least;

  /** `steps` have passed on the player's clock. */
  advance(live: ThreatsLive | undefined, steps: number): void {
    const { told } = this;
    const last = told.at(-1);
    if (!live || (last && live.clock < last.clock)) told.length = 0;
    if (!live) return;
    if (told.length === 0) this.clock = live.clock - this.cushion;
    else if (live.clock === last!.clock) told.pop();
    told.push(live);
    const inHand = live.clock - this.clock;
    const { least, most, growth, decay } = CUSHION;
    this.cushion = clamp(this.cushion + steps * (inHand < BRAKING_STEPS ? growth : -decay), least, most);
    const pace = Math.min(FASTEST, 1 + CATCH_UP_PER_STEP * (inHand - this.cushion), inHand / BRAKING_STEPS);
    this.clock =
      inHand > SKIPS_AT ? live.clock - this.cushion : Math.min(live.clock, this.clock + steps * pace);
    while (told.length > 1 && told[1].clock <= this.clock) told.shift();
  }

  /** The Guard as it was last told of before the moment shown. Its place at that moment goes into `place`. */
  guard(place: Point): SeenGuard | undefined {
    const before = this.told.at(0)?.guard;
    if (!before) return undefined;
    const after = this.told.at(1)?.guard ?? before;
    const landsAt = after.warp?.landsAt ?? -Infinity;
    const warps = landsAt > this.told[0].clock && landsAt <= (this.told.at(1)?.clock ?? 0);
    this.blend(place, before, after, warps ? Number(this.clock >= landsAt) : this.share);
    return warps && this.clock >= landsAt ? after : before;
  }

  /** The same for a Watchdog that is off its beat. */
  dash(pylon: number, place: Point) {
    const before = dashIn(this.told.at(0), pylon);
    if (before) this.blend(place, before, dashIn(this.told.at(1), pylon) ?? before, this.share);
    return before;
  }

  private get share(): number {
    const { told } = this;
    return told.length > 1 ? Math.max(0, (this.clock - told[0].clock) / (told[1].clock - told[0].clock)) : 0;
  }

  private blend(place: Point, from: Point, to: Point, share: number): void {
    setPoint(place, lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
  }
}

export function watcherIn(live: ThreatsLive | undefined, pylon: number) {
  if (live) for (const watcher of live.watchers) if (watcher.pylon === pylon) return watcher;
  return undefined;
}

const dashIn = (live: ThreatsLive | undefined, pylon: number) => watcherIn(live, pylon)?.dash;
