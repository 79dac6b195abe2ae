import type { Random } from '../../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Looks } from '../../../rules/looks.ts';
import { copiesOf, footOf, turned, type Prop, type PropShape } from '../../../rules/props.ts';
import { coatOf } from './coats.ts';
import { writeBox, writeLathe, writeRod } from './solids.ts';
import { along, plus, SITE, within, type Frame } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

/** A simple mesh leaves out what is thinner than this in two directions. */
const LEAST_FAR_M = 0.03;

function isSlight(shape: PropShape): boolean {
  if ('rod' in shape) return 2 * shape.radius < LEAST_FAR_M;
  if ('lathe' in shape) return shape.lathe.every(([radius]) => radius < 2 * LEAST_FAR_M);
  return shape.box.slice(3).filter((size) => size < 2 * LEAST_FAR_M).length > 1;
}

/** Writes a prop's shapes that stand still, or else those that spin. */
export function writeProp(
  writer: MeshWriter,
  prop: Prop,
  frame: Frame,
  { looks, random }: { looks: Looks; random: Random },
  spinning = false,
): void {
  const coats = new Map(prop.shapes.map(({ of }) => [of, coatOf(looks, of, random)]));
  for (const shape of prop.shapes) {
    if ((shape.spins !== undefined) !== spinning) continue;
    const foot = footOf(shape);
    const isDrawn = writer.isFine || coats.get(shape.of)!.glow > 0 || !isSlight(shape);
    for (const { flip, shift } of copiesOf(shape)) {
      // Every level of detail draws the same numbers, so that all agree on what is there.
      const [isThere, own] = [random.chance(shape.chance ?? 1), coatOf(looks, shape.of, random)];
      if (!isThere || !isDrawn) continue;
      const flipped = ([x, y, z]: Point3): Point3 => [flip * x, y, z];
      writer.frame = {
        origin: within(frame, flipped(plus(foot, shift))),
        axes: SITE.axes.map((axis) => along(frame, flipped(turned(axis, shape.turn)))) as Frame['axes'],
      };
      writer.coat = (shape.repeat?.[0] ?? 1) > 2 ? own : coats.get(shape.of)!;
      if ('lathe' in shape) writeLathe(writer, shape.lathe);
      else if ('rod' in shape)
        writeRod(
          writer,
          shape.rod.map((at) => plus(at, foot, -1)),
          shape.radius,
        );
      else writeBox(writer, [0, 0, shape.box[5] / 2], shape.box.slice(3) as Point3, shape.round);
    }
  }
  writer.frame = SITE;
}
