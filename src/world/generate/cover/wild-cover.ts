/** What grows, or lies bare, where nobody farms. */
import { smoothstep } from '../../../kit/sim/exact-math.ts';
import type { Area, Cover } from '../../format/features.ts';
import { boundingRadius } from '../../ground/structures/footprint.ts';
import type { Character } from '../districts/characters.ts';
import type { Draft } from '../draft.ts';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import { landField, type LandUse } from './land-use.ts';
import { outlinesOf } from './outlines.ts';

const LEAST_PATCH_M2 = 450;

/** The areas in the order that they are painted. `onProgress` gets the share that is done. */
export function wildCover(
  { terrain, structures, districts }: Draft,
  use: LandUse,
  onProgress: (done: number) => void,
): Area[] {
  const { seed, sizeM, plan, topM } = terrain;
  const [height, slope, steepness] = [plan.values, terrain.slope.values, terrain.steepness.values];
  const [relief, toStream, toSea] = [terrain.relief.values, terrain.toStream.values, terrain.toSea.values];
  /** Noise that leans as its district does, in which whole tracts differ, and each has its patches. */
  const patchy = (
    name: keyof Character['wild'] | 'growth',
    tractM: number,
    patchM: number,
    patchShare: number,
  ) => {
    const tract = makeNoise(seed, `${name} district`, Math.min(tractM, sizeM / 3), 2);
    const lean = name === 'growth' ? undefined : districts.field(({ wild }) => wild[name]);
    const tracts = new Grid(sizeM, 128, (x, y) => (lean ? lean.at(x, y) + 0.7 * tract(x, y) : tract(x, y)));
    const patches = makeNoise(seed, `${name} patches`, patchM, 3, 0.5);
    return landField(terrain, (x, y) => tracts.at(x, y) + patchShare * patches(x, y)).values;
  };

  // Tall growth keeps back from fields, from the spray, and from structures, which must be seen.
  const room = landField(terrain, (_x, _y, cell) =>
    Math.min(1, 0.1 - 2.5 * use.pasture.values[cell], -use.town.values[cell] - 0.4, (toSea[cell] - 30) / 150),
  );
  for (const { values } of [terrain.salt, terrain.beach, use.marsh]) {
    for (const cell of terrain.ashore) room.values[cell] = Math.min(room.values[cell], -2 * values[cell]);
  }
  for (const structure of structures) {
    const clearingM = boundingRadius(structure) + 24;
    room.eachNear(structure.x, structure.y, clearingM + 90, (cell, away) => {
      room.values[cell] = Math.min(room.values[cell], (away - clearingM) / 200);
    });
  }

  const [woods, maquis, stones] = [
    patchy('woods', 4200, 420, 0.75),
    patchy('maquis', 3000, 300, 0.9),
    patchy('stones', 3600, 170, 0.8),
  ];
  const [growth, species] = [patchy('growth', 1800, 190, 1.6), patchy('species', 5000, 700, 0.4)];
  onProgress(0.35);
  const shade = (cell: number) => (height[cell - plan.side] - height[cell + plan.side]) / (2 * plan.cellM);
  const hollow = (cell: number) => smoothstep(5, -5, relief[cell]) - 0.5;
  const high = (cell: number) => smoothstep(0.45, 1, height[cell] / Math.max(topM, 200));
  const bank = (cell: number) => smoothstep(70, 10, toStream[cell]);
  const wooded = landField(terrain, (_x, _y, cell) => {
    const lie = 0.45 * shade(cell) + 0.35 * hollow(cell) + 0.3 * smoothstep(0.05, 0.25, steepness[cell]);
    return woods[cell] + lie + 0.25 * bank(cell) - 0.9 * high(cell) - 0.4;
  }).values;
  const thickness = (cell: number) =>
    0.6 * growth[cell] + Math.min(0.05, 0.8 * wooded[cell]) + 0.3 * hollow(cell) + 0.2 * bank(cell);
  const bareness = (cell: number) =>
    0.55 * stones[cell] +
    0.9 * slope[cell] +
    0.4 * high(cell) -
    0.3 * hollow(cell) -
    Math.max(0, wooded[cell] + 0.2);
  const rockyShore = (cell: number) =>
    smoothstep(45, 10, toSea[cell]) * smoothstep(0.04, 0.16, steepness[cell]);
  const grown = (value: number, cell: number) => Math.min(value, room.values[cell]);

  const layers: [Cover, (cell: number) => number][] = [
    [
      'meadow',
      (cell) =>
        Math.max(use.pasture.values[cell] - 0.1, 0.4 * bank(cell) - 3 * steepness[cell] - maquis[cell] - 0.5),
    ],
    ['scrub', (cell) => grown(maquis[cell] + 0.6 * steepness[cell] - 0.3 * shade(cell) - 0.33, cell)],
    ['parkland', (cell) => grown(Math.min(wooded[cell] + 0.32, -maquis[cell] - 0.22), cell)],
    ['stony', (cell) => Math.min(bareness(cell) - 0.62, -use.pasture.values[cell])],
    ['pines', (cell) => grown(Math.min(wooded[cell], species[cell] + 0.35 - 0.5 * bank(cell)), cell)],
    ['forest', (cell) => grown(Math.min(wooded[cell], 0.5 * bank(cell) - species[cell] - 0.33), cell)],
    ['light-green', (cell) => grown(thickness(cell) - 0.34, cell)],
    ['middle-green', (cell) => grown(thickness(cell) - 0.6, cell)],
    ['dark-green', (cell) => grown(thickness(cell) - 0.82, cell)],
    ['rock', (cell) => Math.max(bareness(cell) - 0.86, rockyShore(cell) + 0.5 * stones[cell] - 0.62)],
    ['marsh', (cell) => use.marsh.values[cell]],
    ['sand', (cell) => terrain.beach.values[cell]],
    ['salt', (cell) => terrain.salt.values[cell]],
  ];
  const field = landField(terrain, () => -1);
  return layers.map(([cover, valueAt], index) => {
    onProgress(0.4 + (0.6 * index) / layers.length);
    for (const cell of terrain.ashore) field.values[cell] = Math.min(valueAt(cell), height[cell] + 0.4);
    return { cover, rings: outlinesOf(field, LEAST_PATCH_M2) };
  });
}
