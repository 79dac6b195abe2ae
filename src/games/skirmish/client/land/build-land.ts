import { paintPlants } from '../../../../stage/models/plants/plant-pictures.ts';
import { paintGroundPicture } from '../../../../stage/terrain/ground-picture.ts';
import { paintNoise } from '../../../../stage/view/noise-picture.ts';
import { HexGrid } from '../../rules/field/hex-grid.ts';
import type { BattleMap } from '../../rules/field/map.ts';
import { paintGround, type Caster } from './ground-paint.ts';
import { buildMasonry } from './masonry.ts';
import { plant } from './planting.ts';
import { Cells, shapeRelief } from './relief.ts';

const PLANT_TEXELS = 96;

/** All of a battlefield that takes time to make, as plain data. */
export function buildLand(map: BattleMap) {
  const cells = new Cells(new HexGrid(map));
  const relief = shapeRelief(cells);
  const casters: Caster[] = [];
  const plants = plant(cells, relief, map.props, casters);
  const masonry = buildMasonry(cells, relief, map.props, casters);
  return {
    map,
    relief,
    plants,
    masonry,
    paint: paintGround(cells, relief, casters),
    pictures: { noise: paintNoise(), ground: paintGroundPicture(), plants: paintPlants(PLANT_TEXELS) },
  };
}

export type Land = ReturnType<typeof buildLand>;
