import { describe, expect, it } from 'vitest';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { Earthworks, gridAround } from './earthworks.ts';
import { heightAt } from './ground.ts';
import { landSchema } from './land-schema.ts';
import { propsSchema } from './prop-schema.ts';
import { clearanceOf, modelOf } from './props.ts';
import { Road } from './road.ts';
import { solidsOf } from './solids.ts';

const sides = [
  [20, 40, 0],
  [25, 10, 60],
];
const land = landSchema.parse({
  look: 'any',
  seed: 1,
  liquid: { kind: 'water', z: 0 },
  roadWidthM: 10,
  relief: { bankM: 30, raggedM: 4, ledgesM: 0, bumpsM: 1, hillsM: 0, towersM: 0, peaksM: 0 },
  strokes: [{ brush: 'hill', at: [0, 100], radiusM: 30, heightM: 9 }],
  road: [0, 100, 200, 300].map((y, i) => [i === 3 ? 40 : 0, y, 3 + i, ...sides]),
});
const road = new Road(land);
const terrainAround = (places, marginM) => new Earthworks(land, road, gridAround(places, marginM)).terrain;

describe('land', () => {
  const terrain = terrainAround(road.stations, 100);
  const heightOf = ({ x, y }) => heightAt(terrain, x, y);

  it('has a road with even steps, level from side to side even through a hill', () => {
    for (const [i, station] of road.stations.slice(1, -1).entries()) {
      expect(distance(station, road.stations[i])).toBeCloseTo(4, 1);
      for (const rightM of [-4, 0, 4])
        expect(heightOf(road.at(station.alongM, rightM))).toBeCloseTo(station.z, 1);
    }
  });

  it('has the wall and the water that its points ask for', () => {
    expect(heightOf(road.at(190, -70)) - road.at(190).z).toBeGreaterThan(36);
    expect(heightOf(road.at(190, 55))).toBeCloseTo(-3, 0);
  });

  it('is the same in whatever part of it is made', () => {
    const at = road.at(190, -35);
    expect(heightAt(terrainAround([at], 30), at.x, at.y)).toBeCloseTo(heightOf(at), 1);
  });
});

describe('a prop', () => {
  const gantry = [
    { size: [1, 2, 6], at: [5, 0, 0], paired: true },
    { size: [12, 1, 1], at: [0, 0, 6] },
    { size: [1, 1, 1], trim: true },
  ];
  const model = modelOf('gantry', propsSchema.parse({ finishes: {}, props: { gantry } }).props.gantry);
  const prop = { x: 100, y: 50, z: 7, heading: Math.PI / 2, size: 2, model };

  it('is in the way only where it is solid and low', () => {
    expect(clearanceOf(prop, 100, 50, 20)).toBeCloseTo(9);
    expect(clearanceOf(prop, 101, 60, 20)).toBe(0);
  });

  it('has a solid for each shape but its trim, turned and scaled with it', () => {
    const solids = solidsOf([prop]);
    expect(solids.map(({ at }) => Math.round(at.y))).toEqual([40, 60, 50]);
    expect(solids[2].at.z).toBeCloseTo(20);
    expect(solids[2].size.x).toBeCloseTo(24);
    expect(solids[2].heading).toBeCloseTo(Math.PI / 2);
  });
});
