/** Trees and shrubs, as `Foliage` lists them. */
import { hashUnit } from '../../../../kit/sim/random.ts';
import { SPECIES, SPECIES_NUMBERS, type SpeciesName } from '../../../../stage/models/plants/species.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import { GROUNDS, OPEN, type Ground } from '../../rules/field/grounds.ts';
import type { Prop } from '../../rules/field/map.ts';
import type { Caster } from './ground-paint.ts';
import { heightAt, MARGIN_M, type Cells, type Relief } from './relief.ts';

const TREE_SPACING_M = 3.1;
const WOODS: SpeciesName[] = ['holmOak', 'beech', 'holmOak', 'olive', 'aleppoPine', 'cypress', 'stonePine'];
/** The share of a ground's cells that have a shrub, its height, and what it may be. */
const SHRUBS: Partial<Record<Ground, [number, number, ...SpeciesName[]]>> = {
  forest: [0.85, 1.6, 'thicket', 'bush', 'bush', 'thicket', 'oleander'],
  scrub: [0.7, 0.85, 'sage', 'bush', 'sage'],
  rock: [0.15, 0.9, 'sage', 'bush'],
  fence: [0.2, 0.6, 'sage'],
  grass: [0.012, 0.55, 'sage'],
  meadow: [0.02, 0.6, 'sage'],
};
const BARE: Ground[] = ['water', 'ford', 'road', 'bridge', 'chasm', 'sand'];

export function plant(cells: Cells, relief: Relief, props: Prop[], casters: Caster[]): Float32Array {
  const { grid, grounds, patches } = cells;
  const plants: number[] = [];
  const add = (x: number, y: number, heightM: number, name: SpeciesName) => {
    const variety = hashUnit(Math.round(7 * x), Math.round(7 * y), 1);
    const size = heightM * (0.8 + 0.4 * variety);
    plants.push(x, heightAt(relief, x, y), -y, size, SPECIES_NUMBERS[name] + 0.999 * variety, 1, size);
    casters.push({ x, y, heightM: size, radiusM: size * SPECIES[SPECIES_NUMBERS[name]].spread });
  };
  const isOpen = (x: number, y: number) => GROUNDS[cells.groundAt(x, y)].form === OPEN;
  const isDeep = (cell: number) => patches[cell].every((it) => grounds[it] === 'forest');

  for (let row = 0; row * TREE_SPACING_M < grid.heightM + 2 * MARGIN_M; row++) {
    for (let column = 0; column * TREE_SPACING_M < grid.widthM + 2 * MARGIN_M; column++) {
      const x = (column + 0.8 * hashUnit(column, row, 2)) * TREE_SPACING_M - MARGIN_M;
      const y = (row + 0.8 * hashUnit(column, row, 3)) * TREE_SPACING_M - MARGIN_M;
      const [cell] = cells.weigh(x, y);
      const outsideM = cells.outsideM(x, y);
      const isBeyond = outsideM > 2 && !BARE.includes(grounds[cell]);
      const isWooded =
        outsideM > 2
          ? isBeyond && smoothNoise(x / 11, y / 11, 4) > -0.35 && hashUnit(column, row, 7) < 0.7
          : grounds[cell] === 'forest';
      if (!isWooded) continue;
      const mix = 0.5 + 0.3 * smoothNoise(x / 21, y / 21, 5) + 0.39 * (hashUnit(column, row, 6) - 0.5);
      // A tree is kept low where it would hide open ground from a camera in the south.
      const openM = [1, 2, 3, 4, 5].find((north) => [-1.5, 1.5].some((east) => isOpen(x + east, y + north)));
      const heightM = Math.min(isBeyond ? 7 : isDeep(cell) ? 6 : 4.5, 1.3 + 0.75 * (openM ?? Infinity));
      add(x, y, heightM, heightM < 3 ? 'thicket' : WOODS[Math.floor(mix * WOODS.length)]);
    }
  }
  grounds.forEach((ground, cell) => {
    const [share, heightM, ...names] = SHRUBS[ground] ?? [0, 0];
    if (hashUnit(cell, 0, 8) >= share || isDeep(cell)) return;
    const jitter = (seed: number) => 0.7 * (hashUnit(cell, 0, seed) - 0.5);
    add(
      grid.xOf(cell) + jitter(9),
      grid.yOf(cell) + jitter(10),
      heightM,
      names[Math.floor(hashUnit(cell, 0, 11) * names.length)],
    );
  });
  for (const { kind, x, y, scale } of props) if (kind === 'tree') add(x, y, 5 * scale, 'olive');
  return new Float32Array(plants);
}
