import { Color } from 'three';
import { smoothstep, TAU } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import { Strokes } from '../../../../stage/effects/strokes.ts';
import type { Eye } from '../../../../stage/terrain/detail.ts';
import type { Level, Pad } from '../../rules/levels/level.ts';
import { heightAt, type Ground } from '../../rules/worlds/ground.ts';
import type { Look } from '../../rules/worlds/look-schema.ts';
import { PAD_COLOUR } from './land-uniforms.ts';

const MOTES = 1800;
/** Weather fills a box of this size before the eye, and wraps round in it. */
const BOX = { acrossM: 56, tallM: 24 };
const PLUME = { puffs: 34, lifeS: 150, riseM: 1500, leanM: 1500 };
const BEAM_M = 420;
const PAD_SPARKS = 20;
const FIRE = new Color(2.4, 0.5, 0.06);

const wrapped = (value: number, span: number) => value - span * Math.round(value / span);

/** All that hangs in the air: weather, the smoke of volcanoes, and the beams over pads. Each is a function of time. */
export class Drift {
  private readonly strokes = new Strokes(MOTES + 512);
  readonly object = this.strokes.object;
  private readonly tint = new Color();
  private readonly from = { x: 0, y: 0, z: 0 };
  private readonly to = { x: 0, y: 0, z: 0 };

  /** `share` thins the weather. */
  draw(
    { scenery: { land, look }, pads }: Level,
    far: Ground,
    eye: Eye,
    seconds: number,
    share: number,
  ): void {
    const { strokes } = this;
    strokes.begin(eye);
    for (const { brush, at } of land.strokes) {
      if (brush !== 'volcano' || !look.plume) continue;
      this.plume(
        at[0],
        at[1],
        heightAt(far, at[0], at[1]),
        look.plume,
        land.liquid?.kind === 'lava',
        seconds,
      );
    }
    for (const pad of pads) this.beam(pad, eye, seconds);
    this.weather(look.weather, eye, seconds, share);
    strokes.end();
  }

  dispose(): void {
    this.strokes.dispose();
  }

  private plume(x: number, y: number, z: number, colour: string, isBurning: boolean, seconds: number): void {
    const { strokes, from } = this;
    this.tint.set(colour);
    const clock = (seconds * PLUME.puffs) / PLUME.lifeS;
    for (let i = PLUME.puffs - 1; i >= 0; i--) {
      const [puff, age] = [Math.floor(clock) - i, (i + (clock % 1)) / PLUME.puffs];
      const radiusM = (130 + 620 * age) * (0.7 + 0.6 * hashUnit(puff, x, 0));
      from.x = x + PLUME.leanM * age * age + 0.8 * radiusM * (hashUnit(puff, x, 1) - 0.5);
      from.y = y + 0.8 * radiusM * (hashUnit(puff, x, 2) - 0.5);
      from.z = z + 60 + PLUME.riseM * age * (1.5 - 0.5 * age);
      strokes.pen.seed = hashUnit(puff, x, 3);
      strokes
        .ink('smoke', this.tint, 0.85 * smoothstep(0, 0.04, age) * smoothstep(1, 0.4, age))
        .dot(from, radiusM);
    }
    if (!isBurning) return;
    Object.assign(from, { x, y, z: z + 170 });
    strokes.ink('glow', FIRE, 0.8).dot(from, 420 + 30 * Math.sin(seconds));
  }

  private beam({ x, y, z, radiusM }: Pad, eye: Eye, seconds: number): void {
    const { strokes, from, to } = this;
    const awayM = Math.hypot(x - eye.x, y - eye.y);
    // It keeps its width on the screen from afar, and clears away for whoever drives into it.
    const wideM = Math.max(1.2, awayM / 220);
    const shown = smoothstep(radiusM, 5 * radiusM, awayM);
    from.x = to.x = x;
    from.y = to.y = y;
    from.z = z;
    to.z = z + BEAM_M + awayM / 4;
    strokes.ink('veil', PAD_COLOUR, 0.4 * shown).line(from, to, 5 * wideM, 4 * wideM, 0);
    strokes.ink('beam', PAD_COLOUR, shown).line(from, to, wideM, wideM, 0);
    for (let i = 0; i < PAD_SPARKS; i++) {
      from.x = to.x = x + radiusM * Math.sin((TAU * i) / PAD_SPARKS);
      from.y = to.y = y + radiusM * Math.cos((TAU * i) / PAD_SPARKS);
      from.z = z - 0.5;
      to.z = z + 4 + 2 * Math.sin(1.5 * seconds + (2 * TAU * i) / PAD_SPARKS);
      strokes.ink('veil', PAD_COLOUR, 0.8).line(from, to, 0.25, 0.1, 0);
    }
  }

  private weather(
    { colour, sizeM, drift, streakS, density }: Look['weather'],
    eye: Eye,
    seconds: number,
    share: number,
  ): void {
    const { strokes, from, to } = this;
    const { acrossM, tallM } = BOX;
    const [x, y] = [
      eye.x + 0.4 * acrossM * Math.sin(eye.heading),
      eye.y + 0.4 * acrossM * Math.cos(eye.heading),
    ];
    const { pen } = strokes.ink(
      streakS > 0.02 ? 'thread' : 'glow',
      this.tint.set(colour[0]).multiplyScalar(colour[1]),
      1,
    );
    pen.radiusM = pen.endRadiusM = sizeM * (pen.shape === 'glow' ? 2 : 1);
    pen.endShare = 0.2;
    const tailS = pen.shape === 'glow' ? 0 : streakS;
    for (let i = 0; i < MOTES * density * share; i++) {
      const own = seconds * (0.7 + 0.6 * hashUnit(i, 0, 7));
      const flutter = Math.sin(1.3 * own + i);
      const east = wrapped(acrossM * hashUnit(i, 1, 7) + drift[0] * own + 0.5 * flutter - x, acrossM);
      const north = wrapped(acrossM * hashUnit(i, 2, 7) + drift[1] * own - y, acrossM);
      const up = wrapped(tallM * hashUnit(i, 3, 7) + drift[2] * own - eye.z - 4, tallM);
      from.x = x + east;
      from.y = y + north;
      from.z = eye.z + 4 + up;
      to.x = from.x - tailS * drift[0];
      to.y = from.y - tailS * drift[1];
      to.z = from.z - tailS * drift[2];
      const inset = Math.max(Math.abs(east) / acrossM, Math.abs(north) / acrossM, Math.abs(up) / tallM);
      pen.opacity = 0.8 * smoothstep(0.5, 0.38, inset);
      strokes.draw(from, to);
    }
  }
}
