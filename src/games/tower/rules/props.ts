/**
 * Furniture as plain shapes, from which both its mesh and its collider derive. In a prop's own frame x is to
 * its right, y is where it faces and z is up, in metres.
 */
import { z } from 'zod';
import { cos, sin, TAU } from '../../../kit/sim/exact-math.ts';
import { idOf, referenceTo, type ContentKind } from '../../../loader/content-kind.ts';
import { levelPlane, prismCollider, type Collider } from '../../../world/ground/collider.ts';
import type { Point3 } from '../../../world/ground/structures/shapes.ts';

const metres = z.number().min(-50).max(50);
const size = z.number().min(0).max(50);
const point = z.tuple([metres, metres, metres]);
const degrees = z.number().min(-360).max(360);

const common = {
  of: referenceTo('finish').describe('What it is made of.'),
  mirror: z.boolean().optional().describe('There is a second one, on the other side of x = 0.'),
  repeat: z
    .tuple([z.int().min(1).max(64), metres, metres, metres])
    .optional()
    .describe('How many there are in a row, and the step from each to the next.'),
  turn: z
    .tuple([degrees, degrees, degrees])
    .optional()
    .describe('Degrees about x, then y, then z, round the middle of its foot.'),
  chance: z.number().min(0).max(1).optional().describe('The share of its copies that are there.'),
  spins: z.number().optional().describe('Turns a second about the axis of the prop, as a fan does.'),
};

const SHAPE = z.union([
  z
    .strictObject({
      box: z
        .tuple([metres, metres, metres, size, size, size])
        .describe('The middle of its foot, then its width, depth and height.'),
      round: size.optional().describe('The radius of its edges.'),
      ...common,
    })
    .meta({ title: 'box' }),
  z
    .strictObject({
      rod: z.array(point).min(2).max(64).describe('The points that it runs through.'),
      radius: size.describe('Half its thickness.'),
      ...common,
    })
    .meta({ title: 'rod' }),
  z
    .strictObject({
      lathe: z
        .array(z.tuple([size, metres]))
        .min(2)
        .max(64)
        .describe('Its outline, as radius and height, from the bottom up.'),
      at: point.default([0, 0, 0]).describe('Where its axis starts.'),
      ...common,
    })
    .meta({ title: 'lathe' }),
]);
export type PropShape = z.infer<typeof SHAPE>;

const PROP = z.strictObject({
  mount: z
    .enum(['floor', 'wall', 'ceiling', 'hinge'])
    .default('floor')
    .describe(
      'Where its origin is: the middle of its foot, of its back or of its top; or the foot of a hinge, with a leaf 1 m along x and 2 m high.',
    ),
  heightM: size.default(0).describe('How far above the floor it usually hangs.'),
  solid: z.boolean().default(false).describe('The box round its shapes stops feet.'),
  hides: z.boolean().default(false).describe('That box stops sight too.'),
  isOpenwork: z.boolean().default(false).describe('As a door, it is seen through even when shut.'),
  axis: z
    .strictObject({ at: point, along: z.enum(['x', 'y', 'z']) })
    .optional()
    .describe('What its spinning shapes turn about.'),
  shapes: z.array(SHAPE).min(1).max(200).describe('Boxes, rods and turned shapes.'),
});
export type Prop = z.infer<typeof PROP>;
export type Props = Record<string, Prop>;

export const PROPS_KIND: ContentKind<Props> = {
  name: 'props',
  about: 'The shapes of furniture, fittings, doors, lamps and things to pick up, by their ids.',
  files: 'props/*.yaml',
  schema: z.record(idOf('prop'), PROP),
};

/** One copy of a shape: `flip` is -1 for the mirrored one, and `shift` comes before the flip. */
export interface ShapeCopy {
  flip: 1 | -1;
  shift: Point3;
}

export function copiesOf({ mirror, repeat: [count, x, y, z] = [1, 0, 0, 0] }: PropShape): ShapeCopy[] {
  const flips: (1 | -1)[] = mirror ? [1, -1] : [1];
  return flips.flatMap((flip) =>
    Array.from({ length: count }, (_, i): ShapeCopy => ({ flip, shift: [i * x, i * y, i * z] })),
  );
}

export function footOf(shape: PropShape): Point3 {
  if ('box' in shape) return [shape.box[0], shape.box[1], shape.box[2]];
  return 'rod' in shape ? shape.rod[0] : shape.at;
}

export function turned(offset: Point3, turns: Point3 = [0, 0, 0]): Point3 {
  const result: Point3 = [...offset];
  turns.forEach((turn, axis) => {
    if (turn === 0) return;
    const [a, b, angle] = [(axis + 1) % 3, (axis + 2) % 3, (turn * TAU) / 360];
    const [along, across] = [result[a], result[b]];
    result[a] = along * cos(angle) - across * sin(angle);
    result[b] = along * sin(angle) + across * cos(angle);
  });
  return result;
}

/** Points round a shape, measured from its foot. */
function extremesOf(shape: PropShape): Point3[] {
  const square = (x: number, y: number, up: number): Point3[] =>
    [-1, 1].flatMap((side): Point3[] => [
      [side * x, y, up],
      [side * x, -y, up],
    ]);
  if ('lathe' in shape) return shape.lathe.flatMap(([radius, up]) => square(radius, radius, up));
  if ('box' in shape)
    return [0, shape.box[5]].flatMap((up) => square(shape.box[3] / 2, shape.box[4] / 2, up));
  const [first] = shape.rod;
  return shape.rod.map((at): Point3 => [at[0] - first[0], at[1] - first[1], at[2] - first[2]]);
}

export interface Bounds {
  low: Point3;
  high: Point3;
}

const measured = new WeakMap<Prop, Bounds>();

/** The box round a prop's shapes, in its own frame. */
export function boundsOf(prop: Prop): Bounds {
  let bounds = measured.get(prop);
  if (bounds) return bounds;
  bounds = { low: [Infinity, Infinity, Infinity], high: [-Infinity, -Infinity, -Infinity] };
  for (const shape of prop.shapes) {
    const foot = footOf(shape);
    const offsets = extremesOf(shape).map((offset) => turned(offset, shape.turn));
    for (const { flip, shift } of copiesOf(shape)) {
      for (const offset of offsets) {
        for (let axis = 0; axis < 3; axis++) {
          const at = (foot[axis] + offset[axis] + shift[axis]) * (axis === 0 ? flip : 1);
          bounds.low[axis] = Math.min(bounds.low[axis], at);
          bounds.high[axis] = Math.max(bounds.high[axis], at);
        }
      }
    }
  }
  measured.set(prop, bounds);
  return bounds;
}

/** The plan of the box round a prop that faces `heading` (radians clockwise from north), about its origin. */
export function footprintOf(prop: Prop, heading: number): number[] {
  const { low, high } = boundsOf(prop);
  const [east, north] = [sin(heading), cos(heading)];
  return [
    [low[0], low[1]],
    [high[0], low[1]],
    [high[0], high[1]],
    [low[0], high[1]],
  ].flatMap(([right, ahead]) => [right * north + ahead * east, ahead * north - right * east]);
}

/** What a placed prop stops: nothing, unless it is `solid`. */
export function propColliders(prop: Prop, at: Point3, heading: number): Collider[] {
  if (!prop.solid) return [];
  const { low, high } = boundsOf(prop);
  return [
    prismCollider(at, [footprintOf(prop, heading)], levelPlane(low[2]), levelPlane(high[2]), prop.hides),
  ];
}
