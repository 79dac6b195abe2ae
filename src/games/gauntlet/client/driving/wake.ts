import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Effects } from '../../../../stage/effects/effects.ts';
import type { Effect, Tint } from '../../../../stage/effects/particle.ts';
import { apart, plus, scaled, set, size, toWorld, vec, type Vec3 } from '../../rules/battle/vector.ts';
import type { Figure } from '../machines/figure.ts';
import type { SoundName, Sounder } from '../sound/sounds.ts';
import type { Marks } from '../machines/marks.ts';

const TRACK_EVERY_M = 1.1;
const GEARS = 3;

export interface Surroundings {
  effects: Effects;
  sound: Sounder;
  tracks: Marks;
  /** The colour of what wheels throw up at a place. */
  dustAt(at: Vec3): Tint;
  heightAt(x: number, y: number): number;
}

/** What a machine gives off while it is near: smoke, fire, steam, dust, tracks, and the sounds of its running. */
export class Wake {
  private readonly effects = new Map<string, Effect>();
  private readonly loops = new Map<SoundName, Emitter>();
  private readonly tracked: (Vec3 | undefined)[] = [];
  private revs = 0;

  constructor(
    private readonly figure: Figure,
    private readonly isOwn: boolean,
    private readonly around: Surroundings,
  ) {}

  update(seconds: number): void {
    const { base } = this.figure.machine;
    if (base === 'loose') return;
    this.ail();
    this.charge();
    if (base === 'wheels') this.roll(seconds);
    if (base === 'hover') this.hover();
  }

  end(): void {
    for (const effect of this.effects.values()) effect.isStopped = true;
    for (const loop of this.loops.values()) this.around.sound.stop(loop);
  }

  /** Smoke and fire come from the worst hurt part, and steam from a heat sink while there is one. */
  private ail(): void {
    const { figure } = this;
    const { health, layout, heat, isOverheated } = figure.machine;
    let [worst, vent] = [0, 0];
    health.forEach((left, i) => {
      if (left > 0 && left < health[worst]) worst = i;
      if (left > 0 && layout.parts[i].part.cools > layout.parts[vent].part.cools) vent = i;
    });
    const burning = { smoke: clamp(2 * (0.5 - health[worst]), 0, 1), fire: Number(health[worst] < 0.22) };
    this.show('hurt', 'ailing', figure.placeOf(worst), burning);
    const cooks = Number(isOverheated && heat > 0.97);
    const steam = isOverheated ? 1 : clamp(2 * (heat - 0.65), 0, 1);
    this.show('heat', 'ailing', plus(figure.placeOf(vent), vec(0, 0, 0.4)), {
      steam,
      fire: cooks,
      smoke: cooks,
    });
    if (this.isOwn) this.play('steam', steam, 1);
  }

  private charge(): void {
    const { machine, barrels } = this.figure;
    let most = 0;
    machine.guns.forEach((gun, i) => {
      if (gun.weapon.sort !== 'charged') return;
      const charge = machine.health[gun.part] > 0 ? gun.charge : 0;
      this.show(`gun ${i}`, 'charging', barrels[i].muzzle, { charge, full: Number(charge >= 1) });
      most = Math.max(most, charge);
    });
    this.play('charging', most > 0 ? 0.5 + most / 2 : 0, 0.6 + 1.6 * most);
  }

  private roll(seconds: number): void {
    const { figure, around } = this;
    const { wheels, velocity, controls, layout, totals } = figure.machine;
    const { radiusM, widthM, topSpeed } = layout.parts[0].part.wheels!;
    const speed = size(velocity);
    // The note climbs through each gear, and drops at the change.
    const gear = Math.min(GEARS - 0.01, (GEARS * speed) / topSpeed);
    const wanted = 0.5 * (gear % 1) + 0.15 * Math.floor(gear) + 0.3 * Math.abs(controls.throttle);
    this.revs += (wanted - this.revs) * Math.min(1, 7 * seconds);
    const pitch = clamp((1500 / totals.massKg) ** 0.25, 0.8, 1.8) * (0.8 + 1.25 * this.revs);
    this.play(this.isOwn ? 'engine' : 'otherEngine', totals.pushN > 0 ? 0.55 + 0.6 * this.revs : 0, pitch);

    const down = wheels.filter(({ isDown }) => isDown);
    const slip = Math.max(0, ...down.map((wheel) => Math.abs(wheel.slip)));
    if (this.isOwn) this.play('tyres', down.length && Math.min(1.3, speed / 16), 0.7 + speed / 45);
    if (this.isOwn) this.play('skid', clamp((slip - 2.5) / 6, 0, 1), 1);
    wheels.slice(-2).forEach((wheel, i) => {
      const at = toWorld(figure, plus(wheel.at, vec(0, 0, -radiusM)));
      const isOnLand = wheel.isDown && at.z - around.heightAt(at.x, at.y) < 0.3;
      const amount = isOnLand ? clamp((speed - 2) / 22 + Math.abs(wheel.slip) / 7, 0, 1.6) : 0;
      this.show(`dust ${i}`, 'dust', at, { amount }, around.dustAt(at));
      const from = (this.tracked[i] = isOnLand ? (this.tracked[i] ?? at) : undefined);
      if (!from || apart(from, at) < TRACK_EVERY_M) return;
      const heading = Math.atan2(at.x - from.x, at.y - from.y);
      around.tracks.lay(scaled(plus(from, at), 0.5), heading, widthM, Math.min(4, apart(from, at)));
      this.tracked[i] = at;
    });
  }

  private hover(): void {
    const { position, machine } = this.figure;
    const below = vec(position.x, position.y, this.around.heightAt(position.x, position.y));
    this.show('dust', 'dust', below, { amount: 0.5 }, this.around.dustAt(below));
    this.play('drone', 1, 0.9 + size(machine.velocity) / 40);
  }

  /** An effect runs only while one of its parameters is above 0. */
  private show(key: string, name: string, at: Vec3, parameters: Record<string, number>, tint?: Tint): void {
    let effect = this.effects.get(key);
    if (!Object.values(parameters).some((value) => value > 0)) {
      if (effect) effect.isStopped = this.effects.delete(key);
      return;
    }
    if (!effect) this.effects.set(key, (effect = this.around.effects.spawn(name, vec())));
    set(effect.at, at);
    Object.assign(effect.parameters, parameters);
    effect.tint = tint;
  }

  private play(name: SoundName, gain: number, rate: number): void {
    let loop = this.loops.get(name);
    if (!loop && gain === 0) return;
    const at = this.isOwn ? undefined : this.figure.position;
    if (!loop) this.loops.set(name, (loop = this.around.sound.play(name, { at, gain, rate })));
    Object.assign(loop, { gain, rate });
  }
}
