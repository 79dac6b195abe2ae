/** What a player sends. Controls travel as whole numbers, so that every machine steps on the same bits. */
import { z } from 'zod';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Controls } from '../battle/types.ts';
import { vec, type Vec3 } from '../battle/vector.ts';
import { placementSchema, type Design } from '../design/design.ts';
import { MOST_PARTS } from '../design/edit.ts';
import { MOST_NAME_LETTERS } from '../design/file.ts';

/** Throttle, steering and buttons, then the aim if there is one, then its velocity if it has one. */
export type PackedControls = number[];

const NOTCHES = 100;
const PER_METRE = 32;
const MOST = 1e7;
const BUTTONS = ['brake', 'fire', 'firePlasma', 'aimMode', 'recover'] as const;

const whole = (value: number, most: number) => clamp(Math.round(value), -most, most) || 0;
const packVector = (v?: Vec3 | null) => (v ? [v.x, v.y, v.z].map((it) => whole(it * PER_METRE, MOST)) : []);
const vectorAt = (packed: PackedControls, at: number) =>
  packed.length > at
    ? vec(packed[at] / PER_METRE, packed[at + 1] / PER_METRE, packed[at + 2] / PER_METRE)
    : undefined;

export function packControls(controls: Controls): PackedControls {
  return [
    whole(controls.throttle * NOTCHES, NOTCHES),
    whole(controls.steer * NOTCHES, NOTCHES),
    BUTTONS.reduce((bits, name, bit) => bits | (Number(controls[name]) << bit), 0),
    ...packVector(controls.aim),
    ...packVector(controls.aim && controls.aimVelocity),
  ];
}

export function unpackControls(packed: PackedControls): Controls {
  const [brake, fire, firePlasma, aimMode, recover] = BUTTONS.map((_, bit) =>
    Boolean(packed[2] & (1 << bit)),
  );
  return {
    throttle: clamp(packed[0] / NOTCHES, -1, 1),
    steer: clamp(packed[1] / NOTCHES, -1, 1),
    brake,
    fire,
    firePlasma,
    aimMode,
    recover,
    aim: vectorAt(packed, 3) ?? null,
    aimVelocity: vectorAt(packed, 6),
  };
}

export const CONTROLS = z
  .array(z.int().min(-MOST).max(MOST))
  .refine(({ length }) => length === 3 || length === 6 || length === 9);

const ID = z.string().max(64);

export const DESIGN: z.ZodType<Design> = z.object({
  name: z.string().max(2 * MOST_NAME_LETTERS),
  parts: z
    .array(placementSchema.extend({ health: z.number().min(0).max(1).optional() }))
    .min(1)
    .max(MOST_PARTS),
});

/** Between levels. `go` pays for a design, and starts the next level in it. */
export type Decision = ['begin'] | ['go', Design] | ['redeem', 'part' | 'paint', string] | ['quit'];

/** `end` follows the step in which a level was won or lost, with the hash of its report. `quit` can also end one. */
export type Input = PackedControls | Decision | ['end', string];

export const INPUT: z.ZodType<Input> = z.union([
  CONTROLS,
  z.tuple([z.literal('begin')]),
  z.tuple([z.literal('quit')]),
  z.tuple([z.literal('end'), ID]),
  z.tuple([z.literal('go'), DESIGN]),
  z.tuple([z.literal('redeem'), z.enum(['part', 'paint']), ID]),
]);

export const isStep = (input: Input): input is PackedControls => typeof input[0] === 'number';
