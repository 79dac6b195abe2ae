/**
 * What the symbols of the standards stand for. ISOM 2000 and ISSOM 2007 share the old numbers, and ISOM 2017-2
 * and ISSprOM 2019 the new.
 */
import type { Ink } from './look.ts';

export interface Entry {
  role: Role;
  shape: 'point' | 'line' | 'area';
  /** A symbol must show one of these to be taken for it. */
  inks: Ink[];
  old: number[];
  new: number[];
}

const INKS: Record<string, Ink[]> = {
  brown: ['brown', 'buff'],
  black: ['black', 'grey'],
  grey: ['grey'],
  blue: ['blue'],
  green: ['green', 'dark-green'],
  yellow: ['yellow'],
  white: ['white'],
  olive: ['olive', 'black'],
  paving: ['buff', 'brown', 'grey'],
  way: ['black', 'grey', 'buff'],
  any: ['black', 'yellow', 'green', 'white'],
  purple: ['purple'],
};

/** Role, shape, ink, old numbers and new numbers. Where a number fits two rows, the first has it. */
const ROWS = [
  ['contour', 'line', 'brown', [101, 111, 114], [101]],
  ['index-contour', 'line', 'brown', [102], [102]],
  ['form-line', 'line', 'brown', [103], [103]],
  ['slope-line', 'point', 'brown', [104], [101, 102, 103]],
  ['earth-bank', 'line', 'brown', [106], [104]],
  ['earth-bank', 'point', 'brown', [106], [104]],
  ['earth-wall', 'line', 'brown', [107], [105]],
  ['low-earth-wall', 'line', 'brown', [108], [106]],
  ['gully', 'line', 'brown', [109], [107]],
  ['small-gully', 'line', 'brown', [110], [108]],
  ['knoll', 'point', 'brown', [112], [109]],
  ['long-knoll', 'point', 'brown', [113], [110]],
  ['depression', 'point', 'brown', [115], [111]],
  ['pit', 'point', 'brown', [116], [112]],
  ['hummock', 'point', 'brown', [117], [113, 114]],
  ['broken-ground', 'area', 'brown', [117], [113, 114]],
  ['special', 'point', 'brown', [118], [115]],

  ['high-cliff', 'line', 'black', [201], [201]],
  ['high-cliff', 'point', 'black', [201], [201]],
  ['cliff', 'line', 'black', [203], [202]],
  ['cliff', 'point', 'black', [203], [202]],
  ['crag', 'area', 'black', [201, 202], [201, 206]],
  ['pit', 'point', 'black', [204, 205], [203]],
  ['boulder', 'point', 'black', [206], [204]],
  ['large-boulder', 'point', 'black', [207], [205]],
  ['giant-boulder', 'point', 'black', [202], [206]],
  ['boulders', 'point', 'black', [208, 209], [207, 208, 209]],
  ['stone', 'point', 'black', [210], [210, 211, 212]],
  ['boulder-field', 'area', 'black', [208], [208, 209]],
  ['stony', 'area', 'black', [210], [210, 211, 212]],
  ['sand', 'area', 'yellow', [211], [213]],
  ['bare-rock', 'area', 'grey', [212], [214]],
  ['gully', 'line', 'black', [], [215]],

  ['deep-water', 'area', 'blue', [301, 304], [301]],
  ['shallow-water', 'area', 'blue', [302, 305], [302]],
  ['waterhole', 'point', 'blue', [302, 303], [302, 303]],
  ['stream', 'line', 'blue', [305], [304]],
  ['small-stream', 'line', 'blue', [306], [305]],
  ['ditch', 'line', 'blue', [307], [306]],
  ['narrow-marsh', 'line', 'blue', [308], [309]],
  ['deep-marsh', 'area', 'blue', [309], [307]],
  ['marsh', 'area', 'blue', [310, 311], [308, 310]],
  ['marsh', 'point', 'blue', [310, 311], [308, 310]],
  ['well', 'point', 'blue', [312], [311]],
  ['spring', 'point', 'blue', [313], [312]],
  ['special', 'point', 'blue', [314], [313]],
  ['edge', 'line', 'blue', [301, 302, 304], [301, 302]],

  ['open', 'area', 'yellow', [401], [401]],
  ['scattered-trees', 'area', 'yellow', [402, 404], [402, 404]],
  ['rough-open', 'area', 'yellow', [403], [403]],
  ['forest', 'area', 'white', [405], [405]],
  ['slow-forest', 'area', 'green', [406], [406]],
  ['undergrowth', 'area', 'green', [407], [407]],
  ['walk-forest', 'area', 'green', [408, 411], [408]],
  ['dense-undergrowth', 'area', 'green', [409], [409]],
  ['thicket', 'area', 'green', [410], [410]],
  ['impassable-thicket', 'area', 'green', [421], [411]],
  ['hedge', 'line', 'green', [406, 408, 410], [406, 408, 410]],
  ['high-hedge', 'line', 'green', [421], [411]],
  ['orchard', 'area', 'green', [412], [413]],
  ['vineyard', 'area', 'green', [413], [414]],
  ['field', 'area', 'any', [415], [412]],
  ['edge', 'line', 'any', [414, 416], [415, 416]],
  ['tree', 'point', 'green', [418, 412], [417, 413]],
  ['bush', 'point', 'green', [419, 420], [418, 419]],

  ['paving', 'area', 'paving', [529, 506], [501, 502, 505, 532]],
  ['main-road', 'line', 'way', [501, 502], []],
  ['wide-road', 'line', 'way', [503, 529], [501, 502, 532]],
  ['road', 'line', 'way', [504], [503]],
  ['track', 'line', 'way', [505], [504]],
  ['footpath', 'line', 'way', [506], [505]],
  ['small-path', 'line', 'black', [507], [506]],
  ['faint-path', 'line', 'black', [508], [507]],
  ['ride', 'line', 'any', [509], [508]],
  ['railway', 'line', 'black', [515], [509]],
  ['power-line', 'line', 'black', [516, 517], [510, 511]],
  ['bridge', 'line', 'black', [512, 513, 518], [512]],
  ['bridge', 'point', 'black', [512, 513, 518], [512]],
  ['wall', 'line', 'black', [519], [513]],
  ['wall', 'area', 'black', [519], [513]],
  ['low-wall', 'line', 'black', [520, 533], [514, 528]],
  ['high-wall', 'line', 'black', [521, 534], [515, 529]],
  ['high-wall', 'area', 'black', [521], [515]],
  ['fence', 'line', 'black', [522, 523], [516, 517]],
  ['high-fence', 'line', 'black', [524], [518]],
  ['crossing', 'point', 'any', [525], [519]],
  ['building', 'area', 'black', [526], [521]],
  ['building', 'point', 'black', [526], [521]],
  ['canopy', 'area', 'black', [], [522]],
  ['pillar', 'point', 'black', [], [522]],
  ['private', 'area', 'olive', [527, 528], [520]],
  ['ruin', 'line', 'black', [530], [523]],
  ['ruin', 'point', 'black', [530], [523]],
  ['tower', 'point', 'black', [535], [524]],
  ['small-tower', 'point', 'black', [536], [525]],
  ['cairn', 'point', 'black', [532, 537], [526]],
  ['special', 'point', 'black', [531, 538, 539, 540], [527, 530, 531]],
  ['edge', 'line', 'black', [301, 304, 309, 526, 527, 528], [301, 307, 520, 521, 522]],

  ['out-of-bounds', 'area', 'purple', [709, 710, 714], [709, 714]],
  ['uncrossable', 'line', 'purple', [707], [708]],
] as const;

export type Role = (typeof ROWS)[number][0] | 'layout' | 'course' | 'unknown';

export const ENTRIES: Entry[] = ROWS.map(([role, shape, ink, old, recent]) => ({
  role,
  shape,
  inks: INKS[ink],
  old: [...old],
  new: [...recent],
}));
