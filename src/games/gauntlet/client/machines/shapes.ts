/** A part's plain shapes as worked metal: plates get rivets and louvres, copper is wound, and pipes are hollow. */
import type { Part, Shape } from '../../rules/parts/schema.ts';
import * as F from './finishes.ts';
import type { Ring, Smithy, Triple } from './smithy.ts';

const RIVET_EVERY_M = 0.3;
const QUARTER = Math.PI / 2;

export const placeOf = ({ at }: Shape): Triple => [at[0], at[2], -at[1]];
export const sizeOf = ({ size }: Shape): Triple => [size[0], size[2], size[1]];

/** What shines tells what a part is for: amber makes power, green stores it, and red is an enemy's eye. */
function lampOf({ kind, from, base }: Part): F.Finish {
  if (kind === 'weapon' || kind === 'sink' || from === 'token') return F.PLASMA;
  if (kind === 'generator') return F.AMBER_LAMP;
  if (kind === 'capacitor') return F.GREEN_LAMP;
  if (base === 'wheels' || base === 'loose') return F.LAMP;
  return from === 'enemy' ? F.RED_LAMP : F.PLASMA;
}

function finishOf(part: Part, { finish, moves }: Shape): F.Finish {
  if (finish === 'glow') return lampOf(part);
  if (finish === 'hot') return part.bursts ? F.HAZARD : part.kind === 'sink' ? F.FIN : F.HOT_STEEL;
  if (finish === 'steel' && moves === 'barrel') return F.HOT_STEEL;
  if (finish === 'copper' && part.base === 'loose') return F.RED;
  const { PAINT: paint, TRIM: trim, STEEL: steel, IRON: dark, COPPER: copper, GLASS: glass, WOOD: wood } = F;
  return { paint, trim, steel, dark, copper, glass, wood }[finish];
}

/** Visits a box's top and sides, each as a plate `wide` by `high` that faces +z from the origin. */
function eachFace(
  s: Smithy,
  [x, y, z]: Triple,
  build: (wide: number, high: number, isTop: boolean) => void,
): void {
  s.at([0, y / 2, 0], [-QUARTER, 0, 0], () => build(x, z, true));
  s.pair((side) => {
    s.at([0, 0, (side * z) / 2], [0, side < 0 ? Math.PI : 0, 0], () => build(x, y, false));
    s.at([(side * x) / 2, 0, 0], [0, side * QUARTER, 0], () => build(z, y, false));
  });
}

function rivetRows(s: Smithy, wide: number, high: number): void {
  if (Math.min(wide, high) < 0.22) return;
  const [x, y] = [wide / 2 - 0.07, high / 2 - 0.07];
  const count = Math.max(2, Math.round(wide / RIVET_EVERY_M));
  s.pair((side) => s.rivets('z', [-x, side * y, 0], [x, side * y, 0], count));
}

function dressFace(s: Smithy, shape: Shape, wide: number, high: number, isTop: boolean): void {
  const { finish } = shape;
  if (finish === 'wood') {
    const planks = Math.round(high / 0.24);
    s.row(planks - 1, (_, i) =>
      s.box(F.SOOT, [wide - 0.06, 0.016, 0.006], [0, high * ((i + 1) / planks - 0.5), 0]),
    );
    if (!isTop)
      s.at([0, 0, 0], [0, 0, Math.atan2(high, wide)], () =>
        s.box(F.PAINT, [0.85 * Math.hypot(wide, high), 0.18, 0.04]),
      );
  } else if (finish === 'dark') {
    if (wide < 0.5 || high < 0.3 || isTop) return;
    const slats = Math.min(5, Math.floor(high / 0.11));
    s.row(slats, (share) => s.box(F.SOOT, [0.55 * wide, 0.035, 0.012], [0, 0.05 * share * slats - 0.02, 0]));
  } else if (finish === 'paint' || finish === 'trim' || finish === 'steel') {
    rivetRows(s, wide, high);
    if (finish !== 'paint' || wide < 1 || high < 0.4 || isTop) return;
    // A patch, bolted on askew.
    s.at([0.17 * wide, 0.02, 0], [0, 0, 0.09], () => {
      s.box(F.SHADED_PAINT, [0.4, 0.25, 0.024]);
      s.rivets('z', [-0.15, 0.07, 0.012], [0.15, -0.07, 0.012], 2);
    });
  }
}

function wedge(s: Smithy, finish: F.Finish, [x, y, z]: Triple): void {
  const lip = 0.14 * y;
  s.slab(
    finish,
    [
      [-z / 2, -y / 2],
      [z / 2, -y / 2],
      [z / 2, y / 2],
      [-z / 2, lip - y / 2],
    ],
    x,
  );
  const slope = Math.hypot(z, y - lip);
  s.at([0, lip / 2, 0], [-QUARTER - Math.atan2(y - lip, z), 0, 0], () => {
    if (finish === F.GLASS)
      return s.row(3, (share) => s.box(F.TRIM, [0.06, slope, 0.04], [share * (x / 2 - 0.02), 0, 0]));
    rivetRows(s, x, slope);
    if (finish === F.PAINT && x > 1)
      s.pair((side) => s.box(F.TRIM, [0.16, slope - 0.08, 0.008], [0.13 * side, 0, 0]));
  });
}

function cylinder(s: Smithy, finish: F.Finish, shape: Shape): void {
  const along = 'xyz'.indexOf(shape.axis);
  const [half, radius] = [shape.size[along] / 2, shape.size[(along + 1) % 3] / 2];
  const axis = ({ x: 'x', y: 'z', z: 'y' } as const)[shape.axis];
  const edge = Math.min(0.025, radius / 5, half / 3);
  const isBored = shape.moves === 'barrel' ? shape.finish === 'dark' : finish === F.HOT_STEEL;
  const rings: Ring[] = [
    [radius - edge, -half],
    [radius, edge - half],
  ];
  if (finish === F.COPPER && half > 0.1) {
    const turns = Math.round(half / 0.035);
    for (let i = 1; i < 2 * turns; i++)
      rings.push([radius - (i % 2) * 0.022, (i / turns - 1) * (half - edge)]);
  }
  rings.push([radius, half - edge], [radius - edge, half]);
  s.lathe(finish, axis, [0, 0, 0], rings, radius > 0.1 ? 14 : 8);
  if (isBored) s.drum(F.SOOT, axis, 0.62 * radius, 2 * half + 0.008, [0, 0, 0], 8);
  else if (radius > 0.15 && half > 0.15) s.drum(F.STEEL, axis, 0.3 * radius, 2 * half + 0.04, [0, 0, 0], 6);
  // Cooling holes in a barrel's jacket, and ribs on a motor's case.
  if (half > 0.2 && shape.moves === 'barrel' && finish === F.TRIM)
    s.row(4, (share) =>
      ['x', 'y'].forEach((way) =>
        s.drum(F.SOOT, way as 'x', 0.025, 2 * radius, [0, 0, 0.7 * half * share], 6),
      ),
    );
  if (half > 0.3 && axis === 'z' && finish === F.PAINT)
    s.around('z', [0, 0, 0], 12, () => s.box(finish, [0.025, 0.03, 1.7 * half], [0, radius, 0]));
}

function sphere(s: Smithy, finish: F.Finish, [x, y, z]: Triple): void {
  s.stretched([0, 0, 0], [x / 2, y / 2, z / 2], () => {
    const rings = Array.from({ length: 9 }, (_, i): Ring => [
      Math.sin((Math.PI * i) / 8),
      -Math.cos((Math.PI * i) / 8),
    ]);
    s.lathe(finish, 'z', [0, 0, 0], rings, 14);
    if (x < 0.3 || (finish !== F.GLASS && finish.glow <= 0)) return;
    s.pair((side) => s.drum(finish === F.GLASS ? F.TRIM : F.IRON, 'z', 0.98, 0.08, [0, 0, 0.35 * side], 14));
  });
}

export function forge(s: Smithy, part: Part, shape: Shape): void {
  const [finish, size] = [finishOf(part, shape), sizeOf(shape)];
  s.at(placeOf(shape), [0, 0, 0], () => {
    if (shape.kind === 'wedge') return wedge(s, finish, size);
    if (shape.kind === 'cylinder') return cylinder(s, finish, shape);
    if (shape.kind === 'sphere') return sphere(s, finish, size);
    s.box(finish, size);
    eachFace(s, size, (...face) => dressFace(s, shape, ...face));
  });
}
