import { describe, expect, test } from 'vitest';
import { distanceToLine, lineLength } from '../format/plane.ts';
import { tileLand } from '../format/tiler.ts';
import { openTiles } from '../format/world.ts';
import { Ground } from '../ground/ground.ts';
import { rectangle } from './osm/osm.fixture.ts';
import { BOX, demOf, importSketch } from './place.fixture.ts';
import { importPlace } from './place.ts';
import { heightAt, heightsAlong } from './terrain/grid.ts';

const groundOf = (land) => new Ground(openTiles(tileLand(land)));
const ofKind = (land, kind) => land.lines.filter((line) => line.kind === kind);
const rounded = (numbers) => numbers.map(Math.round);

describe('buildings', () => {
  test('keep their outlines and tagged heights, and a small part does not set the height', async () => {
    const { land } = await importSketch((sketch) => {
      sketch.way(rectangle(100, 100, 120, 110), { building: 'yes', height: "40'" });
      sketch.way(rectangle(200, 100, 220, 110), {
        building: 'yes',
        'building:levels': '4',
        'roof:height': '2',
      });
      sketch.way(rectangle(300, 100, 360, 160), { building: 'yes' });
      sketch.way(rectangle(310, 110, 315, 115), { 'building:part': 'yes', height: '80' });
      sketch.way(rectangle(400, 100, 420, 120), { building: 'yes' });
      sketch.way(rectangle(401, 101, 419, 119), { 'building:part': 'yes', height: '30' });
      sketch.way(rectangle(500, 100, 520, 120), { building: 'no' });
      sketch.way(rectangle(500, 200, 520, 220), { building: 'yes', location: 'underground' });
    });
    expect(rounded(land.structures.map(({ height }) => height))).toEqual([12, 14, 9, 30]);
    expect(rounded(land.structures[0].outline[0])).toEqual([100, 100, 120, 100, 120, 110, 100, 110]);
    expect(land.counts.buildings).toBe(4);
  });

  test('have a door at an entrance, or else towards the road, but never against a neighbour', async () => {
    const { land } = await importSketch((sketch) => {
      sketch.way([50, 300, 600, 300], { highway: 'residential' });
      sketch.way(rectangle(100, 280, 110, 290), { building: 'house' });
      sketch.way([200, 310, 210, 310, 210, 320, 203, 320, 200, 320, 200, 310], { building: 'house' });
      sketch.node(203, 320, { entrance: 'main' });
      sketch.way(rectangle(300, 320, 310, 330), { building: 'house' });
      sketch.way(rectangle(290, 310, 320, 320), { building: 'house' });
      sketch.way(rectangle(290, 320, 300, 330), { building: 'house' });
    });
    expect(land.structures.slice(0, 3).map(({ door }) => rounded(door))).toEqual([
      [105, 290],
      [203, 320],
      [310, 325],
    ]);
    expect(land.structures[0].angle).toBeCloseTo(0, 2);
    expect(land.structures[2].angle).toBeCloseTo(Math.PI / 2, 2);
  });

  test('on a hillside have their floor at the door', async () => {
    const draw = (sketch) => {
      sketch.way([50, 300, 600, 300], { highway: 'residential' });
      sketch.way(rectangle(100, 305, 130, 335), { building: 'yes' });
    };
    const { land } = await importSketch(draw, (_, y) => y / 2);
    const [{ door, z, height }] = land.structures;
    expect(Math.abs(groundOf(land).heightAt(door[0], door[1] - 1) - z)).toBeLessThan(0.3);
    expect(z + height).toBeGreaterThan(335 / 2 + 5);
  });

  test('tagged towers, churches and masts become landmarks', async () => {
    const { land } = await importSketch((sketch) => {
      sketch.way(rectangle(100, 100, 115, 130), { building: 'yes' });
      sketch.node(107, 115, { amenity: 'place_of_worship', name: 'St Anne' });
      sketch.way(rectangle(200, 100, 207, 107), { building: 'yes', man_made: 'water_tower' });
      sketch.node(300, 100, { man_made: 'tower', 'tower:type': 'communication', height: '60 m' });
      sketch.node(400, 100, { power: 'generator', 'generator:source': 'wind' });
      sketch.node(500, 100, { man_made: 'mast', 'tower:type': 'lighting' });
    });
    expect(land.structures).toMatchObject([
      { kind: 'church', name: 'St Anne' },
      { kind: 'water-tower' },
      { kind: 'mast', height: 60 },
      { kind: 'wind-turbine' },
    ]);
  });
});

describe('ways', () => {
  test('barriers open for ways and gates, but not for a tunnel', async () => {
    const { land } = await importSketch((sketch) => {
      sketch.way([100, 300, 300, 300, 500, 300], { barrier: 'wall' });
      sketch.node(300, 300, { barrier: 'gate' });
      sketch.way([200, 200, 200, 400], { highway: 'service' });
      sketch.way([400, 200, 400, 400], { highway: 'primary', tunnel: 'yes' });
    });
    const toWall = (x) =>
      Math.min(...ofKind(land, 'wall').map(({ points }) => distanceToLine(points, x, 300)));
    expect([150, 200, 300, 400].map((x) => toWall(x).toFixed(1))).toEqual(['0.0', '2.4', '1.5', '0.0']);
    expect(ofKind(land, 'main-road')).toMatchObject([{ span: 'tunnel', heights: undefined }]);
  });

  test('a bridge in two pieces runs straight from bank to bank', async () => {
    const draw = (sketch) => {
      sketch.way([50, 300, 200, 300], { highway: 'track' });
      sketch.way([200, 300, 320, 300], { highway: 'track', bridge: 'yes' });
      sketch.way([400, 300, 320, 300], { highway: 'track', bridge: 'viaduct' });
    };
    const { land } = await importSketch(draw, (x) => 100 + x / 100 - 30 * Math.exp(-(((x - 300) / 45) ** 2)));
    const [approach, ...decks] = land.lines;
    expect(decks[0].heights[0]).toBe(approach.heights.at(-1));
    for (const { points, heights } of decks) {
      for (const [i, height] of heights.entries())
        expect(Math.abs(height - 100 - points[2 * i] / 100)).toBeLessThan(0.4);
    }
  });

  test('a flyover on level ground clears the road below, and its ramps meet it', async () => {
    const { land } = await importSketch((sketch) => {
      sketch.way([50, 300, 285, 300], { highway: 'primary' });
      sketch.way([285, 300, 315, 300], { highway: 'primary', bridge: 'yes' });
      sketch.way([300, 100, 300, 500], { highway: 'residential' });
    });
    const [ramp, deck, below] = land.lines;
    expect(Math.max(...deck.heights) - Math.max(...below.heights)).toBeCloseTo(4.8, 1);
    expect(ramp.heights[0]).toBeCloseTo(100, 2);
    expect(groundOf(land).heightAt(284, 300)).toBeCloseTo(deck.heights[0], 0);
  });

  test('a stream that is drawn backwards is turned, and its bed falls all the way', async () => {
    const draw = (sketch) => sketch.way([50, 300, 300, 300, 600, 300], { waterway: 'stream' });
    const { land } = await importSketch(draw, (x) => 100 + x / 30 + 3 * Math.sin(x / 25));
    expect(land.lines[0].points[0]).toBeCloseTo(600, 0);
    const bed = heightsAlong(
      land.heights,
      Array.from({ length: 110 }, (_, i) => (i % 2 ? 300 : 600 - 5 * i)),
    );
    expect(Math.max(...bed.slice(1).map((height, i) => height - bed[i]))).toBeLessThan(0.1);
  });
});

describe('water', () => {
  test('a lake on a slope is level to its shores, and a river falls', async () => {
    const draw = (sketch) => {
      sketch.way(rectangle(100, 100, 200, 180), { natural: 'water' });
      sketch.way(rectangle(50, 400, 600, 430), { natural: 'water', water: 'river' });
      sketch.way([600, 415, 50, 415], { waterway: 'river' });
    };
    const ground = groundOf((await importSketch(draw, (x, y) => 100 + x / 20 + y / 30)).land);
    for (const [x, y] of [
      [102, 102],
      [198, 178],
      [150, 102],
    ])
      expect(ground.waterAt(x, y)).toBeCloseTo(ground.waterAt(150, 140), 1);
    expect(ground.waterAt(300, 402)).toBeCloseTo(ground.waterAt(300, 428), 1);
    expect(ground.waterAt(500, 415) - ground.waterAt(100, 415)).toBeCloseTo(20, 0);
  });

  test('the shore is where the coastline is, whatever the model says', async () => {
    const draw = (sketch) => {
      sketch.way([300, -100, 300, 200, 150, 200, 150, 300], { natural: 'coastline' });
      sketch.way([150, 300, 300, 300, 300, 800], { natural: 'coastline' });
      sketch.way(rectangle(450, 450, 520, 520), { natural: 'coastline' });
      sketch.way(rectangle(300, 98, 360, 101), { man_made: 'pier' });
      sketch.way([300, 600, 400, 600], { man_made: 'pier' });
    };
    const { land } = await importSketch(draw, (x) => Math.max(0, 25 - x / 10));
    const isDry = ([x, y]) => heightAt(land.heights, x, y) > land.seaLevel;
    expect(
      [
        [299, 50],
        [149, 250],
        [250, 199],
        [480, 480],
        [20, 650],
      ].map(isDry),
    ).not.toContain(false);
    expect(
      [
        [301, 50],
        [151, 250],
        [250, 201],
        [449, 480],
        [630, 10],
      ].map(isDry),
    ).not.toContain(true);
    for (const { points, heights } of ofKind(land, 'pier')) {
      const ends = heightsAlong(land.heights, [...points.slice(0, 2), ...points.slice(-2)]);
      expect(lineLength(points)).toBeGreaterThan(55);
      expect(Math.abs(Math.max(...ends) - heights[0])).toBeLessThan(0.5);
    }
    expect(ofKind(land, 'pier')).toHaveLength(2);
  });

  test('past the end of a coastline that is cut short, the model gives the shore', async () => {
    const draw = (sketch) => sketch.way([600, -50, 600, 100], { natural: 'coastline' });
    const { land } = await importSketch(draw, (x, y) => (y > 300 || x > 600 ? 0 : 20));
    expect(
      [
        [100, 100],
        [100, 500],
        [630, 50],
      ].map(([x, y]) => heightAt(land.heights, x, y) > 0),
    ).toEqual([true, false, false]);
  });

  test('with no coastline, flat zero is sea, unless people live on it', async () => {
    const shelving = (x) => Math.max(0, 30 - x / 10);
    const { land } = await importPlace({ demFiles: [demOf(shelving)], bbox: BOX });
    expect([land.seaLevel, heightAt(land.heights, 500, 300) < -1]).toEqual([0, true]);
    const polder = await importSketch(
      (sketch) => sketch.way([500, 100, 500, 500], { highway: 'residential' }),
      shelving,
    );
    expect(polder.land.seaLevel).toBeNull();
  });

  test('land below sea level stays dry', async () => {
    const { land } = await importPlace({ demFiles: [demOf((x) => x / 10 - 80.25)], bbox: BOX });
    expect(land.seaLevel).toBeNull();
    expect(heightAt(land.heights, 100, 300)).toBeCloseTo(-70.25, 1);
  });
});

test('small areas lie over large ones, and the report counts all that was used and left out', async () => {
  const { land, report } = await importSketch((sketch) => {
    sketch.way(rectangle(200, 200, 250, 250), { landuse: 'vineyard' });
    sketch.way(rectangle(-900, -900, 2000, 2000), { landuse: 'forest', leaf_type: 'needleleaved' });
    sketch.way([10, 10, 90, 10], { highway: 'proposed' });
    sketch.node(300, 300, { natural: 'stone', height: '3' });
    sketch.node(320, 300, { natural: 'peak', name: 'Knob' });
    sketch.node(340, 300, { amenity: 'bench', natural: 'constructor' });
  });
  expect(land.areas.map(({ cover }) => cover)).toEqual(['pines', 'vineyard']);
  expect(land).toMatchObject({
    spots: [{ kind: 'boulder', size: 3 }],
    places: [{ kind: 'peak', name: 'Knob' }],
  });
  expect(land.credits.join()).toMatch(/OpenStreetMap contributors.*ODbL.*ground\.asc/);
  expect(report.used).toMatchObject({ 'areas of land use': 2, 'place names': 1 });
  expect(Object.values(report.leftOut)).toEqual([1, 1]);
  expect(report.notes).toContain('No buildings are mapped in this area.');
});
