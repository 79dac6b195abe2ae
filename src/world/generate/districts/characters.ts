/** What sets each district apart: how it builds, what it grows, and what it leaves wild. */
import type { Cover, StructureKind } from '../../format/features.ts';
import type { Tradition } from '../../ground/structures/traditions.ts';
import type { Site } from '../sites.ts';

export interface Character {
  tradition: Tradition;
  /** The form of its name on the map. */
  name: string;
  /** It takes the free district whose sites score most. */
  seeks: (site: Site) => number;
  /** What it builds in place of a usual kind, as one pick from a list. */
  instead: Partial<Record<StructureKind, StructureKind[]>>;
  /** Each of its towns and villages has these, and about every second hamlet. */
  trades: StructureKind[];
  /** Each stands on about every second farm. */
  farmyard: StructureKind[];
  /** The waysides that are commoner here. */
  waysides: StructureKind[];
  /** Added to the claims of crops on a parcel, which otherwise differ by about 1. */
  crops: Partial<Record<Cover, number>>;
  boundary: 'wall' | 'hedge' | 'fence';
  /** Added to fields of noise that run from -1 to 1. `species` leans to pines, or below 0 to broad leaves. */
  wild: { woods: number; maquis: number; stones: number; species: number };
}

/** A small island has only the first few. */
export const CHARACTERS: Character[] = [
  {
    tradition: 'ochre',
    name: 'Piana *',
    seeks: ({ steepness }) => -steepness,
    instead: { shed: ['shed', 'granary'] },
    trades: ['granary'],
    farmyard: ['haystack', 'granary', 'wind-pump'],
    waysides: ['haystack', 'wind-pump', 'silo', 'granary'],
    crops: { field: 0.75, meadow: 0.15 },
    boundary: 'fence',
    wild: { woods: -0.05, maquis: -0.4, stones: -0.2, species: -0.35 },
  },
  {
    tradition: 'slate',
    name: 'Serra *',
    seeks: ({ altitude }) => altitude,
    instead: {
      house: ['house', 'house', 'house', 'tower-house'],
      townhouse: ['townhouse', 'house', 'tower-house'],
      villa: ['tower-house'],
      silo: ['haystack'],
    },
    trades: ['wash-house'],
    farmyard: ['sheepfold', 'beehives'],
    waysides: ['mountain-hut', 'summit-cross', 'sheepfold', 'headframe', 'lookout'],
    crops: { meadow: 0.85, rough: 0.5 },
    boundary: 'wall',
    wild: { woods: 0.22, maquis: -0.2, stones: 0, species: 0.6 },
  },
  {
    tradition: 'whitewash',
    name: 'Akti *',
    seeks: ({ toSea }) => -toSea,
    instead: {
      house: ['cube-house'],
      townhouse: ['cube-house', 'cube-house', 'townhouse'],
      farmhouse: ['cube-house'],
      barn: ['cottage', 'dovecote'],
      church: ['domed-church'],
      chapel: ['domed-church', 'chapel'],
      silo: ['windmill'],
    },
    trades: ['windmill', 'dovecote'],
    farmyard: ['dovecote', 'beehives'],
    waysides: ['windmill', 'dovecote', 'beehives', 'domed-church'],
    crops: { rough: 0.75, vineyard: 0.25, field: 0.1 },
    boundary: 'wall',
    wild: { woods: -0.45, maquis: 0.3, stones: 0.28, species: 0.3 },
  },
  {
    tradition: 'adobe',
    name: 'Vega *',
    seeks: ({ y }) => -y,
    instead: {
      house: ['house', 'cube-house'],
      church: ['mosque'],
      chapel: ['mosque'],

      'bell-tower': ['minaret'],
      barn: ['barn', 'greenhouse'],
      silo: ['wind-pump'],
    },
    trades: ['bathhouse'],
    farmyard: ['greenhouse', 'greenhouse'],
    waysides: ['greenhouse', 'mausoleum', 'well', 'watchtower'],
    crops: { orchard: 0.35, field: 0.35 },
    boundary: 'fence',
    wild: { woods: -0.25, maquis: 0.35, stones: 0.05, species: 0.4 },
  },
  {
    tradition: 'limestone',
    name: 'Murgia *',
    seeks: ({ toStream }) => toStream,
    instead: {
      house: ['trullo', 'trullo', 'house'],
      cottage: ['trullo'],
      farmhouse: ['trullo', 'farmhouse'],
      silo: ['lime-kiln'],
    },
    trades: ['olive-press'],
    farmyard: ['olive-press'],
    waysides: ['trullo', 'dolmen', 'lime-kiln', 'nuraghe'],
    crops: { orchard: 0.95 },
    boundary: 'wall',
    wild: { woods: -0.1, maquis: -0.3, stones: 0.2, species: -0.3 },
  },
  {
    tradition: 'pastel',
    name: 'Val *',
    seeks: ({ steepness }) => steepness,
    instead: { farmhouse: ['villa', 'farmhouse'], 'bell-tower': ['clock-tower'], silo: ['shed'] },
    trades: ['winery', 'bandstand'],
    farmyard: ['winery'],
    waysides: ['shrine', 'chapel', 'statue'],
    crops: { vineyard: 1.05 },
    boundary: 'hedge',
    wild: { woods: 0.25, maquis: -0.1, stones: -0.25, species: -0.8 },
  },
];
