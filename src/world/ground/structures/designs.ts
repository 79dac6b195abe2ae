import type { StructureKind } from '../../format/features.ts';
import { castle, ruin, temple } from './kinds/ancient.ts';
import { school, shop, townHall } from './kinds/civic.ts';
import { chimney, lookout, mast, silo, solarTower, waterTower, windTurbine } from './kinds/engineering.ts';
import { building, cottage, farmhouse, house, townhouse, villa } from './kinds/homes.ts';
import { controlTower, lighthouse, watchtower, windmill } from './kinds/stair-towers.ts';
import { bellTower, chapel, church, shrine } from './kinds/sacred.ts';
import {
  cairn,
  flagpole,
  fountain,
  monument,
  sheepfold,
  solarPanel,
  trigPillar,
  well,
} from './kinds/wayside.ts';
import { barn, hangar, shed, tent, warehouse } from './kinds/works.ts';
import type { Plan } from './style.ts';

/** How each kind is drawn on a rectangle. */
export const DESIGNS: Record<StructureKind, (plan: Plan) => void> = {
  building,
  house,
  cottage,
  townhouse,
  villa,
  farmhouse,
  shop,
  school,
  'town-hall': townHall,
  barn,
  shed,
  warehouse,
  hangar,
  chapel,
  church,
  'bell-tower': bellTower,
  shrine,
  windmill,
  lighthouse,
  mast,
  silo,
  'water-tower': waterTower,
  chimney,
  watchtower,
  lookout,
  'control-tower': controlTower,
  ruin,
  temple,
  castle,
  'wind-turbine': windTurbine,
  'solar-tower': solarTower,
  'solar-panel': solarPanel,
  well,
  fountain,
  monument,
  cairn,
  sheepfold,
  'trig-pillar': trigPillar,
  tent,
  flagpole,
};
