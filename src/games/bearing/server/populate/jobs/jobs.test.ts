import { readFileSync } from 'node:fs';
import { decode, encode } from '@msgpack/msgpack';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import { testLand } from '../../../../../world/format/land.fixture.ts';
import { tileLand } from '../../../../../world/format/tiler.ts';
import { generateIsland } from '../../../../../world/generate/island.ts';
import { usualStructure } from '../../../../../world/ground/structures/footprint.ts';
import { line, square } from '../../../../../world/ground/walk.fixture.ts';
import { footingAt } from '../../../../../world/ground/walk.ts';
import { drawMarkers } from '../../../rules/jobs/draw.ts';
import { placesOf } from '../../../rules/jobs/layer.ts';
import { CAMP_MAP_RADIUS_M } from '../../../rules/layer.ts';
import { checkJobs } from '../../check/jobs.ts';
import { placeJobs } from './index.ts';
import { planWithGuides, tourSpreads } from './jobs.fixture.ts';

function withJobs(land) {
  const plan = planWithGuides(tileLand(land));
  placeJobs(plan);
  const { solids, layer } = plan;
  return {
    plan,
    solids,
    ...layer,
    check: (jobs = layer.jobs) => checkJobs({ field: { solids }, layer: { ...layer, jobs } }),
  };
}

describe('on a small island', () => {
  const { plan, solids, camp, guides, jobs, check } = withJobs(generateIsland({ seed: 3, sizeKm: 2 }));
  const [first, ...pooled] = jobs;

  test('every Guide has at least two jobs, and they pass the check', () => {
    for (const { id } of guides)
      expect(jobs.filter(({ guide }) => guide === id).length).toBeGreaterThanOrEqual(2);
    expect(check()).toEqual([]);
  });

  test("the tutorial has three markers, of which one is just off the newcomer's map", () => {
    const ranges = first.places.map((place) => distance(place, camp)).sort((a, b) => a - b);
    expect(ranges.map((rangeM) => rangeM > CAMP_MAP_RADIUS_M)).toEqual([false, false, true]);
    expect(ranges[2]).toBeLessThan(CAMP_MAP_RADIUS_M + 80);
  });

  test("a place lies in its own group's weighted Voronoi cell", () => {
    for (const job of pooled) {
      const { groups } = job.places;
      const own = groups.flatMap((group) => Array(group.count).fill(group));
      for (const [i, place] of placesOf(job).entries()) {
        const power = (group) => distance(place, group) ** 2 - group.weight;
        // Places are stored to 1/16 m.
        expect(power(own[i])).toBeLessThan(Math.min(...groups.map(power)) + 50);
      }
    }
  });

  test('each attempt is new, whole, and has its markers apart', () => {
    for (const job of pooled) {
      const random = new Random(1);
      const draws = Array.from(
        { length: 10 },
        () => drawMarkers(solids, job, guides[job.guide], random).places,
      );
      expect(new Set(draws.map((places) => JSON.stringify(places))).size).toBe(10);
      for (const places of draws) {
        expect(places.length).toBe(job.markerCount);
        const gaps = places.flatMap((one, i) => places.slice(i + 1).map((other) => distance(one, other)));
        expect(Math.min(...gaps)).toBeGreaterThan(job.places.gapM - 1.5);
      }
    }
  });

  test('restarting buys no shorter tour, as it would with plain picks', () => {
    for (const job of pooled.filter(({ id }) => id % 4 === 0)) {
      const { drawn, plain } = tourSpreads(solids, job, guides[job.guide]);
      expect(drawn).toBeLessThan(0.05);
      expect(plain).toBeGreaterThan(0.05);
    }
  });

  test('a job draws the same after it is stored, and the same land gets the same jobs', () => {
    const stored = decode(encode(jobs));
    const draw = (job) => drawMarkers(solids, job, guides[job.guide], new Random(4));
    expect(stored.map(draw)).toEqual(jobs.map(draw));
    placeJobs(plan);
    expect(plan.layer.jobs).toEqual(jobs);
  });

  test('every feature has its words, and some markers are upstairs', () => {
    const words = parse(readFileSync('content/bearing/messages/features.en.yaml', 'utf8')).bearing;
    const places = jobs.flatMap(placesOf);
    const named = places.map(({ feature }) => feature.replace(/^structure\..*|^bearing\.feature\./, ''));
    expect([...new Set(named)].filter((name) => name && !words.feature[name])).toEqual([]);
    expect(places.filter(({ part }) => part && !words.part[part])).toEqual([]);
    expect(places.some(({ part }) => part === 'upstairs')).toBe(true);
  });
});

describe('on a plain with a closed pen and a lake', () => {
  const pen = line('wall', [700, 700, 760, 700, 760, 760, 700, 760, 700, 700]);
  const boulders = Array.from({ length: 625 }, (_, i) => ({
    kind: 'boulder',
    x: 15 + 40 * (i % 25),
    y: 15 + 40 * Math.floor(i / 25),
    size: 2,
  }));
  const { solids, jobs, check } = withJobs(
    testLand({
      lines: [pen],
      areas: [{ cover: 'water', rings: square(200, 200, 300, 300) }],
      spots: boulders,
      structures: [usualStructure('house', { id: 1, x: 395, y: 795, z: 10.1, angle: 0 })],
    }),
  );
  const fixedAt = (x, y) => ({
    ...jobs[0],
    id: 99,
    area: square(x - 1, y - 1, x + 1, y + 1)[0],
    markerCount: 1,
    places: [{ x, y, z: footingAt(solids, x, y), feature: 'bearing.feature.ground' }],
  });
  const faultsOf = (job) => check([job]).filter((fault) => !fault.startsWith('Guide'));

  test('no place is in either', () => {
    const isIn =
      (low, high) =>
      ({ x, y }) =>
        Math.min(x, y) > low && Math.max(x, y) < high;
    const places = jobs.flatMap(placesOf);
    expect(places.filter(isIn(690, 770)).length).toBeGreaterThan(0);
    expect([...places.filter(isIn(700, 760)), ...places.filter(isIn(200, 300))]).toEqual([]);
  });

  test('the check finds a place that is shut in, buried or drowned', () => {
    expect(faultsOf(fixedAt(720, 720))).toEqual([
      expect.stringMatching(/cannot be reached on foot, at 720, 720/),
    ]);
    for (const [x, y] of [
      [415, 415],
      [395, 795],
      [250, 250],
    ])
      expect(faultsOf(fixedAt(x, y))).toEqual([expect.stringMatching(/inside something/)]);
  });

  test('the check finds overlaps, strays, uneven groups and idle Guides', () => {
    const [, job] = jobs;
    const crossed = [square(0, 40, 100, 60), square(40, 0, 60, 100)].map(([area], id) => ({
      ...job,
      id,
      area,
    }));
    expect(check(crossed)).toEqual(
      expect.arrayContaining([
        'The areas of jobs 0 and 1 overlap.',
        expect.stringMatching(/^Job 0 has a marker place outside its area/),
        expect.stringMatching(/has no job to offer/),
      ]),
    );
    expect(faultsOf({ ...job, markerCount: 9 })).toEqual([
      expect.stringMatching(/not in 9 groups of equal count/),
    ]);
  });
});

test.each([
  ['a bare plain', () => testLand(), 2],
  ['a mountainside', () => testLand({ height: (x, y) => 50 + 0.55 * x + 20 * Math.sin(y / 90) }), 1],
  ['a 200 m scrap', () => testLand({ widthM: 200, heightM: 200 }), 1],
  ['the smallest island', () => generateIsland({ seed: 5, sizeKm: 1 }), 2],
])('on %s, every Guide has work', (_name, land, least) => {
  const { guides, jobs, check } = withJobs(land());
  expect(jobs[0].markerCount).toBe(3);
  for (const { id } of guides)
    expect(jobs.filter(({ guide }) => guide === id).length).toBeGreaterThanOrEqual(least);
  expect(check()).toEqual([]);
});
