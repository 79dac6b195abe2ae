/** What people sit on. A seat stands on its origin and faces -z. */
import { BoxGeometry, Mesh, MeshLambertMaterial, type BufferGeometry } from 'three';
import { Clay, mixed } from './clay.ts';

export const SEAT_Y = 0.43;
const PINE = 0xc98f4e;
const RUSH = 0xe3c77e;
const IRON = 0x2c3a36;
const PAINT = 0x2f7f8c;

type Part = [geometry: BufferGeometry, colour: number];

function plank(size: [number, number, number], at: [number, number, number], colour: number, lean = 0): Part {
  return [new BoxGeometry(...size).rotateX(lean).translate(...at), colour];
}

/** A taverna's ladder-back, with a rush seat. */
export function chairParts(): Part[] {
  const dark = mixed(PINE, 0, 0.3);
  return [
    plank([0.42, 0.035, 0.4], [0, SEAT_Y - 0.03, 0], PINE),
    plank([0.36, 0.03, 0.34], [0, SEAT_Y - 0.012, -0.005], RUSH),
    plank([0.38, 0.022, 0.022], [0, 0.2, -0.18], dark),
    ...[0.6, 0.73, 0.87].map((y) =>
      plank([0.37, 0.065, 0.018], [0, y, 0.185 + 0.12 * (y - SEAT_Y)], PINE, 0.12),
    ),
    ...[-0.19, 0.19].flatMap((x) => [
      plank([0.04, SEAT_Y + 0.08, 0.04], [x, SEAT_Y / 2 - 0.04, -0.18], PINE),
      plank([0.04, SEAT_Y + 0.08, 0.04], [x, SEAT_Y / 2 - 0.04, 0.18], PINE),
      plank([0.04, 0.52, 0.04], [x, SEAT_Y + 0.25, 0.21], mixed(PINE, 0, 0.12), 0.12),
      plank([0.022, 0.022, 0.36], [x, 0.14, 0], dark),
    ]),
  ];
}

/** Its legs go on below the ground, to stand on a slope. */
function benchParts(): Part[] {
  const slat = (i: number) => mixed(PAINT, 0xffffff, 0.03 * (i % 2));
  return [
    ...[-0.17, -0.02, 0.13].map((z, i) => plank([1.8, 0.04, 0.125], [0, SEAT_Y, z], slat(i))),
    ...[0.62, 0.8].map((y, i) => plank([1.8, 0.14, 0.035], [0, y, 0.22 + 0.2 * (y - SEAT_Y)], slat(i), 0.2)),
    plank([0.2, 0.06, 0.01], [0, 0.8, 0.273], 0xd9ae4c, 0.2),
    ...[-0.8, 0.8].flatMap((x) => [
      plank([0.05, 1.15, 0.05], [x, 0.06, -0.2], IRON),
      plank([0.05, 0.95, 0.05], [x, -0.04, 0.25], IRON),
      plank([0.05, 0.48, 0.04], [x, 0.65, 0.3], IRON, 0.2),
      plank([0.05, 0.04, 0.48], [x, SEAT_Y - 0.04, 0.02], IRON),
      plank([0.07, 0.03, 0.54], [x, 0.64, 0.03], IRON),
    ]),
  ];
}

/** In one draw call. */
export function createSeat(kind: 'chair' | 'bench') {
  const clay = new Clay();
  for (const [part, colour] of kind === 'chair' ? chairParts() : benchParts()) clay.add(part, colour, 'hips');
  const object = new Mesh(clay.finish(), new MeshLambertMaterial({ vertexColors: true, emissive: 0x140e06 }));
  return {
    object,
    dispose() {
      object.geometry.dispose();
      object.material.dispose();
    },
  };
}
