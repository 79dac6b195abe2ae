import type { Cover } from '../format/features.ts';
import { DOT } from './drawing.ts';
import { BLACK, BLUE, GREEN, tint, WHITE, YELLOW } from './inks.ts';

/** Parallel rows of line, dashes or dots. Sizes are in symbol millimetres. */
export interface Hatch {
  colour: string;
  width: number;
  spacing: number;
  /** The bearing of the rows, or `rows` to follow those on the ground. */
  angle: number | 'rows';
  dash?: number[];
  /** How far each row's dashes are shifted from the last. */
  stagger?: number;
}

export interface CoverSymbol {
  colour: string;
  hatch?: Hatch;
  /** The width of a black edge. */
  edge?: number;
  /** Its colour where the hatch would be too fine to see. */
  plain?: string;
}

const EAST = Math.PI / 2;
const dots = (colour: string, width: number, spacing: number, angle: Hatch['angle']): Hatch => ({
  colour,
  width,
  spacing,
  angle,
  dash: [DOT, spacing - DOT],
});

const OPEN = tint(YELLOW, 0.76);
const PLANTED = tint(YELLOW, 0.55);
const ROUGH = tint(YELLOW, 0.36);
export const PAVING = '#e9bb94';

/** The numbers are those of ISOM 2017-2. */
export const COVER_SYMBOLS: Record<Cover, CoverSymbol> = {
  meadow: { colour: OPEN }, // 401
  parkland: { colour: OPEN, hatch: dots(WHITE, 0.4, 0.7, EAST / 2), plain: PLANTED }, // 402
  rough: { colour: ROUGH }, // 403
  field: { colour: OPEN, hatch: dots(BLACK, 0.15, 0.8, 0), edge: 0.1 }, // 412, 415
  orchard: { colour: PLANTED, hatch: dots(tint(GREEN, 0.8), 0.32, 0.8, 'rows'), plain: '#cfd46c' }, // 413
  vineyard: {
    colour: PLANTED,
    hatch: { colour: GREEN, width: 0.2, spacing: 0.85, angle: 'rows', dash: [1.3, 0.6], stagger: 0.95 },
    plain: '#e9d675',
  }, // 414
  forest: { colour: WHITE }, // 405
  pines: { colour: WHITE },
  scrub: { colour: ROUGH, hatch: { colour: GREEN, width: 0.12, spacing: 0.84, angle: 0 }, plain: '#e0e8b4' }, // 407
  'light-green': { colour: tint(GREEN, 0.3) }, // 406
  'middle-green': { colour: tint(GREEN, 0.6) }, // 408
  'dark-green': { colour: GREEN }, // 410
  rock: { colour: tint(BLACK, 0.24) }, // 214
  stony: {
    colour: ROUGH,
    // Uneven gaps and an odd slant, so that the dots seem scattered.
    hatch: {
      ...dots(BLACK, 0.2, 0.47, 1.1),
      dash: [0.62, 1.05, 0.5, 0.85, 1.25, 0.7, 0.95].flatMap((gap) => [DOT, gap]),
      stagger: 2.31,
    },
    plain: '#e6d5b5',
  }, // 210
  sand: { colour: tint(YELLOW, 0.5), hatch: dots(BLACK, 0.13, 0.45, EAST / 2), plain: '#ffeeb8' }, // 213
  // The standard has no salt flat, and its olive for settlements would say that they cannot be entered.
  salt: { colour: '#eeeae0', hatch: dots(BLUE, 0.18, 0.7, EAST / 2) },
  town: { colour: '#f0dfcf' },
  paved: { colour: PAVING, edge: 0.1 }, // 501
  marsh: {
    colour: tint(YELLOW, 0.25),
    hatch: { colour: BLUE, width: 0.1, spacing: 0.3, angle: EAST },
    plain: '#8fd3dc',
  }, // 308
  water: { colour: tint(BLUE, 0.7) }, // 301
};
