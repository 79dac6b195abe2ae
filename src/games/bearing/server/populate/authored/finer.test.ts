import { expect, test } from 'vitest';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { boxOf, insideRings } from '../../../../../world/format/plane.ts';
import { balancedSites, tallyOf } from '../../../editor/groups.ts';
import { withId } from '../../../rules/ids.ts';
import { placesOf } from '../../../rules/jobs/layer.ts';
import { newPlay } from '../../../rules/play.fixture.ts';
import { rulebook } from '../../../rules/rules.fixture.ts';
import { precinctOf } from '../../../rules/threats/guard/precinct.ts';
import { Network } from '../../../rules/transport/network.ts';
import { checkTransport } from '../../check/transport.ts';
import { settingOf } from '../../setting.ts';
import { islandToEdit, layerFiles, layerOf, point } from './authored.fixture.ts';
import { applyLayers } from './index.ts';
import { readLayerFiles } from './wishes.ts';

const { world, plain, solids } = islandToEdit(1, 2);
const applied = (layer) => applyLayers(world, readLayerFiles(layerFiles(world, layer)), rulebook).world;
const square = ({ x, y }, halfM) =>
  [-1, 1].flatMap((north) => [-north, north].map((east) => ({ x: x - east * halfM, y: y + north * halfM })));
const pooled = plain.jobs.filter((job) => !Array.isArray(job.places));
const job = pooled.find(({ hazard }) => hazard === 'guard');

test('sites split a pool as the editor counts it, and balanced ones split it evenly', () => {
  const before = structuredClone(plain);
  const places = placesOf(job);
  const countsFor = (sites) =>
    withId(layerOf(applied({ jobs: { [job.id]: { sites } } })).jobs, job.id).places.groups.map(
      ({ count }) => count,
    );
  const lopsided = [places[0], places[1], places.at(-1)].map(point);
  expect(countsFor(lopsided)).toEqual(tallyOf(places, lopsided).counts);
  expect(tallyOf(places, lopsided).deviation).toBeGreaterThan(1);
  const even = countsFor(balancedSites(places, 7));
  expect([even.length, Math.max(...even) - Math.min(...even) <= 1]).toEqual([7, true]);
  expect(() => countsFor([...lopsided, { x: -5000, y: 0 }])).toThrow(/cell holds no marker place/);
  expect(plain).toEqual(before);
});

test("a stamp gives a building its preset's places, and no others", () => {
  const isAt = (house) => (place) =>
    place.feature === `structure.${house.kind}` && distance(place, house) < 8;
  const [[own, house]] = pooled.flatMap((it) =>
    solids.ground
      .structuresIn(boxOf(it.area))
      .filter((structure) =>
        placesOf(it).some((place) => place.part === 'inside' && distance(place, structure) < 3),
      )
      .map((structure) => [it, structure]),
  );
  const stamped = (preset) =>
    placesOf(withId(layerOf(applied({ stamps: { 1000: { at: point(house), preset } } })).jobs, own.id));
  const [bare, large] = [stamped('none'), stamped('large')];
  expect(bare.filter((place) => place.part === 'inside' && distance(place, house) < 3)).toEqual([]);
  expect(large.filter(isAt(house)).length).toBeGreaterThan(placesOf(own).filter(isAt(house)).length);
  expect(large.filter((place) => distance(place, house) > 20)).toHaveLength(
    placesOf(own).filter((place) => distance(place, house) > 20).length,
  );
  expect(() => applied({ stamps: { 1000: { at: { x: 5, y: 5 }, preset: 'home' } } })).toThrow(
    /no structure within/,
  );
});

test('a Guard keeps within its outline', () => {
  const outline = square(job.places.groups[0], 30);
  const { field, layer } = settingOf(
    applied({ jobs: { [job.id]: { hazard: 'guard', guardArea: outline } } }),
    rulebook,
  );
  const { router } = precinctOf(field, withId(layer.jobs, job.id));
  const far = job.places.groups.at(-1);
  const [x, y] = router.snap([far.x, far.y]);
  expect(
    Math.max(Math.abs(x - job.places.groups[0].x), Math.abs(y - job.places.groups[0].y)),
  ).toBeLessThanOrEqual(30);
  expect(() => applied({ jobs: { [job.id]: { hazard: 'none', guardArea: outline } } })).toThrow(
    /has no Guard/,
  );
});

test('trucks take a new track round a cut, and serve the roads of a catchment', () => {
  const { trucks } = plain.transport;
  const courseOf = (transport) => {
    const network = new Network(transport, rulebook.tuning.transport.ride);
    return network.courseAlong(network.link(0, 1)).points;
  };
  const points = courseOf(plain.transport);
  const corners = Array.from({ length: points.length / 2 }, (_, i) => ({
    x: points[2 * i],
    y: points[2 * i + 1],
  }));
  const longest = corners
    .slice(1)
    .map((to, i) => [corners[i], to])
    .sort((a, b) => distance(...b) - distance(...a))[0];
  const beside = (share, rightM) => {
    const [from, to] = longest;
    const [east, north] = [(to.x - from.x) / distance(from, to), (to.y - from.y) / distance(from, to)];
    return {
      x: from.x + share * (to.x - from.x) + rightM * north,
      y: from.y + share * (to.y - from.y) - rightM * east,
    };
  };
  const bend = beside(0.47, 9);
  const edited = applied({
    links: {
      1000: { path: [beside(0.47, -4), beside(0.47, 4)], isCut: true },
      1001: { path: [longest[0], bend, longest[1]] },
    },
    trucks: { 1: { catchment: square(trucks[0], 150) } },
  });
  const { transport } = layerOf(edited);
  const course = courseOf(transport);
  expect(course.some((x, i) => i % 2 === 0 && distance({ x, y: course[i + 1] }, bend) < 1)).toBe(true);
  expect(checkTransport(settingOf(edited, rulebook))).toEqual([]);
  const ring = square(trucks[0], 140).flatMap(({ x, y }) => [x, y]);
  const within = transport.roads.filter(
    ({ points: [x, y], from, to, truck }) =>
      truck !== null && from > 0 && to > 0 && insideRings([ring], x, y),
  );
  expect(new Set(within.map(({ truck }) => truck))).toEqual(new Set([1]));
  expect(() => applied({ links: { 1000: { path: [longest[0], { x: 5, y: 5 }] } } })).toThrow(
    /no road within 30 m/,
  );
});

test("a layer's trigger runs beside the story's, and cannot take the id of one", () => {
  const trigger = {
    id: 'hat',
    when: { near: { ...point(plain.camp), radiusM: 20 } },
    do: [{ unlock: 'hat' }],
  };
  const afar = { id: 'boots', when: { near: { x: 5, y: 5, radiusM: 20 } }, do: [{ unlock: 'boots' }] };
  expect(newPlay(applied({ triggers: [trigger, afar] })).player.progress.unlocked).toEqual(['hat']);
  expect(() => applied({ triggers: [{ ...trigger, id: 'sits' }] })).toThrow(/layer-0.yaml:3: .*"sits"/);
});
