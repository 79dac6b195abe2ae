/** Where the land is farmed, built on or waterlogged. Each field is positive where that holds. */
import { smoothstep } from '../../../kit/sim/exact-math.ts';
import { STRUCTURE_TYPES } from '../../ground/structures/catalogue.ts';
import { boundingRadius } from '../../ground/structures/footprint.ts';
import type { Draft } from '../draft.ts';
import { Grid } from '../grid.ts';
import { makeNoise } from '../noise.ts';
import type { Settlement } from '../places/settlements.ts';
import type { Terrain } from '../terrain/terrain.ts';

export interface LandUse {
  /** Gentle land near enough to a settlement to be worked. */
  pasture: Grid;
  /** The part of the pasture that nothing else has taken. */
  farmland: Grid;
  town: Grid;
  marsh: Grid;
}

const FIELDS_REACH_M = { town: 1150, village: 800, hamlet: 520, farm: 380 };

/** A field over the planning grid that is worked out only on and beside the land. */
export function landField(terrain: Terrain, valueAt: (x: number, y: number, cell: number) => number): Grid {
  const { plan } = terrain;
  const field = new Grid(plan.sizeM, plan.cellM);
  field.values.fill(-1);
  for (const cell of terrain.ashore) field.values[cell] = valueAt(plan.x(cell), plan.y(cell), cell);
  return field;
}

export function planLandUse({ terrain, structures }: Draft, settlements: Settlement[]): LandUse {
  const { seed, sizeM, plan, steepness, relief, toStream, toSea, salt, beach } = terrain;
  const sodden = makeNoise(seed, 'sodden', Math.min(1400, sizeM / 3), 4, 0.6);
  const yards = new Grid(sizeM, plan.cellM);
  for (const structure of structures) {
    if (!STRUCTURE_TYPES[structure.kind].building) continue;
    const reach = boundingRadius(structure) + 30;
    yards.eachNear(structure.x, structure.y, reach, (cell, away) => {
      yards.values[cell] += smoothstep(reach, 0, away);
    });
  }
  const town = landField(terrain, (_x, _y, cell) =>
    Math.min(yards.values[cell] - 0.85, plan.values[cell] - 0.5),
  );

  const marsh = landField(terrain, (x, y, cell) => {
    const height = plan.values[cell];
    if (steepness.values[cell] > 0.08) return -1;
    const fed = Math.max(smoothstep(170, 10, toStream.values[cell]), smoothstep(-0.6, 0, salt.values[cell]));
    const sunk = smoothstep(0.07, 0.01, steepness.values[cell]) * smoothstep(0.8, -0.8, relief.values[cell]);
    const wetness = sunk * (0.55 + 0.45 * fed) + 0.25 * smoothstep(5, 1, height) + 0.6 * sodden(x, y);
    return Math.min(wetness - 0.88 - 3 * yards.values[cell], height / 4);
  });

  const tended = new Grid(sizeM, 32);
  for (const { kind, x, y } of settlements) {
    const reach = FIELDS_REACH_M[kind] * Math.min(1, 0.25 + sizeM / 12_000);
    tended.eachNear(x, y, 1.6 * reach, (cell, away) => {
      tended.values[cell] = Math.max(tended.values[cell], 1.6 - away / reach);
    });
  }
  const fertile = makeNoise(seed, 'fertile', 1500, 3);
  const pasture = landField(terrain, (x, y, cell) => {
    const worth = Math.min(1.1, tended.at(x, y)) + 0.45 * fertile(x, y) - 4.2 * steepness.values[cell];
    return Math.min(worth - 0.27, 4 * (0.24 - steepness.values[cell]));
  });
  const farmland = landField(terrain, (_x, _y, cell) => {
    const taken = Math.max(marsh.values[cell], town.values[cell], salt.values[cell], beach.values[cell]);
    return taken > -0.02 || toSea.values[cell] < 30 ? -1 : pasture.values[cell];
  });
  return { pasture, farmland, town, marsh };
}
