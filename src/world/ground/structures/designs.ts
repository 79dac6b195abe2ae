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
import { bandstand, bathhouse, clockTower, fireStation, washHouse } from './kinds/amenities.ts';
import { amphitheatre, aqueduct, statue, triumphalArch } from './kinds/classical.ts';
import { domedChurch, mausoleum, minaret, monastery, mosque, summitCross } from './kinds/devout.ts';
import { boathouse, customsHouse, harbourCrane, harbourLight } from './kinds/harbour.ts';
import { beehives, dovecote, greenhouse, haystack, limeKiln, windPump } from './kinds/husbandry.ts';
import {
  bunker,
  headframe,
  observatory,
  radarDome,
  satelliteDish,
  substation,
} from './kinds/installations.ts';
import { dolmen, nuraghe, stoneCircle } from './kinds/megaliths.ts';
import { granary, olivePress, watermill, winery } from './kinds/mills.ts';
import { fuelStation, hotel, marketHall, taverna } from './kinds/trade.ts';
import { cubeHouse, fisherHut, mountainHut, towerHouse, trullo } from './kinds/vernacular.ts';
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
  'cube-house': cubeHouse,
  trullo,
  'tower-house': towerHouse,
  'fisher-hut': fisherHut,
  'mountain-hut': mountainHut,
  hotel,
  taverna,
  'market-hall': marketHall,
  'fuel-station': fuelStation,
  'clock-tower': clockTower,
  'fire-station': fireStation,
  bandstand,
  'wash-house': washHouse,
  bathhouse,
  monastery,
  'domed-church': domedChurch,
  mosque,
  minaret,
  mausoleum,
  'summit-cross': summitCross,
  boathouse,
  'harbour-crane': harbourCrane,
  'harbour-light': harbourLight,
  'customs-house': customsHouse,
  'olive-press': olivePress,
  winery,
  watermill,
  granary,
  dovecote,
  greenhouse,
  beehives,
  haystack,
  'wind-pump': windPump,
  'lime-kiln': limeKiln,
  aqueduct,
  amphitheatre,
  'triumphal-arch': triumphalArch,
  statue,
  dolmen,
  'stone-circle': stoneCircle,
  nuraghe,
  headframe,
  observatory,
  'radar-dome': radarDome,
  'satellite-dish': satelliteDish,
  substation,
  bunker,
};
