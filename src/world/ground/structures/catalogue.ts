import type { StructureKind } from '../../format/features.ts';

export interface StructureType {
  /** The usual size. A structure may be from about 0.7 to 1.5 times this, or any size with an outline. */
  width: number;
  depth: number;
  height: number;
  /** Has a roof and rooms: it is drawn on the map by its footprint, and counts as a building. */
  building: boolean;
  /** Stands out from far away, so it is kept in far tiles and on small-scale maps. */
  landmark: boolean;
}

const type = (width: number, depth: number, height: number, ...roles: ('building' | 'landmark')[]) => ({
  width,
  depth,
  height,
  building: roles.includes('building'),
  landmark: roles.includes('landmark'),
});

export const STRUCTURE_TYPES: Record<StructureKind, StructureType> = {
  building: type(14, 10, 9, 'building'),
  house: type(9, 7.5, 7.6, 'building'),
  cottage: type(7.5, 5.5, 4.6, 'building'),
  townhouse: type(7.5, 9, 10.6, 'building'),
  villa: type(13, 10, 8.2, 'building'),
  farmhouse: type(13, 8, 7.8, 'building'),
  shop: type(9, 8, 7, 'building'),
  school: type(20, 9, 6, 'building'),
  'town-hall': type(17, 11, 15, 'building', 'landmark'),
  barn: type(14, 9, 7, 'building'),
  shed: type(4, 3.4, 3, 'building'),
  warehouse: type(22, 13, 8, 'building'),
  hangar: type(28, 24, 11, 'building', 'landmark'),
  chapel: type(5.5, 9, 7.5, 'building', 'landmark'),
  church: type(11, 22, 24, 'building', 'landmark'),
  'bell-tower': type(5, 5, 21, 'landmark'),
  shrine: type(1.2, 1.2, 2.6),
  windmill: type(6.5, 6.5, 15, 'landmark'),
  lighthouse: type(6.5, 6.5, 26, 'landmark'),
  mast: type(5, 5, 48, 'landmark'),
  silo: type(6, 6, 17, 'landmark'),
  'water-tower': type(8, 8, 22, 'landmark'),
  chimney: type(3.5, 3.5, 32, 'landmark'),
  watchtower: type(7, 7, 14, 'landmark'),
  lookout: type(4.5, 4.5, 15, 'landmark'),
  'control-tower': type(7, 7, 17, 'landmark'),
  ruin: type(9, 7, 4),
  temple: type(11, 20, 9, 'landmark'),
  castle: type(46, 38, 22, 'landmark'),
  'wind-turbine': type(4, 4, 75, 'landmark'),
  'solar-tower': type(8, 8, 55, 'landmark'),
  'solar-panel': type(7, 3, 3),
  well: type(2, 2, 2.8),
  fountain: type(4, 4, 2.6),
  monument: type(3.2, 3.2, 10, 'landmark'),
  cairn: type(2.2, 2.2, 2.2),
  sheepfold: type(12, 12, 1.3),
  'trig-pillar': type(1.6, 1.6, 4.5, 'landmark'),
  tent: type(5, 6.5, 3.2),
  flagpole: type(1, 1, 12),
};
