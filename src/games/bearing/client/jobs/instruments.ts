import { signal } from '@preact/signals';
import { distance, smoothstep } from '../../../../kit/sim/exact-math.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Attempt } from '../../rules/jobs/attempt.ts';
import { degreesOff } from '../../rules/jobs/finder.ts';
import type { Lanes } from '../../rules/jobs/lattice.ts';
import { knownShimmers, markerSight, type Shimmer } from '../../rules/jobs/shimmers.ts';
import { TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { Session } from '../session.ts';
import type { Engine } from '../sound/sounds.ts';

/** Readings come five times a second, and needles ease to them. */
const EASE_PER_SECOND = 7;
export const TRACE_SAMPLES = 60;
const TRACE_EVERY_SECONDS = 0.15;
const MOST_CLICKS_A_SECOND = 16;
const CALL_SIGN_WITHIN_M = 14;
const PIP_SECONDS = { long: 0.55, short: 0.3, between: 0.35, rest: 2.5 };
/** The finder is heard this many degrees to each side of a marker. */
const HEARD_DEGREES = 25;

/** A marker that the finder hears, and how many degrees to the right of the aerial it lies. */
export interface Peak {
  signal: number;
  off: number;
}

/** Whether a dial is in a lane, as near as one can read it. */
export const isInLane = (reading: number, lane: number): boolean => Math.abs(reading - lane) <= 1;

/** The needles and sounds of the handset in hand, and the sound of the nearest shimmer. */
export class Instruments {
  readonly strength = signal(0);
  /** The meter's strength over the last few seconds, oldest first. */
  readonly trace = signal<number[]>([]);
  /** The number being pipped, how many of its pips have been heard, and which sounded last. */
  readonly pips = signal<{ number: number; heard: number; latest: number } | undefined>(undefined);
  /** Nearest the aerial first. */
  readonly peaks = signal<Peak[]>([]);
  readonly lanes = signal<Lanes | undefined>(undefined);
  private readonly shimmer: Emitter;
  private readonly whistle: Emitter;
  private untilSample = 0;
  private untilClick = 0;
  private untilPip = 0;

  constructor(
    private readonly session: Session,
    private readonly engine: Engine,
  ) {
    this.shimmer = engine.play('shimmer', { gain: 0 });
    this.whistle = engine.play('finderWhistle', { gain: 0 });
  }

  get shimmers(): Shimmer[] {
    return knownShimmers(this.session.player.progress, this.session.nearby.peek().jobs);
  }

  /** `isOut` says whether the handset is in the player's hand, and so heard. */
  update(seconds: number, heading: number, isOut: boolean): void {
    const { player, live } = this.session;
    const { attempt } = player.progress;
    const { meter, bearings, lanes } = (isOut && attempt && live.peek().jobs) || {};
    const [nearest] = this.shimmers.sort((a, b) => distance(a, player.walker) - distance(b, player.walker));
    const awayM = nearest ? distance(nearest, player.walker) : Infinity;
    const ease = 1 - Math.exp(-EASE_PER_SECOND * seconds);
    this.placeShimmer(nearest, awayM);
    this.pip(seconds, meter && awayM < CALL_SIGN_WITHIN_M ? nearest.callSign : undefined);
    this.swingMeter(seconds, ease, meter?.strength);
    this.sweep(attempt, heading, bearings);
    this.turnDials(attempt, ease, lanes);
  }

  /** A marker is heard as plainly as it is seen, so the ear gives away nothing that the map must earn. */
  private placeShimmer(nearest: Shimmer | undefined, awayM: number): void {
    const { faintAtM, plainAtM } = markerSight(this.session.field.tuning, this.session.player.progress);
    if (nearest) this.shimmer.at = { x: nearest.x, y: nearest.y, z: nearest.z + TARGET_HEIGHT_M };
    this.shimmer.gain = smoothstep(faintAtM, plainAtM, awayM);
  }

  private swingMeter(seconds: number, ease: number, reading: number | undefined): void {
    const trace = this.trace.peek();
    if (reading === undefined) {
      this.strength.value = 0;
      if (trace.length > 0) this.trace.value = [];
      return;
    }
    const strength = (this.strength.value += (reading - this.strength.peek()) * ease);
    if ((this.untilSample -= seconds) < 0) {
      this.untilSample = TRACE_EVERY_SECONDS;
      this.trace.value = [...trace.slice(1 - TRACE_SAMPLES), reading];
    }
    this.untilClick -= seconds * MOST_CLICKS_A_SECOND * (strength / 100) ** 2;
    if (this.untilClick > 0 || this.pips.peek()) return;
    this.untilClick = 0.6 + 0.8 * Math.random();
    this.engine.play('meterClick');
  }

  private pip(seconds: number, number: number | undefined): void {
    if (number !== this.pips.peek()?.number) {
      this.pips.value = number === undefined ? undefined : { number, heard: 0, latest: 0 };
      this.untilPip = PIP_SECONDS.between;
    }
    const pips = this.pips.peek();
    if (!pips || (this.untilPip -= seconds) > 0) return;
    const tens = Math.floor(pips.number / 10);
    const count = tens + (pips.number % 10);
    const latest = (pips.latest % count) + 1;
    this.pips.value = { ...pips, latest, heard: Math.max(pips.heard, latest) };
    this.engine.play(latest <= tens ? 'longPip' : 'shortPip');
    const pause = latest === count ? PIP_SECONDS.rest : latest === tens ? PIP_SECONDS.between : 0;
    this.untilPip = (latest <= tens ? PIP_SECONDS.long : PIP_SECONDS.short) + pause;
  }

  /** A marker that has been fixed drops off the finder, and is found by the map. */
  private sweep(attempt: Attempt | null, heading: number, bearings: (number | null)[] = []): void {
    const peaks = bearings
      .flatMap((bearing, i) =>
        bearing !== null && attempt?.signals[i]?.number === null
          ? { signal: i, off: degreesOff(bearing, heading) }
          : [],
      )
      .sort((a, b) => Math.abs(a.off) - Math.abs(b.off));
    if (JSON.stringify(peaks) !== JSON.stringify(this.peaks.peek())) this.peaks.value = peaks;
    const nearness = smoothstep(HEARD_DEGREES, 0, Math.abs(peaks[0]?.off ?? Infinity));
    // It would be tiresome to walk towards a marker with the whistle at full strength.
    const gain = nearness * (this.session.player.walker.speed > 0 ? 0.3 : 1);
    Object.assign(this.whistle, { gain, rate: 0.7 + 0.5 * nearness });
  }

  private turnDials(attempt: Attempt | null, ease: number, reading: Lanes | undefined): void {
    const before = this.lanes.peek();
    if (!reading || !before) {
      this.lanes.value = reading;
      return;
    }
    if (reading.every((lane, colour) => Math.abs(lane - before[colour]) < 0.01)) return;
    const now = (this.lanes.value = reading.map(
      (lane, colour) => before[colour] + (lane - before[colour]) * ease,
    ));
    const isAtMarker = (lanes: Lanes) =>
      attempt!.signals.some(
        (it) => !it.cleared && it.lanes!.every((lane, colour) => isInLane(lanes[colour], lane)),
      );
    if (isAtMarker(now) && !isAtMarker(before)) this.engine.play('inLane');
    for (const [colour, lane] of now.entries())
      if (Math.round(lane) !== Math.round(before[colour]))
        this.engine.play('laneTick', { rate: 1 + colour / 2 });
  }
}
