import { ConeGeometry, SphereGeometry, type BufferGeometry } from 'three';
import { Random } from '../../../../kit/sim/random.ts';
import { Assembly, box, outlineOf, rod, rounded, slab } from './truck-parts.ts';
import { AXLES_Z, TRACK_M, wheel, WHEEL_RADIUS_M, type Coats } from './truck-shape.ts';

/** Crates, a drum, the spare wheel, ranging poles and a control flag. */
export function load(body: Assembly, coats: Coats): BufferGeometry {
  for (const x of [0.62, 0.76]) {
    for (let band = 0; band < 6; band++) {
      const length = rod('z', 0.03, 0.42, [x, 0, -0.42 * band - 0.2], 6)
        .rotateX(0.52)
        .translate(0, 1.12, 2.3);
      body.add({ colour: band % 2 ? 0xf4f0e6 : 0xd23a22 }, length);
    }
  }
  const half = (corner: [number, number]) =>
    slab(outlineOf([0, 0.36], [0.36, 0], corner), 0.02, 0.004)
      .rotateY(0.6)
      .translate(-0.985, 2.4, 2.44);
  return body
    .add({ colour: 0xcfa468 }, box([0.7, 0.66, 0.7], [0, 0, 0]).rotateY(0.12).translate(-0.48, 1.38, 0.82))
    .add({ colour: 0x6f7a4c }, rounded([0.62, 0.3, 0.44], 0.1, [-0.46, 1.85, 0.8]))
    .add({ colour: 0xb5482a, rust: 0.3 }, rod('y', 0.27, 0.82, [0.24, 1.46, 0.74], 14))
    .fit(
      wheel(coats, 1)
        .translate(-TRACK_M, 0, 0)
        .rotateZ(Math.PI / 2)
        .translate(-0.3, 1.2, 1.8),
    )
    .add(coats.steel, rod('y', 0.014, 1.2, [-0.985, 2.18, 2.44], 5))
    .add({ colour: 0xffffff, glow: 0.2 }, half([0, 0]))
    .add({ colour: 0xf26a1b, glow: 0.2 }, half([0.36, 0.36]))
    .finish();
}

/** The front wheel on the road's side lies in the weeds, and poppies have taken the bed. */
export function wreck(body: Assembly, coats: Coats): BufferGeometry {
  const random = new Random(0, 'weeds');
  const scene = new Assembly();
  for (const [side, z] of [
    [1, AXLES_Z[0]],
    [-1, AXLES_Z[1]],
    [1, AXLES_Z[1]],
  ])
    body.fit(wheel(coats, side).translate(0, WHEEL_RADIUS_M, z));
  body.add({ colour: 0x4a3326 }, rod('x', 0.17, 0.12, [-0.8, WHEEL_RADIUS_M, AXLES_Z[0]]));
  body.add(
    { colour: 0x4d4030 },
    new SphereGeometry(1, 10, 4).scale(0.85, 0.16, 0.95).translate(0, 1.05, 1.4),
  );
  for (let i = 0; i < 70; i++) {
    const [x, z, height] = [random.between(-0.8, 0.8), random.between(0.6, 2.3), random.between(0.45, 0.95)];
    const [leanX, leanZ] = [random.between(-0.3, 0.3), random.between(-0.3, 0.3)];
    const planted = (part: BufferGeometry, y: number) =>
      part.translate(0, y, 0).rotateX(leanX).rotateZ(leanZ).translate(x, 1.05, z);
    body.add(
      { colour: i % 2 ? 0x6d8a3a : 0x8a9a48 },
      planted(new ConeGeometry(0.03, height, 3, 1, true), height / 2),
    );
    if (i % 3 === 0)
      body.add(
        { colour: i % 4 ? 0xe02a1c : 0xf2d23c, glow: 0.2 },
        planted(new SphereGeometry(0.06, 5, 3).scale(1, 0.6, 1), height),
      );
  }
  const bricks = [0, 1, 2, 3].map((row) =>
    box([0.36, 0.1, 0.26], [0, 0, 0])
      .rotateY(random.between(-0.4, 0.4))
      .translate(-0.68, 0.105 * row - 0.1, AXLES_Z[0]),
  );
  return scene
    .fit(body.finish().rotateZ(0.05).rotateX(-0.03).translate(0, -0.07, 0))
    .add({ colour: 0xa85a3a }, ...bricks)
    .fit(wheel(coats, -1).translate(TRACK_M, 0, 0).rotateZ(-0.35).translate(-1.2, 0.4, 0.35))
    .finish();
}
