import { GraphRouter } from '../src/kit/nav/index.ts';
import { Random } from '../src/kit/sim/random.ts';
import { DEFAULT_SEED, DEFAULT_SIZE_KM } from '../src/world/generate/defaults.ts';
import { generateIsland } from '../src/world/generate/island.ts';
import { cpuMs } from './cpu-time.ts';
import { gridMaps, hexes, PUBLISHED_TOLERANCE, roads, type GraphMap } from './graph-maps.ts';
import { peerFor } from './graph-peer.ts';
import type { Row } from './row.ts';

const PEER = 'ngraph.path';
const QUERIES = 100;
const EDITS = 10;
/** Each is a range of factors on an edge's first cost. Edits pile up from query to query. */
const EDIT_KINDS = { '10 edges made dearer': [1, 4], '10 edges halved to doubled': [0.5, 2] };
const TARGETS = { 'set-up': 0.2, route: 100, edits: 10 };

function usedMb(): number {
  // Array buffers are given back one collection late.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function measureSetUp<T>(setUp: () => T) {
  const made: T[] = [];
  const measure = () => {
    const before = usedMb();
    const ms = cpuMs(() => made.push(setUp()));
    return { ms, mb: usedMb() - before };
  };
  const runs = [measure()];
  // A small map's first set-up is mostly the compiler's time, and its memory is lost among the last map's remains.
  while (runs[0].ms < 200 && runs.length < 7) runs.push(measure());
  const median = (of: 'ms' | 'mb') => runs.map((run) => run[of]).sort((a, b) => a - b)[runs.length >> 1];
  return { made: made[0], ms: median('ms'), mb: median('mb') };
}

/** Microseconds a query. Neither router remembers answers, so quick ones go round again, until the time can be read. */
function queryUs({ queries }: GraphMap, ask: (start: number, goal: number) => unknown): number {
  let [ms, asked] = [0, 0];
  for (; ms < 300; asked += queries.length) {
    ms += cpuMs(() => queries.forEach(({ start, goal }) => ask(start, goal)));
  }
  return (1000 * ms) / asked;
}

async function measurePeer(map: GraphMap) {
  const { made: find, ms, mb } = measureSetUp(await peerFor(map));
  for (const { start, goal } of map.queries.slice(0, 5)) find(goal, start);
  return { ms, mb, us: queryUs(map, find) };
}

function editUs(map: GraphMap, router: GraphRouter, [least, most]: number[]): number {
  const random = new Random(1, 'edits');
  const { cost } = map.graph;
  return queryUs(map, (start, goal) => {
    for (let i = 0; i < EDITS; i++) {
      const edge = random.below(cost.length);
      router.setCost(edge, cost[edge] * least * (most / least) ** random.next());
    }
    return router.route(start, goal);
  });
}

async function rowsFor(map: GraphMap): Promise<Row[]> {
  console.error(`  ${map.name}: ${map.graph.nodeCount} nodes`);
  const peer = await measurePeer(map);
  const { made: router, ms, mb } = measureSetUp(() => new GraphRouter(map.graph));
  const row = (name: string, value: number, unit: string, theirs: number): Row => ({
    name: `${map.name}: ${name}`,
    value,
    unit,
    peer: { name: PEER, value: theirs },
  });
  const wrong = map.queries.filter(({ start, goal, length }) => {
    const route = router.route(start, goal);
    return !route || Math.abs(route.cost - (length ?? route.cost)) > PUBLISHED_TOLERANCE;
  });
  const checks = [
    { name: `${map.name}: published lengths missed`, value: wrong.length, unit: '', budget: 0 },
  ];
  return [
    row('set-up', ms, 'ms', peer.ms),
    row('memory', mb, 'MB', peer.mb),
    row(
      'route',
      queryUs(map, (start, goal) => router.route(start, goal)),
      'us',
      peer.us,
    ),
    // The peer's edits are taken to be free, and to leave its searches as quick as before.
    ...Object.entries(EDIT_KINDS).map(([kind, factors]) =>
      row(`${kind}, then route`, editUs(map, router, factors), 'us', peer.us),
    ),
    ...(map.grid ? checks : []),
  ];
}

function means(group: string, maps: Row[][]): Row[] {
  if (maps.length === 0) return [];
  return maps[0].flatMap(({ name, unit, peer }, i) => {
    if (!peer) return [];
    const measure = name.slice(name.lastIndexOf(': ') + 2);
    const mean = (of: (row: Row) => number) =>
      Math.exp(maps.reduce((sum, rows) => sum + Math.log(of(rows[i])), 0) / maps.length);
    const targetRatio = measure.endsWith('then route')
      ? TARGETS.edits
      : TARGETS[measure as keyof typeof TARGETS];
    return {
      name: `Mean of ${group}: ${measure}`,
      value: mean((row) => row.value),
      unit,
      peer: { name: PEER, value: mean((row) => row.peer!.value), targetRatio },
    };
  });
}

export default async (): Promise<Row[]> => {
  // Both routers are compiled on a map that is not reported.
  await rowsFor(hexes(96, QUERIES));
  const grids: Row[][] = [];
  for (const load of await gridMaps(QUERIES)) grids.push(await rowsFor(load()));
  const others: Row[][] = [];
  for (const side of [128, 384]) others.push(await rowsFor(hexes(side, QUERIES)));
  others.push(
    await rowsFor(roads(generateIsland({ seed: DEFAULT_SEED, sizeKm: DEFAULT_SIZE_KM }).lines, QUERIES)),
  );
  const all = [...grids, ...others];
  return [...all.flat(), ...means('the grids', grids), ...means('all maps', all)];
};
