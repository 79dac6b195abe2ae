import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../kit/input-error.ts';
import { STRUCTURE_TYPES } from '../ground/structures/catalogue.ts';
import { traditionOf } from '../ground/structures/traditions.ts';
import { CHARACTERS } from './districts/characters.ts';
import { generateIsland } from './island.ts';
import { breaches, heightOf, lacking, linesOf, settlementsOf } from './rules.fixture.ts';
import { visit } from './visits.fixture.ts';

function hashOf({ heights, ...rest }) {
  return createHash('sha256').update(heights.values).update(JSON.stringify(rest)).digest('hex').slice(0, 16);
}

describe.each([
  // This seed puts an islet against the rim.
  { seed: 101, sizeKm: 1 },
  { seed: 1, sizeKm: 1.5 },
  { seed: 0xffff_ffff, sizeKm: 2.345 },
])('an island of $sizeKm km', (options) => {
  it('keeps every rule, and has a village with a church, roads and landmarks', () => {
    const land = generateIsland(options);
    expect(breaches(land)).toEqual({});
    expect(settlementsOf(land).map(({ kind }) => kind)).toContain('village');
    expect(land.structures.map(({ kind }) => kind)).toContain('church');
    expect(land.structures.filter(({ kind }) => STRUCTURE_TYPES[kind].landmark).length).toBeGreaterThan(4);
    expect(linesOf(land, 'main-road', 'road').length).toBeGreaterThan(2);
    expect((land.heights.columns - 1) * land.heights.cellM).toBeGreaterThanOrEqual(1000 * options.sizeKm);
  });
});

describe('an island of 4 km', () => {
  const reports = [];
  const land = generateIsland({
    seed: 4,
    sizeKm: 4,
    onProgress: (stage, done) => reports.push({ stage, done }),
  });

  it('keeps every rule', () => {
    expect(breaches(land)).toEqual({});
  });

  it('names a summit, a cape on land and a bay at sea', () => {
    const place = (kind) => land.places.find((it) => it.kind === kind);
    const heightAt = ({ x, y }) => heightOf(land, x, y);
    expect(heightAt(place('peak'))).toBeGreaterThan(
      0.95 * land.heights.values.reduce((a, b) => Math.max(a, b)),
    );
    expect(heightAt(place('cape'))).toBeGreaterThan(0);
    expect(heightAt(place('water'))).toBeLessThan(0);
  });

  it('gives a walker things to see and aim at, and shuts nobody in', () => {
    const { shareWhere, seesTwoKinds, structuresWithin, isOpen } = visit(land);
    expect(shareWhere(60, seesTwoKinds)).toBeGreaterThanOrEqual(0.95);
    expect(shareWhere(200, (point) => structuresWithin(point, 500).length >= 3)).toBeGreaterThanOrEqual(0.95);
    expect(shareWhere(10, (point) => isOpen(point, 60))).toBe(1);
  });

  it('reports progress in small steps that never go back', () => {
    const steps = reports.map(({ done }, i) => done - (reports[i - 1]?.done ?? 0));
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...steps)).toBeLessThan(0.1);
    expect(reports.at(-1).done).toBe(1);
  });

  it('would be caught by the rules if it were spoilt', () => {
    const spoilt = structuredClone(land);
    const [house, neighbour] = spoilt.structures.filter(({ kind }) => kind === 'house');
    Object.assign(neighbour, { x: house.x, y: house.y, angle: house.angle + Math.PI });
    const [stream] = linesOf(spoilt, 'stream');
    stream.points.push(...stream.points.slice(0, 2));
    const track = linesOf(spoilt, 'track').at(-1);
    track.points = track.points.map((value) => value + 1);
    track.heights[1] += 30;
    expect(Object.keys(breaches(spoilt))).toEqual(
      expect.arrayContaining([
        'houses face their streets',
        'structures overlap no other, and no line or spot',
        'streams run strictly downhill to the sea',
        'roads form one network, joined at shared end points',
        'roads keep to the gradient of their class',
      ]),
    );
  });
});

describe('an island of 8 km', () => {
  const land = generateIsland({ seed: 2, sizeKm: 8 });
  const inDistrict = (name) => land.structures.filter(({ id }) => traditionOf(id) === name);

  it('has every kind of structure, line, spot and cover', () => {
    expect(lacking(land)).toEqual([]);
  });

  it('names six districts, and each builds its own kinds', () => {
    const names = land.places.map(({ name }) => name.replace(/ \w+$/, ' *'));
    expect(names).toEqual(expect.arrayContaining(CHARACTERS.map(({ name }) => name)));
    const buildersOf = (kind) =>
      new Set(land.structures.filter((it) => it.kind === kind).map(({ id }) => traditionOf(id)));
    expect(['trullo', 'tower-house', 'domed-church', 'mosque', 'winery'].map(buildersOf)).toEqual(
      ['limestone', 'slate', 'whitewash', 'adobe', 'pastel'].map((name) => new Set([name])),
    );
  });

  it.each([
    ['ochre', 'field'],
    ['limestone', 'orchard'],
    ['pastel', 'vineyard'],
  ])('grows, round its %s buildings, mostly the %s', (name, crop) => {
    const own = inDistrict(name);
    const fields = land.areas.filter(
      ({ angle, rings: [ring] }) =>
        angle !== undefined && own.some(({ x, y }) => Math.hypot(ring[0] - x, ring[1] - y) < 120),
    );
    expect(fields.filter(({ cover }) => cover === crop).length / fields.length).toBeGreaterThan(0.6);
  });
});

describe('a seed', () => {
  it('gives the same island on every machine, and another seed another', () => {
    // A deliberate change to the generator, or to a structure's usual size, changes this.
    expect(hashOf(generateIsland({ seed: 7, sizeKm: 1.5 }))).toMatchInlineSnapshot(`"a49cdcf374ad9d34"`);
    expect(generateIsland({ seed: 8, sizeKm: 1 }).heights).not.toEqual(
      generateIsland({ seed: 9, sizeKm: 1 }).heights,
    );
  });

  it('meets no maths that engines may round differently', () => {
    const inexact = /Math\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\w*|pow|hypot|cbrt|random)\b|[\w)\]] \*\* /;
    const sources = readdirSync(import.meta.dirname, { recursive: true }).filter((file) =>
      /^[^.]+\.ts$/.test(file),
    );
    expect(sources.length).toBeGreaterThan(20);
    expect(
      sources.filter((file) => inexact.test(readFileSync(join(import.meta.dirname, file), 'utf8'))),
    ).toEqual([]);
  });
});

it.each([
  [{ seed: 1, sizeKm: 0.9 }, 'from 1 to 40 km, not 0.9'],
  [{ seed: 1, sizeKm: 400 }, 'from 1 to 40 km, not 400'],
  [{ seed: 1, sizeKm: NaN }, 'from 1 to 40 km'],
  [{ seed: -1, sizeKm: 2 }, 'seed must be a whole number'],
  [{ seed: 1.5, sizeKm: 2 }, 'seed must be a whole number'],
  [{ seed: 0x1_0000_0000, sizeKm: 2 }, 'seed must be a whole number'],
])('refuses %o', (options, message) => {
  expect(() => generateIsland(options)).toThrow(InputError);
  expect(() => generateIsland(options)).toThrow(message);
});
