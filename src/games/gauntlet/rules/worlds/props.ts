/** Props as convex lumps, whose corners give both their models and their colliders. */
import { cos, length, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { PropShape } from './prop-schema.ts';
import type { Pose } from './road.ts';

export const DEGREE = Math.PI / 180;
const SIDES = { box: 4, wedge: 4, column: 6, rock: 7, drum: 10 };
/** A rock's rings, as shares of its height and its width. */
const ROCK_RINGS = [
  [-0.3, 0.9],
  [0.25, 1.05],
  [0.7, 0.88],
  [1, 0.5],
];
/** What stands on the ground goes this far into it, so that it meets a slope. */
const FOOTING_M = 1.2;
/** Machines pass under what is higher than this. */
const HEADROOM_M = 4.5;

/** Rings of corners, anticlockwise from above and from the foot up, measured from the prop's own foot. */
export interface Lump {
  shape: PropShape;
  rings: Point3[][];
  /** The way that it is turned. */
  heading: number;
}

export interface Model {
  id: string;
  lumps: Lump[];
  /** What each lump that a machine could run into covers: left, back, right, front. */
  footprints: [number, number, number, number][];
  radiusM: number;
  heightM: number;
}

export interface Prop extends Pose {
  model: Model;
  size: number;
}

function ringsOf({ form, size: [across, deep, tall], at, turn, taper }: PropShape, seed: number): Point3[][] {
  const sides = SIDES[form];
  const [[sinYaw, cosYaw], [sinAhead, cosAhead], [sinRight, cosRight]] = turn.map((angle) => [
    sin(angle * DEGREE),
    cos(angle * DEGREE),
  ]);
  const isFooted = at[2] === 0 && Math.abs(turn[1]) < 30 && Math.abs(turn[2]) < 30;
  const plain = [
    [isFooted ? -FOOTING_M / tall : 0, 1],
    [1, 1],
  ];
  return (form === 'rock' ? ROCK_RINGS : plain).map(([up, girth], ring) =>
    Array.from({ length: sides }, (_, side): Point3 => {
      const rough = (axis: number) => (form === 'rock' ? hashUnit(seed, 8 * ring + side, axis) - 0.5 : 0);
      const angle = (TAU * (side + 0.5 + 0.5 * rough(0))) / sides;
      const reach =
        (sides === 4 ? Math.SQRT1_2 : 0.5) * girth * (1 + (taper - 1) * up) * (1 + 0.3 * rough(1));
      let [x, y, z] = [across * reach * cos(angle), deep * reach * sin(angle), tall * (up + 0.16 * rough(2))];
      if (form === 'wedge' && y > 0 && up > 0) z = 0;
      [x, z] = [x * cosRight + z * sinRight, z * cosRight - x * sinRight];
      [y, z] = [y * cosAhead + z * sinAhead, z * cosAhead - y * sinAhead];
      return [at[0] + x * cosYaw + y * sinYaw, at[1] + y * cosYaw - x * sinYaw, at[2] + z];
    }),
  );
}

export function modelOf(id: string, shapes: readonly PropShape[]): Model {
  const lumps: Lump[] = [];
  for (const shape of shapes) {
    const [count, ...step] = shape.repeat ?? [1, 0, 0, 0];
    for (let copy = 0; copy < count; copy++) {
      const at = shape.at.map((it, axis) => it + copy * step[axis]) as Point3;
      const rings = ringsOf({ ...shape, at }, 31 * id.length + id.charCodeAt(0) + lumps.length);
      const heading = shape.turn[0] * DEGREE;
      lumps.push({ shape, rings, heading });
      if (!shape.paired) continue;
      lumps.push({
        shape,
        heading: -heading,
        rings: rings.map((ring) => ring.map(([x, y, z]): Point3 => [-x, y, z]).reverse()),
      });
    }
  }
  const footprints = lumps.flatMap(({ shape, rings }): Model['footprints'] => {
    const [xs, ys, zs] = [0, 1, 2].map((axis) => rings.flat().map((corner) => corner[axis]));
    if (shape.trim || Math.min(...zs) > HEADROOM_M) return [];
    return [[Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]];
  });
  const corners = lumps.flatMap(({ rings }) => rings.flat());
  const radiusM = Math.max(...corners.map(([x, y]) => length(x, y)));
  return { id, lumps, footprints, radiusM, heightM: Math.max(...corners.map(([, , z]) => z)) };
}

/** How far a place is from the nearest part of a prop that a machine could run into, if less than `mostM`. */
export function clearanceOf(
  { x, y, heading, size, model }: Prop,
  atX: number,
  atY: number,
  mostM: number,
): number {
  const east = (atX - x) / size;
  const north = (atY - y) / size;
  if ((length(east, north) - model.radiusM) * size >= mostM) return mostM;
  const right = east * cos(heading) - north * sin(heading);
  const ahead = east * sin(heading) + north * cos(heading);
  let least = mostM;
  for (const [left, back, far, front] of model.footprints) {
    const gap = length(Math.max(0, left - right, right - far), Math.max(0, back - ahead, ahead - front));
    least = Math.min(least, gap * size);
  }
  return least;
}

/** Gives the corners of a prop's lumps their places in the land. */
export function placer({ x, y, z, heading, size }: Prop): (corner: Point3) => Point3 {
  const [east, north] = [size * sin(heading), size * cos(heading)];
  return ([right, ahead, up]) => [
    x + right * north + ahead * east,
    y - right * east + ahead * north,
    z + up * size,
  ];
}
