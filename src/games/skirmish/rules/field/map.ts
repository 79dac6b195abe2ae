import { z } from 'zod';
import { idOf, type ContentKind } from '../../../../loader/content-kind.ts';
import { GROUND_OF_SYMBOL, GROUNDS, LEVEL_M, LEVEL_SYMBOLS, MOST_LEVELS_A_STEP } from './grounds.ts';

export const PROP_KINDS = [
  'tent',
  'hut',
  'cart',
  'barrels',
  'crates',
  'haystack',
  'well',
  'campfire',
  'torch',
  'standing-stone',
  'column',
  'boulder',
  'stump',
  'tree',
  'signpost',
] as const;

export const PROP_RADII_M: Record<(typeof PROP_KINDS)[number], number> = {
  tent: 1.5,
  hut: 2.1,
  cart: 1,
  barrels: 0.8,
  crates: 0.9,
  haystack: 1.1,
  well: 0.9,
  campfire: 0.6,
  torch: 0.1,
  'standing-stone': 0.6,
  column: 0.5,
  boulder: 1,
  stump: 0.4,
  tree: 0.5,
  signpost: 0.1,
};

const LEAST_CELLS = 3;
/** Each way. Positions on the wire reach a little farther. */
const MOST_CELLS = 512;

const LEGEND = Object.entries(GROUNDS)
  .map(([ground, { symbol }]) => `\`${symbol}\` ${ground}`)
  .join(', ');

const rows = () => z.array(z.string().min(LEAST_CELLS).max(MOST_CELLS)).min(LEAST_CELLS).max(MOST_CELLS);

const PROP = z.strictObject({
  kind: z.enum(PROP_KINDS),
  x: z.number().describe('Metres east.'),
  y: z.number().describe('Metres north.'),
  heading: z.number().default(0).describe('Degrees clockwise from north.'),
  scale: z.number().positive().default(1),
});

export const MAP = z
  .strictObject({
    id: idOf('map'),
    ground: rows().describe(
      `A text for each row of cells, the northmost first. Every second row lies half a cell to the east, and nobody can enter the outermost cells. ${LEGEND}.`,
    ),
    levels: rows()
      .optional()
      .describe(
        `Each cell's height, from \`0\` to \`9\` and on from \`a\` to \`z\`, in steps of ${LEVEL_M} m. More than ${MOST_LEVELS_A_STEP} steps between neighbours is a cliff. Without it, the map is flat.`,
      ),
    props: z
      .array(PROP)
      .default([])
      .describe(
        'Scenery. Shots cross it, and walkers go round all but the thinnest: torches, signposts and stumps.',
      ),
  })
  .superRefine(({ ground, levels }, context) => {
    const fault = (path: PropertyKey[], message: string) =>
      context.addIssue({ code: 'custom', path, message });
    const checkRows = (key: string, lines: string[], isKnown: (symbol: string) => boolean) => {
      for (const [row, line] of lines.entries()) {
        const column = line.split('').findIndex((symbol) => !isKnown(symbol));
        if (column >= 0) fault([key, row], `"${line[column]}", in column ${column + 1}, stands for nothing`);
        else if (line.length !== ground[0].length)
          fault(
            [key, row],
            `it has ${line.length} cells, and the first row of ground has ${ground[0].length}`,
          );
      }
    };
    checkRows('ground', ground, (symbol) => GROUND_OF_SYMBOL.has(symbol));
    if (!levels) return;
    if (levels.length !== ground.length)
      fault(['levels'], `it has ${levels.length} rows, and ground has ${ground.length}`);
    else checkRows('levels', levels, (symbol) => LEVEL_SYMBOLS.includes(symbol));
  });

export type BattleMap = z.output<typeof MAP>;
/** As much of a map as the rules need. */
export type Terrain = Pick<BattleMap, 'ground' | 'levels'> & Partial<Pick<BattleMap, 'props'>>;
export type Prop = z.output<typeof PROP>;

export const MAP_KIND: ContentKind<BattleMap> = {
  name: 'map',
  about: 'One battlefield: the ground and height of each cell, and its scenery.',
  files: 'maps/*.yaml',
  areFilesApart: true,
  schema: MAP,
};
