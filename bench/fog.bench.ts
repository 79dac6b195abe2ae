import { contours } from 'd3-contour';
import earcut, { flatten } from 'earcut';
import { Fog } from '../src/kit/fog/index.ts';
import { Random } from '../src/kit/sim/random.ts';
import { cpuMs } from './cpu-time.ts';
import type { Row } from './row.ts';

const SIZE = 1200;
const PEER = 'd3-contour + earcut';
const EXTRA_CIRCLES = 100;

type Circle = [x: number, y: number, radius: number];
interface Mesh {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

function circles(count: number, seed: number): Circle[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => [
    random.next() * SIZE,
    random.next() * SIZE,
    random.between(18, 22),
  ]);
}

function ours(list: Circle[]): Fog {
  const fog = new Fog({ columns: SIZE, rows: SIZE, cellSize: 1 });
  for (const [x, y, radius] of list) fog.reveal(x, y, radius);
  fog.mesh();
  return fog;
}

const hidden = new Uint8Array(SIZE * SIZE);
const tracer = contours().size([SIZE, SIZE]).smooth(false);

/** The peer has no way to add a circle but to start again. */
function theirs(list: Circle[]): Mesh {
  hidden.fill(1);
  for (const [x, y, radius] of list) {
    for (let row = Math.max(0, Math.ceil(y - radius - 0.5)); row + 0.5 <= Math.min(SIZE, y + radius); row++) {
      const half = Math.sqrt(radius ** 2 - (row + 0.5 - y) ** 2);
      const from = Math.max(0, Math.ceil(x - half - 0.5));
      hidden.fill(0, row * SIZE + from, row * SIZE + Math.min(SIZE, Math.floor(x + half + 0.5)));
    }
  }
  const mesh = { positions: [] as number[], indices: [] as number[] };
  for (const rings of tracer.contour(hidden as unknown as number[], 0.5).coordinates) {
    const { vertices, holes } = flatten(rings);
    for (const corner of earcut(vertices, holes)) mesh.indices.push(mesh.positions.length / 2 + corner);
    for (const at of vertices) mesh.positions.push(at);
  }
  return mesh;
}

function area({ positions, indices }: Mesh): number {
  let twice = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [2 * indices[i], 2 * indices[i + 1], 2 * indices[i + 2]];
    const side = (corner: number, axis: number) => positions[corner + axis] - positions[a + axis];
    twice += Math.abs(side(b, 0) * side(c, 1) - side(b, 1) * side(c, 0));
  }
  return twice / 2;
}

/** The median CPU time of a piece of work, on circles that it has not met before. */
function medianMs(runs: number, prepare: (seed: number) => () => unknown): number {
  const times = Array.from({ length: runs }, (_, run) => cpuMs(prepare(run + 1)));
  return times.sort((a, b) => a - b)[runs >> 1];
}

function rowsFor(count: number): Row[] {
  const fromNothing = (build: (list: Circle[]) => unknown) => (seed: number) => {
    const list = circles(count, seed);
    return () => build(list);
  };
  const peerMs = medianMs(9, fromNothing(theirs));
  const wholeMs = medianMs(41, fromNothing(ours));
  const extrasMs = medianMs(9, (seed) => {
    const fog = ours(circles(count, seed));
    const extras = circles(EXTRA_CIRCLES, -seed);
    return () => {
      for (const [x, y, radius] of extras) {
        fog.reveal(x, y, radius);
        fog.mesh();
      }
    };
  });
  const fog = ours(circles(count, 0));
  const peerMesh = theirs(circles(count, 0));
  const name = `Fog, ${count} circles`;
  const peer = (targetRatio: number) => ({ name: PEER, value: peerMs, targetRatio });
  return [
    { name: `${name}: from nothing`, value: wholeMs, unit: 'ms', peer: peer(15) },
    { name: `${name}: one more`, value: extrasMs / EXTRA_CIRCLES, unit: 'ms', peer: peer(200) },
    {
      name: `${name}: hidden area against the peer's`,
      value: 100 * Math.abs(area(fog.mesh()) / area(peerMesh) - 1),
      unit: '%',
      budget: 1,
    },
    {
      name: `${name}: mesh`,
      value: fog.mesh().indices.length / 3,
      unit: 'triangles',
      peer: { name: PEER, value: peerMesh.indices.length / 3 },
    },
    { name: `${name}: saved`, value: fog.toBytes().length / 1000, unit: 'kB' },
  ];
}

export default async (): Promise<Row[]> => [300, 2000].flatMap(rowsFor);
