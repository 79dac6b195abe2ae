import { Fog } from '../src/kit/fog/index.ts';
import { Random } from '../src/kit/sim/random.ts';
import { cpuMs } from './cpu-time.ts';
import { importPeer } from './peers.ts';
import type { Row } from './row.ts';

const SIZE = 1200;
const PEER = 'd3-contour+earcut';
const EXTRA_CIRCLES = 100;

type Circle = [x: number, y: number, radius: number];
interface Mesh {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

/** The peer has no way to add a circle but to start again. */
type Rebuild = (list: Circle[]) => { vertices: number[]; indices: number[] };
interface PeerModule {
  peers: Record<string, { build(options: { size: number }): Rebuild }>;
}

function circles(count: number, seed: number, size = SIZE): Circle[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => [
    random.next() * size,
    random.next() * size,
    random.between(18, 22),
  ]);
}

function ours(list: Circle[], size = SIZE): Fog {
  const fog = new Fog({ columns: size, rows: size, cellSize: 1 });
  for (const [x, y, radius] of list) fog.reveal(x, y, radius);
  fog.mesh();
  return fog;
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

function oneMoreMs(count: number, size: number): number {
  const extrasMs = medianMs(9, (seed) => {
    const fog = ours(circles(count, seed, size), size);
    const extras = circles(EXTRA_CIRCLES, -seed, size);
    return () => {
      for (const [x, y, radius] of extras) {
        fog.reveal(x, y, radius);
        fog.mesh();
      }
    };
  });
  return extrasMs / EXTRA_CIRCLES;
}

function rowsFor(count: number, theirs?: Rebuild): Row[] {
  const fromNothing = (build: (list: Circle[]) => unknown) => (seed: number) => {
    const list = circles(count, seed);
    return () => build(list);
  };
  const peerMs = theirs && medianMs(15, fromNothing(theirs));
  const wholeMs = medianMs(41, fromNothing(ours));
  const fog = ours(circles(count, 0));
  const peerMesh = theirs?.(circles(count, 0));
  const name = `Fog, ${count} circles`;
  const peer = (value?: number, targetRatio?: number) =>
    value === undefined ? undefined : { name: PEER, value, targetRatio };
  const rows: Row[] = [
    { name: `${name}: from nothing`, value: wholeMs, unit: 'ms', peer: peer(peerMs, 15) },
    { name: `${name}: one more`, value: oneMoreMs(count, SIZE), unit: 'ms', peer: peer(peerMs, 200) },
    {
      name: `${name}: mesh`,
      value: fog.mesh().indices.length / 3,
      unit: 'triangles',
      peer: peer(peerMesh && peerMesh.indices.length / 3),
    },
    { name: `${name}: saved`, value: fog.toBytes().length / 1000, unit: 'kB' },
  ];
  if (!peerMesh) return rows;
  const share = area(fog.mesh()) / area({ positions: peerMesh.vertices, indices: peerMesh.indices });
  return [
    ...rows,
    {
      name: `${name}: hidden area against the peer's`,
      value: 100 * Math.abs(share - 1),
      unit: '%',
      budget: 1,
    },
  ];
}

export default async (): Promise<Row[]> => {
  const theirs = (await importPeer<PeerModule>('fog.mjs'))?.peers[PEER].build({ size: SIZE });
  return [
    ...[300, 2000].flatMap((count) => rowsFor(count, theirs)),
    {
      name: 'Fog, 32,000 circles on 16 times the area: one more',
      value: oneMoreMs(32_000, 4 * SIZE),
      unit: 'ms',
    },
  ];
};
