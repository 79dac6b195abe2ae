import { Shape, SphereGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { Assembly, box, outlineOf, pair, rod, rounded, slab, spun, type Coat } from './truck-parts.ts';

export const WHEEL_RADIUS_M = 0.46;
export const TRACK_M = 0.84;
/** The truck faces -z. */
export const AXLES_Z = [-1.62, 1.35];

const IRON: Coat = { colour: 0x2b2a2a };
const BRASS: Coat = { colour: 0xd9a441, glow: 0.15 };

export function coatsOf(isRepaired: boolean) {
  const rust = isRepaired ? 0.1 : 0.62;
  return {
    paint: { colour: 0xb9b6a4, paint: isRepaired ? 1 : 0.84, rust },
    cream: { colour: isRepaired ? 0xf2e8cf : 0xd2c8ac, rust },
    steel: { colour: 0xb4b8b8, rust: 0.9 * rust },
    wood: { colour: isRepaired ? 0xb07a42 : 0x8d7c66 },
    glass: { colour: isRepaired ? 0x37566a : 0x3c4a4c, glow: 0.25 },
    lamp: isRepaired ? { colour: 0xfff0bf, glow: 0.9 } : { colour: 0x9aa09a },
    tailLamp: { colour: 0xc22a1a, glow: isRepaired ? 0.9 : 0 },
  } satisfies Record<string, Coat>;
}
export type Coats = ReturnType<typeof coatsOf>;

/** A round-nosed flatbed, without its wheels. */
export function bodywork(coats: Coats, isRepaired: boolean): Assembly {
  const body = new Assembly();
  buildCab(body, coats);
  buildNose(body, coats, isRepaired);
  buildBed(body, coats, isRepaired);
  return body;
}

/** About the middle of its axle. */
export function wheel({ cream, steel }: Coats, side: number): BufferGeometry {
  // oxfmt-ignore
  const tyre = spun([[0.25, -0.1], [0.38, -0.14], [WHEEL_RADIUS_M, -0.08], [WHEEL_RADIUS_M, 0.08], [0.38, 0.14], [0.25, 0.1]]);
  const holes = [0, 1, 2, 3, 4].map((i) => rod('y', 0.035, 0.2, [0.18, 0, 0], 6).rotateY(1.257 * i));
  return new Assembly()
    .add({ colour: 0x232323 }, tyre, ...holes)
    .add(cream, rod('y', 0.27, 0.18, [0, 0, 0], 16))
    .add(steel, new SphereGeometry(0.11, 8, 5).translate(0, 0.07, 0))
    .finish()
    .rotateZ((-side * Math.PI) / 2)
    .translate(side * TRACK_M, 0, 0);
}

function buildCab(body: Assembly, { paint, cream, steel, glass }: Coats): void {
  const upper = outlineOf([-0.98, 1.5], [-0.78, 2.1], [0.16, 2.1], [0.2, 1.5]);
  const sideWindows = outlineOf([-0.88, 1.62], [-0.74, 2.03], [0.02, 2.03], [0.02, 1.62]);
  const windscreen = (side: number) =>
    box([0.68, 0.44, 0.03], [0, 0, 0])
      .rotateX(0.32)
      .translate(side * 0.37, 1.84, -0.93);
  // oxfmt-ignore
  const trumpet = spun([[0, 0], [0.025, 0], [0.035, 0.35], [0.07, 0.5], [0.14, 0.58], [0, 0.45]], 12).rotateX(-Math.PI / 2);
  body
    .add(IRON, ...pair((side) => box([0.12, 0.16, 4.6], [side * 0.45, 0.66, 0])))
    .add(IRON, ...AXLES_Z.map((z) => rod('x', 0.07, 2 * TRACK_M, [0, WHEEL_RADIUS_M, z])))
    .add(IRON, ...pair((side) => box([0.3, 0.04, 1.15], [side * 0.88, 0.62, -0.35])))
    .add(paint, rounded([1.74, 0.92, 1.42], 0.14, [0, 1.13, -0.41]), slab(upper, 1.66, 0.06))
    .add(
      cream,
      rounded([1.74, 0.2, 1.24], 0.1, [0, 2.16, -0.33]),
      rounded([1.77, 0.07, 1.44], 0.03, [0, 1.48, -0.41]),
    )
    .add(glass, slab(sideWindows, 1.68, 0.01), ...pair(windscreen), box([0.9, 0.3, 0.03], [0, 1.85, 0.235]))
    .add(cream, rod('x', 0.22, 1.755, [0, 1.1, -0.45], 18))
    // The expedition's badge is a trig point: a triangle with a dot.
    .add(
      { colour: 0x2b2620 },
      rod('z', 0.16, 1.765, [0, 0, 0], 3)
        .rotateZ(Math.PI)
        .rotateY(Math.PI / 2)
        .translate(0, 1.1, -0.45),
    )
    .add(cream, rod('x', 0.035, 1.775, [0, 1.1, -0.45], 8))
    .add(steel, box([1.82, 0.03, 0.14], [0, 1.38, -0.02]), rod('x', 0.012, 2.1, [0, 1.62, -0.95], 5))
    .add(steel, ...pair((side) => rod('z', 0.09, 0.03, [side * 1.06, 1.68, -0.95])))
    .add(BRASS, trumpet.translate(-0.45, 2.37, -0.35), rod('y', 0.02, 0.12, [-0.45, 2.3, -0.5], 6));
}

function buildNose(body: Assembly, { paint, cream, steel, lamp }: Coats, isRepaired: boolean): void {
  const wing = new Shape()
    .moveTo(-2.24, 0.66)
    .bezierCurveTo(-2.24, 1.2, -1.3, 1.3, -0.9, 0.66)
    .lineTo(-1.08, 0.66)
    .bezierCurveTo(-1.25, 1.1, -2.0, 1.1, -2.17, 0.66);
  const bonnet = new Assembly()
    .add(paint, rounded([1.1, 0.3, 1.28], 0.14, [0, -0.05, -0.6]))
    .add(steel, box([0.04, 0.03, 1.1], [0, 0.105, -0.6]))
    .finish();
  const headlamp = (side: number) =>
    new Assembly()
      .add(
        cream,
        new SphereGeometry(0.16, 12, 6, 0, 2 * Math.PI, 0, Math.PI / 2).scale(1, 1.4, 1).rotateX(Math.PI / 2),
      )
      .add(steel, new TorusGeometry(0.15, 0.025, 5, 14))
      .add(lamp, new SphereGeometry(0.145, 12, 6).scale(1, 1, 0.35))
      .finish()
      .rotateX(isRepaired || side < 0 ? 0 : -0.8)
      .translate(side * 0.76, 1.26, -2.08);
  const bars = [-3, -2, -1, 0, 1, 2, 3].map((i) => box([0.05, 0.46, 0.02], [0.105 * i, 1.02, -2.385]));
  body
    .add(
      paint,
      ...pair((side) => slab(wing, 0.48, 0.06, side * 0.78)),
      rounded([1.08, 0.62, 1.3], 0.08, [0, 1.03, -1.68]),
    )
    .add(cream, rounded([0.92, 0.66, 0.14], 0.07, [0, 1.03, -2.315]))
    .add(IRON, ...bars, box([0.9, 0.02, 1.05], [0, 1.345, -1.68]), box([0.4, 0.14, 0.7], [0, 1.38, -1.6]))
    .add(
      steel,
      rounded([2, 0.14, 0.12], 0.05, [0, 0, 0])
        .rotateZ(isRepaired ? 0 : -0.12)
        .translate(0, 0.58, -2.44),
    )
    .fit(bonnet.rotateX(isRepaired ? 0 : 0.85).translate(0, 1.46, -1.1))
    .fit(headlamp(-1))
    .fit(headlamp(1));
  if (!isRepaired)
    body.add(steel, rod('y', 0.012, 0.8, [0.4, 1.72, -1.85], 5), rod('y', 0.13, 0.1, [0.1, 1.5, -1.7]));
}

function buildBed(body: Assembly, { paint, cream, wood, tailLamp }: Coats, isRepaired: boolean): void {
  const planks = [1.14, 1.33, 1.52].flatMap((y, row) => [
    box([1.9, 0.15, 0.04], [0, y, 0.38]),
    ...pair((side) => {
      const hasSlipped = !isRepaired && row === 2;
      return box([0.04, 0.15, 2.1], [0, 0, side * 1.05])
        .rotateX(hasSlipped ? side * 0.16 : 0)
        .translate(side * (hasSlipped ? 1.02 : 0.95), y, 1.42 - side * 1.05);
    }),
  ]);
  const tailgate = new Assembly()
    .add(paint, box([1.9, 0.5, 0.05], [0, 0.25, 0]))
    .add(cream, box([1.5, 0.1, 0.06], [0, 0.28, 0]))
    .finish();
  body
    .add(wood, box([1.94, 0.1, 2.14], [0, 1, 1.42]), ...planks)
    .add(IRON, ...[0.7, 2.1].map((z) => box([1.7, 0.22, 0.1], [0, 0.84, z])))
    .add(
      paint,
      ...[0.42, 1.42, 2.44].flatMap((z) => pair((side) => box([0.05, 0.72, 0.08], [side * 0.985, 1.28, z]))),
    )
    .add(
      IRON,
      box([1.9, 0.14, 0.06], [0, 0.86, 2.45]),
      ...pair((side) => box([0.34, 0.55, 0.02], [side * TRACK_M, 0.66, 1.92])),
    )
    .add(tailLamp, ...pair((side) => rod('z', 0.07, 0.05, [side * 0.78, 0.86, 2.49])))
    .add(cream, box([0.42, 0.11, 0.02], [0, 0.86, 2.49]))
    .fit(tailgate.rotateX(isRepaired ? 0 : 1.9).translate(0, 1.05, 2.49));
}
