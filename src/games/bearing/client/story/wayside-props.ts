/** The advance party's flags, and what lies at the places that tasks visit. */
import {
  BoxGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  TorusGeometry,
  type BufferGeometry,
} from 'three';
import type { Sight } from '../../rules/story/state.ts';
import type { Prop } from '../../../../stage/view/cast.ts';
import { Assembly } from '../transport/truck-parts.ts';

const POLE_M = 4.2;
const BANDS = 7;
const CLOTH = { widthM: 1.3, heightM: 0.85, strips: 8 };
export const FLAG_COLOURS = { stake: 0x1f74e6, visit: 0x8c2496 };

/** How far the ground is above the prop's own foot, so many metres east and south of it. */
type Rise = (east: number, south: number) => number;

const post = (radius: number, height: number, sides = 10) =>
  new CylinderGeometry(radius, radius, height, sides).translate(0, height / 2, 0);

function propOf(...geometries: BufferGeometry[]): Prop {
  const material = new MeshLambertMaterial({ vertexColors: true });
  return {
    object: new Group().add(...geometries.map((geometry) => new Mesh(geometry, material))),
    dispose() {
      for (const part of [material, ...geometries]) part.dispose();
    },
  };
}

export function createFlag(colour: number, hasTin: boolean): Prop & { flutter(time: number): void } {
  const pole = new Assembly();
  for (let band = 0; band < BANDS; band++)
    pole.add(
      { colour: band % 2 ? 0xd8402a : 0xf6f1e4 },
      post(0.04, POLE_M / BANDS, 6).translate(0, (band * POLE_M) / BANDS, 0),
    );
  if (hasTin) {
    pole.add({ colour: 0xa3261f }, post(0.19, 0.42).translate(0.3, -0.12, 0.1));
    pole.add({ colour: 0xd9a441 }, post(0.2, 0.05).translate(0.3, 0.29, 0.1));
  }
  const { widthM, heightM, strips } = CLOTH;
  const sheet = new BoxGeometry(widthM, heightM, 0.01, strips).translate(widthM / 2, POLE_M - heightM / 2, 0);
  const cloth = new Assembly().add({ colour }, sheet).finish();
  const { position } = cloth.attributes;
  const flat = position.clone();
  return {
    ...propOf(pole.finish(), cloth),
    flutter(time) {
      for (let i = 0; i < position.count; i++) {
        const along = flat.getX(i);
        position.setZ(i, flat.getZ(i) + 0.22 * along * Math.sin(4 * along - 5 * time));
      }
      position.needsUpdate = true;
    },
  };
}

const SIGHTS: Record<
  Sight,
  (put: (colour: number, part: BufferGeometry, east: number, south: number) => void) => void
> = {
  mugs(put) {
    put(0x6f7d4a, new BoxGeometry(4.4, 0.5, 2.6).translate(0, -0.05, 0), 2.9, 0);
    for (let i = 0; i < 6; i++) {
      const size = 0.1 + 0.022 * i;
      const east = 1.2 + 0.55 * i;
      put(0xf6f1e4, post(size, 2.2 * size).translate(0, 0.2, 0), east, 0.6);
      put(
        0xf6f1e4,
        new TorusGeometry(0.6 * size, 0.02, 5, 10).translate(size, 0.2 + 1.1 * size, 0),
        east,
        0.6,
      );
      put(0x8a6238, new BoxGeometry(0.05, 0.05, 3 * size).translate(0, 0.23, 0), east, -0.5);
    }
    put(0xb9bec2, new SphereGeometry(0.3, 12, 8).translate(0, 0.42, 0), 4.65, 0);
    put(0x2b2620, new TorusGeometry(0.22, 0.025, 5, 12).translate(0, 0.7, 0), 4.65, 0);
  },
  drawings(put) {
    for (let i = 0; i < 14; i++) {
      const away = 2.2 + 0.42 * i;
      const strokes = [
        new BoxGeometry(0.1, 0.3, 1.2),
        new TorusGeometry(0.26, 0.05, 4, 12)
          .rotateX(Math.PI / 2)
          .scale(1, 3, 1)
          .translate(0, 0, 0.85),
        new BoxGeometry(0.5, 0.3, 0.1).rotateY(0.5).translate(0.2, 0, -0.68),
      ];
      for (const stroke of strokes)
        put(0xefe9d8, stroke.rotateY(1.7 * i), away * Math.sin(2.4 * i), away * Math.cos(2.4 * i));
    }
  },
  hat(put) {
    put(0x9a958a, new DodecahedronGeometry(0.8).scale(1.2, 0.9, 1).translate(0, 0.2, 0), 1.8, 0);
    put(0x7a6f45, new CylinderGeometry(0.26, 0.2, 0.16, 14).translate(0, 1, 0), 1.8, 0);
    put(0xa3261f, post(0.205, 0.08, 14).translate(0, 0.86, 0), 1.8, 0);
    put(0x2b2620, post(0.2, 0.02, 14).translate(0, 0.86, 0.14), 1.8, 0);
    put(0xd9a441, post(0.3, 0.5, 5).translate(0, -0.25, 0), 0.2, 1.2);
    put(0x111111, post(0.12, 0.26, 5), 0.2, 1.2);
  },
};

export function createSight(sight: Sight, rise: Rise): Prop {
  const parts = new Assembly();
  // Things that lie on one another stay level with the middle of the heap.
  const lift = (east: number, south: number) => (sight === 'mugs' ? rise(2.9, 0) : rise(east, south));
  SIGHTS[sight]((colour, part, east, south) =>
    parts.add({ colour }, part.translate(east, lift(east, south), south)),
  );
  return propOf(parts.finish());
}
