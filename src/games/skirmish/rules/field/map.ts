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
    props: z.array(PROP).default([]).describe('Scenery. It stops nobody: paint the cells under it for that.'),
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
export type Prop = z.output<typeof PROP>;

export const MAP_KIND: ContentKind<BattleMap> = {
  name: 'map',
  about: 'One battlefield: the ground and height of each cell, and its scenery.',
  files: 'maps/*.yaml',
  areFilesApart: true,
  schema: MAP,
};
