import { signal } from '@preact/signals';
import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Point } from '../../../../stage/effects/particle.ts';
import type { Hazard } from '../../rules/threats/state.ts';
import type { Moment } from './moment.ts';
import { pulseAt } from './pulse.ts';
import type { ThreatsScene } from './threats-scene.ts';

/** Readings are rounded to this many steps, so that the page is redrawn only when it would differ. */
const STEPS = 80;
const rounded = (share: number) => Math.round(STEPS * share) / STEPS;

/** What the screen shows of the worst threat. */
export class Unease {
  readonly hazard = signal<Hazard | undefined>(undefined);
  /** The meter that catches, and a Guard's track. */
  readonly meter = signal(0);
  readonly track = signal(0);
  readonly isSeen = signal(false);
  /** Clockwise from straight ahead. */
  readonly turn = signal(0);
  readonly pulse = signal(1);

  update({ guard, pylons }: ThreatsScene, { eye, clockSeconds, isCalm }: Moment, heading: number): void {
    const { head } = guard;
    const track = (this.track.value = rounded(head.track));
    let worst: Point & { stare: number } = head;
    let meter = head.catch;
    let hazard: Hazard | undefined = track + rounded(meter) > 0 ? 'guard' : undefined;
    for (const shown of pylons.all) {
      if (shown.meter <= meter || rounded(shown.meter) === 0) continue;
      worst = shown;
      meter = shown.meter;
      hazard = shown.kind;
    }
    this.hazard.value = hazard;
    if (!hazard) return;
    this.meter.value = rounded(meter);
    this.isSeen.value = worst.stare > 0.2;
    this.turn.value = rounded(wrapAngle(Math.atan2(worst.x - eye.x, worst.y - eye.y) - heading));
    this.pulse.value = isCalm ? 0.9 : rounded(pulseAt(clockSeconds));
  }
}
