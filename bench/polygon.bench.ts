import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PolygonRouter, type Polygon } from '../src/kit/nav/polygon/index.ts';
import { boulderField, oldTown } from '../src/kit/nav/polygon/maps.fixture.ts';
import { Random } from '../src/kit/sim/random.ts';
import { cpuMs } from './cpu-time.ts';
import { DATA, importPeer } from './peers.ts';
import type { Row } from './row.ts';

const PEER = 'recast-navigation';
const ROUNDS = 7;
const ROUND_MS = 80;
/** Some published lengths are given to fewer digits than we work out. */
const LENGTH_ERROR = 1e-6;

interface Query {
  from: number[];
  to: number[];
}
type PublishedMap = Polygon & { queries: (Query & { length: number })[] };
type Route<Result> = (from: number[], to: number[]) => Result;
type Recast = { recastRouter(polygon: Polygon): Route<{ x: number; z: number }[]> };

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];
const geometricMean = (values: number[]) =>
  values.reduce((mean, value) => mean * value ** (1 / values.length), 1);

/** Microseconds a query for each router. They take turns, so that all meet the same machine. */
function timeRoutes(routers: Route<unknown>[], queries: Query[], rounds = ROUNDS): number[] {
  const round = (route: Route<unknown>) => {
    let [ms, count] = [0, 0];
    for (; ms < ROUND_MS; count += queries.length) {
      ms += cpuMs(() => queries.forEach(({ from, to }) => route(from, to)));
    }
    return (1000 * ms) / count;
  };
  const times = Array.from({ length: rounds }, () => routers.map(round));
  return routers.map((_, i) => median(times.map((time) => time[i])));
}

/** The arrays that a router keeps. The heap's own figures drift by more than a small router holds. */
function heldBytes(value: unknown, counted = new Set<unknown>()): number {
  if (typeof value !== 'object' || value === null || counted.has(value)) return 0;
  counted.add(value);
  if (value instanceof ArrayBuffer) return value.byteLength;
  const parts = ArrayBuffer.isView(value) ? [value.buffer] : Object.values(value);
  const slots = Array.isArray(value) ? 8 * value.length : 0;
  return parts.reduce((sum: number, part) => sum + heldBytes(part, counted), slots);
}

function setUp(polygon: Polygon): { router: PolygonRouter; ms: number; mb: number } {
  let router!: PolygonRouter;
  const ms = cpuMs(() => (router = new PolygonRouter(polygon)));
  return { router, ms, mb: heldBytes(router) / 1e6 };
}

function smallRows(): Row[] {
  const field = boulderField(7, 7, 4);
  const times = Array.from({ length: 21 }, () => cpuMs(() => new PolygonRouter(field)));
  return [
    { name: '200 vertices: first set-up, with compiling', value: times[0], unit: 'ms' },
    { name: '200 vertices: set-up', value: median(times), unit: 'ms', budget: 20 },
  ];
}

function publishedRows(file: string, recast: Recast | undefined): Row[] {
  const name = basename(file, '.json');
  const map = JSON.parse(readFileSync(file, 'utf8')) as PublishedMap;
  const { router, ms, mb } = setUp(map);
  let theirs: ReturnType<Recast['recastRouter']> | undefined;
  const theirSetUp = cpuMs(() => (theirs = recast?.recastRouter(map)));
  const ours: Route<unknown> = (from, to) => router.route(from, to);
  const [us, theirUs] = timeRoutes(theirs ? [ours, theirs] : [ours], map.queries);
  const missed = map.queries.filter(
    ({ from, to, length }) => !(Math.abs((router.route(from, to)?.length ?? NaN) - length) <= LENGTH_ERROR),
  );
  const peer = (value: number) => recast && { name: PEER, value };
  return [
    { name: `${name}: route`, value: us, unit: 'us', peer: peer(theirUs) },
    { name: `${name}: lengths missed, of ${map.queries.length}`, value: missed.length, unit: '', budget: 0 },
    { name: `${name}: set-up`, value: ms, unit: 'ms', budget: 10_000, peer: peer(theirSetUp) },
    { name: `${name}: memory`, value: mb, unit: 'MB' },
  ];
}

function largeRows(kind: string, polygon: Polygon): Row[] {
  const { router, ms, mb } = setUp(polygon);
  const random = new Random(1);
  const [east, north] = Array.from(polygon.outline[2]);
  const anywhere = () => router.snap([random.between(0, east), random.between(0, north)])!;
  const queries = Array.from({ length: 100 }, () => ({ from: anywhere(), to: anywhere() }));
  const [us] = timeRoutes([(from, to) => router.route(from, to)], queries, 3);
  const name = `${kind}, ${polygon.holes!.flat().length.toLocaleString('en')} vertices`;
  return [
    { name: `${name}: route, with the ${router.prepared}`, value: us, unit: 'us' },
    { name: `${name}: set-up`, value: ms, unit: 'ms' },
    { name: `${name}: memory`, value: mb, unit: 'MB' },
  ];
}

export default async (): Promise<Row[]> => {
  const rows = smallRows();
  const folder = join(DATA, 'polygon');
  if (existsSync(folder)) {
    const recast = await importPeer<Recast>('recast.mjs');
    const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
    rows.push(...files.flatMap((file) => publishedRows(join(folder, file), recast)));
    const routes = rows.filter(({ name }) => name.endsWith(': route'));
    rows.push({
      name: `Mean route, over ${routes.length} maps`,
      value: geometricMean(routes.map(({ value }) => value)),
      unit: 'us',
      peer: recast && {
        name: PEER,
        value: geometricMean(routes.map(({ peer }) => peer!.value)),
        targetRatio: 2,
      },
    });
  } else {
    console.error(`Skipped the published maps, as there is no ${folder}.`);
  }
  return [...rows, ...largeRows('Town', oldTown(28)), ...largeRows('Boulders', boulderField(200, 200, 4))];
};
