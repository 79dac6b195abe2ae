import { clamp, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import { SPEED_OF_SOUND, type Listener } from '../../../../stage/audio/hearing.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Output } from '../../../../stage/audio/speakers.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import type { Warning } from '../flying/warnings.ts';
import { GONE } from '../models/skin.ts';
import type { Happening, Shown, ShownAircraft } from '../session/shown.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

/** Only the nearest engines are heard. */
const MOST_ENGINES = 6;
const CHOOSE_EVERY_S = 0.3;
/** Far guns and the marks of hits are sounded no oftener than this, however many there are. */
const LEAST_GAP_S = 0.05;
const WARN_EVERY_S = 0.9;
const CANNON_MM = 12;
const FLY_BY = { withinM: 70, closing: 55 };

const between = new Vector();

/** The factor by which the pitch of a moving source is shifted for a moving ear. */
export function doppler(ear: Point, earVelocity: Point, source: Point, sourceVelocity: Point): number {
  between.between(ear, source).normalise();
  return clamp(
    (SPEED_OF_SOUND + between.dot(earVelocity)) / (SPEED_OF_SOUND + between.dot(sourceVelocity)),
    0.5,
    2,
  );
}

/** One frame, as the ear has it. */
export interface Heard {
  bodies: ReadonlyMap<number, Shown>;
  /** The aircraft that the ear rides with. */
  followed?: ShownAircraft;
  ownId: number;
  warning?: Warning;
}

export class AirSound {
  readonly engine: SoundEngine<SoundName>;
  private readonly motors = new Map<ShownAircraft, { emitter: Emitter; hasPassed: boolean }>();
  private readonly wind: Emitter;
  private readonly stall: Emitter;
  private readonly playedAt = new Map<SoundName, number>();
  private readonly still = new Vector();
  private seconds = 0;
  private chosenAt = -Infinity;
  private wasJammed = false;

  constructor(
    private readonly ear: Listener,
    output: Output,
  ) {
    this.engine = new SoundEngine<SoundName>(SOUNDS, ear, output);
    this.wind = this.engine.play('wind', { gain: 0 });
    this.stall = this.engine.play('stall', { gain: 0 });
  }

  advance(seconds: number, heard: Heard, happenings: readonly Happening[]): void {
    const { followed, warning, ownId } = heard;
    this.seconds += seconds;
    if (this.seconds - this.chosenAt > CHOOSE_EVERY_S) this.chooseEngines(heard.bodies);
    for (const aircraft of this.motors.keys()) this.tune(aircraft, heard);
    const speed = followed?.flight.speed ?? 20;
    this.wind.gain = (speed / 100) ** 2 + 0.06 * Math.abs(followed?.flight.load ?? 0);
    this.wind.rate = 0.55 + speed / 170;
    this.stall.gain = warning === 'stall' ? 1 : warning === 'slow' ? 0.35 : 0;
    if (warning === 'ground' || warning === 'area')
      this.sparingly('warning', undefined, WARN_EVERY_S * (warning === 'area' ? 3 : 1));
    const isJammed = followed?.id === ownId && followed.flight.isOverheated;
    if (isJammed && !this.wasJammed) this.engine.play('jam');
    this.wasJammed = isJammed;
    for (const happening of happenings) this.sound(happening, heard);
    this.engine.update(seconds);
  }

  private chooseEngines(bodies: Heard['bodies']): void {
    this.chosenAt = this.seconds;
    const awayM = ({ flight }: Shown) => flight.position.distanceTo(this.ear);
    const nearest = [...bodies.values()]
      .filter(
        (body): body is ShownAircraft => body.kind === 'aircraft' && awayM(body) < SOUNDS.radial.reach.rangeM,
      )
      .sort((a, b) => awayM(a) - awayM(b))
      .slice(0, MOST_ENGINES);
    for (const [aircraft, { emitter }] of this.motors) {
      if (nearest.includes(aircraft)) continue;
      this.engine.stop(emitter);
      this.motors.delete(aircraft);
    }
    for (const aircraft of nearest.filter((it) => !this.motors.has(it))) {
      const emitter = this.engine.play(aircraft.airframe.type.engine, { at: aircraft.flight.position });
      this.motors.set(aircraft, { emitter, hasPassed: false });
    }
  }

  private tune(aircraft: ShownAircraft, { followed, ownId }: Heard): void {
    const motor = this.motors.get(aircraft)!;
    const { flight, airframe, id, opacity } = aircraft;
    const earVelocity = followed?.flight.velocity ?? this.still;
    const power = id === ownId || aircraft.fall ? flight.power : 0.8;
    const revs = 0.58 + 0.3 * power + 0.26 * (flight.speed / airframe.topSpeed) + 0.015 * (id % 5);
    // A damaged engine misses.
    const misses =
      smoothstep(0.7, 0.1, flight.sections.engine) *
      Number(Math.sin(23 * this.seconds) * Math.sin(7.3 * this.seconds) > 0.15);
    motor.emitter.rate =
      (airframe.type.engines > 1 ? 0.8 : 1) *
      revs *
      doppler(this.ear, earVelocity, flight.position, flight.velocity);
    motor.emitter.gain =
      flight.sections.engine > 0
        ? opacity * (0.55 + 0.45 * power) * (1 - 0.75 * misses) * (aircraft === followed ? 1 : 1.8)
        : 0;
    const isPassing =
      flight.position.distanceTo(this.ear) < FLY_BY.withinM &&
      flight.velocity.distanceTo(earVelocity) > FLY_BY.closing;
    if (isPassing && !motor.hasPassed) this.engine.play('flyBy', { at: flight.position });
    motor.hasPassed = isPassing;
  }

  private sound(news: Happening, { bodies, ownId }: Heard): void {
    const { engine } = this;
    const body = 'id' in news ? bodies.get(news.id as number) : undefined;
    const at = body?.flight.position;
    if (news.kind === 'fired' && body?.kind === 'aircraft' && news.id === ownId)
      engine.play(body.airframe.type.mounts[news.mount].calibreMm > CANNON_MM ? 'cannon' : 'gun');
    else if (
      (news.kind === 'fired' || news.kind === 'shot') &&
      at &&
      at.distanceTo(this.ear) < SOUNDS.farGun.reach.rangeM
    )
      this.sparingly('farGun', at, LEAST_GAP_S * (1 + at.distanceTo(this.ear) / 200));
    else if (news.kind === 'hit' && (news.id === ownId || news.by === ownId))
      this.sparingly(news.id === ownId ? 'struck' : 'scored');
    else if (news.kind === 'sectionChanged' && news.state === GONE && at) engine.play('tear', { at });
    else if (news.kind === 'crashed' || news.kind === 'bombBurst')
      engine.play(news.surface === 'sea' ? 'splash' : 'explosion', { at: news.at });
    else if (news.kind === 'radio') this.sparingly('radio', undefined, 1);
    else if (news.kind === 'objective') engine.play('objective', { rate: news.state === 'failed' ? 0.6 : 1 });
    else if (news.kind === 'destroyed') {
      if (news.by === ownId) engine.play('kill');
      engine.play('explosion', { at: news.at, gain: body?.kind === 'target' ? 1 : 0.45, rate: 1.3 });
    }
  }

  private sparingly(name: SoundName, at?: Point, gapS = LEAST_GAP_S): void {
    if (this.seconds - (this.playedAt.get(name) ?? -Infinity) < gapS) return;
    this.playedAt.set(name, this.seconds);
    this.engine.play(name, { at });
  }
}
