/** The frames of the animated sprites, each a layer, with colour already multiplied by cover. */
import { clamp, smoothstep, TAU } from '../../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../../kit/sim/random.ts';
import { SPRITE_PICTURES, type SpritePicture } from '../../../rules/looks.ts';
import { cloud } from './noise.ts';
import { SPRITE_FRAMES, SPRITE_TEXELS } from './pictures.ts';
import { line, oval, penFor, pixelsOf, type Pen } from './sketches.ts';

/** `time` goes from 0 to 1 over the loop. */
type Painter =
  | { texel(u: number, v: number, time: number): number[] }
  | { sketch(pen: Pen, time: number): void; isLight: boolean };

const PAINTERS: Record<SpritePicture, Painter> = {
  flame: {
    texel(u, v, time) {
      const sway = 0.5 * v * (cloud(0.3 * u, 0.4 * v - time) - 0.5);
      const body =
        1 - 0.95 * v - (3.1 * (u - 0.5 + sway)) ** 2 + 1.5 * (0.2 + v) * (cloud(u, 0.55 * v - time) - 0.58);
      const heat = clamp(body, 0, 1) * smoothstep(0, 0.1, v) * smoothstep(1, 0.85, v);
      return [smoothstep(0, 0.45, heat), 0.55 * heat ** 1.7, 0.16 * heat ** 4, 0.3 * heat];
    },
  },
  steam: {
    texel(u, v, time) {
      const plume =
        smoothstep(0.08 + 0.4 * v, 0, Math.abs(u - 0.5)) * smoothstep(1, 0.3, v) * smoothstep(0, 0.05, v);
      const cover = 0.6 * plume * smoothstep(0.25, 0.8, cloud(0.6 * u, 0.5 * v - time));
      return [cover, cover, cover, cover];
    },
  },
  static: {
    texel(u, v, time) {
      const snow = hashUnit(Math.floor(64 * u), Math.floor(64 * v), time * SPRITE_FRAMES);
      const screen = smoothstep(1, 0.8, ((u - 0.5) / 0.5) ** 6 + ((v - 0.42) / 0.41) ** 6);
      const level = screen * (0.2 + 0.8 * snow) * (0.8 + 0.2 * Math.sin(TAU * (v + time)));
      return [level, level, level, screen];
    },
  },
  drip: {
    isLight: false,
    sketch(pen, time) {
      const fallen = 2 + 96 * Math.max(0, 2 * time - 1) ** 2;
      line(pen, 0.7, 50, Math.max(1, 0.85 * fallen), 50, fallen);
      pen.globalAlpha = Math.max(0, 1 - 4 * time);
      for (const way of [-1, -0.4, 0.5, 1])
        oval(pen, 50 + 30 * way * time, 99 - 6 * Math.sin(12 * time), 0.5);
    },
  },
  moths: {
    isLight: false,
    sketch(pen, time) {
      for (let moth = 1; moth <= 3; moth++) {
        const turn = TAU * time * (moth % 2 ? 1 : -1) + 2 * moth;
        const [x, y] = [
          50 + 12 * moth * Math.cos(turn),
          50 + 20 * Math.sin(turn + moth) + 6 * Math.sin(3 * turn),
        ];
        for (const wing of [-1, 1]) oval(pen, x + 1.4 * wing, y, 1.8, 0.9, wing * Math.sin(40 * time + moth));
      }
    },
  },
  sparks: {
    isLight: true,
    sketch(pen, time) {
      for (let spark = 0; spark < 22; spark++) {
        const age = (time + hashUnit(spark, 0, 1)) % 1;
        const at = (t: number) => [50 + 80 * (hashUnit(spark, 0, 2) - 0.5) * t, 3 + 15 * t + 80 * t * t];
        pen.strokeStyle = `rgb(255 ${230 - 150 * age} ${170 - 170 * age} / ${1 - age})`;
        line(pen, 0.6, ...at(age), ...at(age + 0.05));
      }
    },
  },
  glint: {
    texel(u, v, time) {
      const [x, y] = [Math.abs(u - 0.5), Math.abs(v - 0.5)];
      const star = Math.exp(-900 * x * y - 9 * (x + y)) * smoothstep(0.5, 0.3, x + y);
      const level = star * (0.12 + Math.sin(Math.PI * time) ** 6);
      return [level, level, level, 0];
    },
  },
};

export function paintSprites(): Uint8Array {
  const size = SPRITE_TEXELS;
  const bytes = new Uint8ClampedArray(4 * size * size * SPRITE_FRAMES * SPRITE_PICTURES.length);
  let at = 0;
  for (const name of SPRITE_PICTURES) {
    const painter = PAINTERS[name];
    for (let frame = 0; frame < SPRITE_FRAMES; frame++) {
      const time = frame / SPRITE_FRAMES;
      if ('texel' in painter) {
        for (let i = 0; i < size * size; i++)
          for (const part of painter.texel((i % size) / size, Math.floor(i / size) / size, time))
            bytes[at++] = 255 * part;
        continue;
      }
      const pen = penFor(size, size, size / 100);
      painter.sketch(pen, time);
      const ink = pixelsOf(pen);
      for (let i = 0; i < ink.length; i++)
        bytes[at++] = i % 4 < 3 ? (ink[i] * ink[i | 3]) / 255 : painter.isLight ? 0 : ink[i];
    }
  }
  return new Uint8Array(bytes.buffer);
}
