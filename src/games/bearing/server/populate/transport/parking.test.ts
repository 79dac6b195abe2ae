import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { testLand } from '../../../../../world/format/land.fixture.ts';
import { distanceToLine } from '../../../../../world/format/plane.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { networkOf } from '../../../rules/transport/network.ts';
import { road } from '../../../rules/transport/transport.fixture.ts';
import { checkTransport } from '../../check/transport.ts';
import { withTrucks } from './transport.fixture.ts';

const AT = [200, 700, 1200, 1700];
const grid = (kind) =>
  AT.flatMap((at, i) => [
    road(
      2 * i,
      kind,
      AT.flatMap((other) => [at, other]),
      kind === 'path' ? 1.2 : 5,
    ),
    road(
      2 * i + 1,
      kind,
      AT.flatMap((other) => [other, at]),
      kind === 'path' ? 1.2 : 5,
    ),
  ]);
const boulders = AT.flatMap((at) =>
  Array.from({ length: 14 }, (_, i) => [
    { kind: 'boulder', x: at + 10, y: 250 + 107 * i, size: 2 },
    { kind: 'boulder', x: 250 + 107 * i, y: at + 10, size: 2 },
  ]).flat(),
);
const landOf = (features) => tileLand(testLand({ widthM: 1900, heightM: 1900, cellM: 16, ...features }));
const guides = [
  { x: 450, y: 700 },
  { x: 1450, y: 1200 },
  { x: 1200, y: 450 },
];
const town = withTrucks(landOf({ lines: grid('road'), spots: boulders }), guides);

test('trucks stand off the road, beside scenery, away from Guides, and off the centres of their hints', () => {
  const { trucks } = town.layer.transport;
  expect(trucks).toHaveLength(3);
  for (const truck of trucks) {
    const toRoadM = Math.min(...grid('road').map(({ points }) => distanceToLine(points, truck.x, truck.y)));
    expect(toRoadM > 3.5 && toRoadM < 8).toBe(true);
    expect(boulders.some((boulder) => distance(boulder, truck) < 9)).toBe(true);
    for (const guide of town.layer.guides) expect(distance(guide, truck)).toBeGreaterThanOrEqual(150);
    expect(distance(truck.hint, truck)).toBeGreaterThan(0.3 * truck.hint.radiusM);
  }
  expect(checkTransport(town)).toEqual([]);
});

test('the first is in earshot of the camp, and its neighbour a short ride on', () => {
  const network = networkOf(town);
  const toFirstM = distance(town.layer.camp, town.layer.transport.trucks[0]);
  for (const truck of town.layer.transport.trucks.slice(1))
    expect(distance(town.layer.camp, truck)).toBeGreaterThan(toFirstM + 100);
  const toSecondM = network.metresAlong(network.link(0, 1));
  expect([toFirstM > 250 && toFirstM < 500, toSecondM > 700 && toSecondM < 1200]).toEqual([true, true]);
});

test('every road is in the catchment of the truck that is nearest by road', () => {
  const { roads, trucks } = town.layer.transport;
  const network = networkOf(town);
  const costTo = (junction, truck) => network.route(junction, truck.stop).cost;
  for (const { from, to, truck } of roads) {
    const isNearest = (junction) =>
      trucks.every((other) => costTo(junction, other) > costTo(junction, trucks[truck]) - 20);
    expect(isNearest(from) && isNearest(to)).toBe(true);
  }
});

const tunnel = { ...road(3, 'road', [900, 100, 900, 1800]), span: 'tunnel' };
test.each([
  ['no roads', [], 0],
  ['a scrap of road', [road(1, 'road', [900, 900, 1000, 900])], 0],
  ['only a tunnel', [tunnel], 0],
  ['only footpaths', grid('path'), 3],
  [
    'two roads that never meet',
    [road(1, 'road', [50, 600, 1850, 600]), road(2, 'road', [50, 1300, 1850, 1300])],
    5,
  ],
  ['a ring road', [road(1, 'road', [500, 500, 1400, 500, 1400, 1400, 500, 1400, 500, 500])], 3],
  ['a road that runs off the land', [road(1, 'road', [-40, 700, 10, 700, 1890, 700, 1950, 700])], 3],
])('a land with %s gets what can be linked', (_, lines, count) => {
  const setting = withTrucks(landOf({ lines }));
  expect(setting.layer.transport.trucks).toHaveLength(count);
  expect(checkTransport(setting)).toEqual([]);
});

test.each([
  ['is linked to no other', ({ trucks }) => (trucks[2].neighbours = [])],
  ['does not exist', ({ trucks }) => trucks[2].neighbours.push(9)],
  ['has no road', (layer) => (layer.roads = layer.roads.filter(({ truck }) => truck !== 2))],
  ['outside the circle', ({ trucks }) => (trucks[1].hint.x += 900)],
  ['out of reach', ({ trucks }) => (trucks[1].z += 9)],
  ['cannot be reached on foot', ({ trucks }) => Object.assign(trucks[1].door, boulders[0])],
  ['leaves the road', ({ roads }) => roads.forEach(({ points }) => (points[0] += 9))],
])('the check says when a truck %s', (fault, spoil) => {
  const transport = structuredClone(town.layer.transport);
  spoil(transport);
  expect(checkTransport({ ...town, layer: { ...town.layer, transport } }).join(' ')).toContain(fault);
});
