/** Every pattern is one grid of cells, with these settings. */
import type { Pattern } from '../../../world/ground/structures/shapes.ts';

interface Weave {
  /** In metres. */
  cell?: [across: number, up: number];
  /** The joints' widths, as shares of a cell. */
  joint?: [across: number, up: number];
  /** How much lighter a joint is than a cell; negative for darker. */
  mortar?: number;
  /** How far each row is shifted from the one below, in cells. */
  stagger?: number;
  /** How uneven the rows are. */
  rough?: number;
  /** How much cells differ in tone. */
  mottle?: number;
  /** The shading of a cell that is rounded across, and of one that laps the row below. */
  roll?: number;
  lap?: number;
  /** The strength of broad stains. */
  weather?: number;
}

export const WEAVES: Record<Pattern, Weave> = {
  plain: { weather: 0.04 },
  plaster: { weather: 0.22 },
  stone: {
    cell: [0.52, 0.27],
    joint: [0.07, 0.13],
    mortar: -0.36,
    stagger: 0.37,
    rough: 1,
    mottle: 0.42,
    lap: -0.14,
    weather: 0.26,
  },
  ashlar: {
    cell: [0.95, 0.44],
    joint: [0.022, 0.05],
    mortar: -0.34,
    stagger: 0.5,
    mottle: 0.2,
    weather: 0.22,
  },
  brick: { cell: [0.32, 0.11], joint: [0.06, 0.16], mortar: 0.45, stagger: 0.5, mottle: 0.4, weather: 0.26 },
  tiles: {
    cell: [0.27, 0.42],
    joint: [0.16, 0.07],
    mortar: -0.4,
    mottle: 0.42,
    roll: 0.2,
    lap: 0.22,
    weather: 0.36,
  },
  shingles: {
    cell: [0.26, 0.24],
    joint: [0.06, 0.14],
    mortar: -0.4,
    stagger: 0.5,
    mottle: 0.3,
    lap: 0.2,
    weather: 0.32,
  },
  planks: { cell: [0.21, 3.1], joint: [0.07, 0.004], mortar: -0.5, mottle: 0.34, weather: 0.2 },
  ribs: { cell: [0.36, 2.6], joint: [0.1, 0.01], mortar: -0.22, mottle: 0.05, roll: 0.1, weather: 0.2 },
  slats: { cell: [9, 0.1], joint: [0, 0.24], mortar: -0.45, lap: 0.2, weather: 0.1 },
  paving: { cell: [0.5, 0.5], joint: [0.04, 0.04], mortar: -0.3, mottle: 0.24, weather: 0.18 },
  glass: { weather: 0.7 },
  cells: { cell: [0.5, 0.5], joint: [0.05, 0.05], mortar: 3.5, mottle: 0.25, weather: 0.3 },
  glow: {},
  windows: { cell: [1.1, 1.5], joint: [0.07, 0.05], mortar: 3.5, mottle: 0.5, weather: 0.5 },
  room: { weather: 0.1 },
  leaves: {
    cell: [0.09, 0.08],
    joint: [0.2, 0.2],
    mortar: -0.45,
    stagger: 0.4,
    rough: 1,
    mottle: 1,
    weather: 0.5,
  },
  stripes: { cell: [0.6, 50], joint: [0.5, 0] },
};
