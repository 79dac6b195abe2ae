/** What kind of structure a set of tags describes, and how tall it is. */
import type { StructureKind } from '../../format/features.ts';
import { isSet, metresWithin, tagRules, type Tags } from '../osm/tags.ts';

const STOREY_M = 3;
const ROOF_M = 1.8;
const TALLEST_M = 900;
const CHAPEL_M2 = 140;
/** Any other kind is a plain building when it is tall. */
const ANY_HEIGHT: (StructureKind | undefined)[] = ['hangar', 'warehouse', 'hotel'];

/** Kinds that a lone node can stand for. */
const landmarkOf = tagRules<StructureKind>([
  ['lighthouse', 'man_made=lighthouse building=lighthouse seamark:type=light_major'],
  ['harbour-light', 'seamark:type=light_minor'],
  ['wind-pump', 'man_made=windpump'],
  ['watermill', 'man_made=watermill building=watermill'],
  ['minaret', 'tower:type=minaret building=minaret'],
  ['clock-tower', 'tower:type=clock building=clock_tower'],
  ['satellite-dish', 'tower:construction=dish telescope:type=radio'],
  ['radar-dome', 'tower:construction=dome tower:type=radar'],
  ['observatory', 'man_made=observatory building=observatory'],
  ['harbour-crane', 'man_made=crane'],
  ['headframe', 'headframe=yes'],
  ['lime-kiln', 'man_made=kiln historic=lime_kiln'],
  ['summit-cross', 'summit:cross=yes'],
  ['triumphal-arch', 'building=triumphal_arch'],
  ['amphitheatre', 'theatre:type=amphi'],
  ['nuraghe', 'megalith_type=nuraghe fortification_type=nuraghe'],
  ['dolmen', 'megalith_type=dolmen|passage_grave'],
  ['stone-circle', 'megalith_type=stone_circle'],
  ['mausoleum', 'tomb=mausoleum building=mausoleum'],
  ['statue', 'statue=equestrian memorial=equestrian_statue'],
  ['mountain-hut', 'tourism=alpine_hut|wilderness_hut'],
  ['dovecote', 'man_made=dovecote building=dovecote'],
  ['windmill', 'man_made=windmill building=windmill'],
  ['water-tower', 'man_made=water_tower building=water_tower'],
  ['chimney', 'man_made=chimney building=chimney tower:type=cooling'],
  ['silo', 'man_made=silo|storage_tank|gasometer building=silo|storage_tank'],
  ['bell-tower', 'tower:type=bell_tower|church man_made=campanile building=bell_tower'],
  [
    'control-tower',
    'aeroway=control_tower|tower tower:type=aircraft_control|air_traffic_control service=aircraft_control',
  ],
  ['watchtower', 'tower:type=defensive|watchtower historic=tower'],
  ['mast', 'man_made=mast|communications_tower|antenna tower:type=communication'],
  ['lookout', 'tower:type=observation'],
  ['wind-turbine', 'generator:source=wind power_source=wind'],
  ['ruin', 'historic=ruins building=ruins'],
  ['castle', 'historic=castle|fort building=castle'],
  ['chapel', 'building=chapel historic=wayside_chapel'],
  ['church', 'building=church|cathedral'],
  ['monastery', 'building=monastery'],
  ['mosque', 'building=mosque'],
  ['temple', 'building=temple|synagogue'],
  ['shrine', 'historic=wayside_shrine|wayside_cross man_made=cross'],
  ['church', 'amenity=place_of_worship'],
  ['town-hall', 'amenity=townhall building=townhall'],
  ['watchtower', 'man_made=tower building=tower'],
  ['monument', 'historic=monument man_made=obelisk memorial=obelisk|war_memorial'],
  ['fountain', 'amenity=fountain'],
  ['well', 'man_made=water_well'],
  ['cairn', 'man_made=cairn'],
  ['trig-pillar', 'survey_point:structure=pillar survey_point=pillar'],
  ['bandstand', 'leisure=bandstand'],
  ['wash-house', 'amenity=lavoir'],
  ['beehives', 'man_made=beehive'],
  ['flagpole', 'man_made=flagpole'],
]);

const buildingOf = tagRules<StructureKind>([
  ['school', 'building=school|kindergarten|college amenity=school|kindergarten'],
  ['fire-station', 'building=fire_station amenity=fire_station'],
  ['hotel', 'building=hotel'],
  ['taverna', 'building=restaurant'],
  ['fuel-station', 'amenity=fuel'],
  ['customs-house', 'government=customs amenity=customs'],
  ['bathhouse', 'amenity=public_bath'],
  ['winery', 'craft=winery'],
  ['olive-press', 'craft=oil_mill'],
  ['greenhouse', 'building=greenhouse'],
  ['boathouse', 'building=boathouse'],
  ['bunker', 'building=bunker military=bunker'],
  ['trullo', 'building=trullo'],
  ['tower-house', 'building=tower_house'],
  ['hangar', 'building=hangar aeroway=hangar'],
  [
    'shed',
    'building=shed|garage|garages|carport|roof|hut|kiosk|service|toilets|transformer_tower|shelter|container',
  ],
  ['barn', 'building=barn|farm_auxiliary|stable|cowshed|sty'],
  ['farmhouse', 'building=farm'],
  ['warehouse', 'building=warehouse|industrial|factory|manufacture|supermarket|sports_hall'],
  ['cottage', 'building=cabin|bungalow|static_caravan|chalet'],
  ['villa', 'building=villa historic=manor'],
  ['townhouse', 'building=terrace'],
  [
    'building',
    'building=apartments|office|hospital|public|civic|commercial|university|train_station|stadium|parking',
  ],
  ['shop', 'building=retail shop=* amenity=restaurant|cafe|pub|bar|bank|pharmacy'],
  ['house', 'building=house|detached|semidetached_house'],
]);

export function landmarkKind(tags: Tags, sizeM2?: number): StructureKind | undefined {
  if (tags['tower:type'] === 'lighting' || tags.power === 'tower') return undefined;
  const kind = landmarkOf(tags);
  if (kind === 'castle' && tags.ruins === 'yes' && !isSet(tags.building)) return 'ruin';
  if (kind !== 'church' || tags.building === 'church' || tags.building === 'cathedral') return kind;
  if (tags.religion === 'muslim') return 'mosque';
  if ((tags.religion ?? 'christian') !== 'christian') return 'temple';
  return (sizeM2 ?? Infinity) < CHAPEL_M2 ? 'chapel' : 'church';
}

interface Clues {
  sizeM2: number;
  /** As tagged, or as its neighbours are. */
  height: number | undefined;
  landUse: string | undefined;
}

/** Most buildings are tagged only `building=yes`, so their size and setting must tell. */
export function buildingKind(tags: Tags, { sizeM2, height = 0, landUse }: Clues): StructureKind {
  const tagged = buildingOf(tags);
  if (height > 16 && !ANY_HEIGHT.includes(tagged)) return 'building';
  if (tagged && !(tagged === 'shop' && sizeM2 > 400)) return tagged;
  if (sizeM2 < 45 && height < 6) return 'shed';
  if (sizeM2 > 150 && landUse === 'farmyard') return 'barn';
  if (sizeM2 > 150 && landUse === 'industrial') return 'warehouse';
  if (sizeM2 > 320) return 'building';
  if (height > 10) return 'townhouse';
  return sizeM2 < 70 && height < 6 ? 'cottage' : 'house';
}

export function taggedHeight(tags: Tags): number | undefined {
  const stated = metresWithin(tags.height ?? tags['building:height'] ?? tags.est_height, 1, TALLEST_M);
  const levels = metresWithin(tags['building:levels'], 1, TALLEST_M / STOREY_M);
  if (stated || !levels) return stated;
  const roof =
    metresWithin(tags['roof:height'], 0, 50) ?? (metresWithin(tags['roof:levels'], 0, 5) ?? 0) * STOREY_M;
  return levels * STOREY_M + (roof || (tags['roof:shape'] === 'flat' ? 0.5 : ROOF_M));
}
