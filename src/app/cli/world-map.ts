import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { Box } from '../../world/format/features.ts';
import { PAPERS, type Paper } from '../../world/map/sheet/papers.ts';
import { SYMBOL_GROUPS, type SymbolGroup } from '../../world/map/symbol-groups.ts';
import { addCourseOptions, courseOnMap, type CourseOptions } from './course-on-map.ts';
import { showProgress } from './progress.ts';

interface MapOptions extends CourseOptions {
  out: string;
  scale?: number;
  centre?: [x: number, y: number];
  box?: Box;
  paper?: Paper;
  portrait?: boolean;
  landscape?: boolean;
  dpi?: number;
  only?: SymbolGroup[];
  redraw?: boolean;
}

const FORMATS = ['png', 'svg', 'pdf'] as const;

export function addWorldMap(world: Command): void {
  const command = world
    .command('map')
    .description('draw the map of a world, or of a part of it, as a sheet with a legend')
    .argument('<FILE>', 'a world file')
    .requiredOption('--out <MAP>', 'the sheet to write: a .png, .svg or .pdf file')
    .option('--scale <N>', '10000 or 1:10000 (default: the largest round scale that fits)', parseScale)
    .option(
      '--centre <X,Y>',
      "the sheet's middle, in metres east and north of the land's corner",
      parseCentre,
    )
    .addOption(
      new Option('--box <W,S,E,N>', 'the part to show, in the same metres')
        .argParser(parseBox)
        .conflicts('centre'),
    )
    .option('--paper <SIZE>', `${Object.keys(PAPERS).join(', ')} (default: one that suits)`, parsePaper)
    .addOption(new Option('--portrait', 'stand the paper upright').conflicts('landscape'))
    .option('--landscape', 'lay the paper on its side')
    .option(
      '--dpi <N>',
      'pixels per inch of a PNG (default: 200)',
      (text) => numbers(text, 1, '--dpi takes a number, such as 300')[0],
    )
    .option('--only <GROUPS>', `draw only some symbols: ${SYMBOL_GROUPS.join(', ')}`, parseGroups)
    .option('--redraw', "draw the land itself, even if the world has a club's map");
  addCourseOptions(command).action(drawWorldMap);
}

async function drawWorldMap(
  file: string,
  { out, dpi, only, redraw, portrait, landscape, ...part }: MapOptions,
): Promise<void> {
  const format = FORMATS.find((each) => extname(out).toLowerCase() === `.${each}`);
  if (!format)
    throw new InputError(`Cannot tell what to write to ${out}: end its name in .png, .svg or .pdf.`);
  const { loadMessages } = await import('../../loader/message-files.ts');
  const { catalogue } = await import('../../loader/messages.ts');
  const { openClubMap } = await import('../../world/club-map/attach.ts');
  const { withAdditions } = await import('../../world/format/tiler.ts');
  const { writeWholeFile } = await import('../../world/format/whole-file.ts');
  const { readWorld } = await import('../../world/format/world-file.ts');
  const { openTiles } = await import('../../world/format/world.ts');
  const { planSheet } = await import('../../world/map/sheet/plan.ts');
  const { printSheet } = await import('../../world/map/sheet/print-sheet.ts');

  const world = await readWorld(file);
  const tiles = openTiles(world.clubMap ? world : withAdditions(world));
  const club = redraw ? undefined : openClubMap(world);
  const orientation = portrait ? 'portrait' : landscape ? 'landscape' : undefined;
  const say = catalogue(loadMessages());
  const course = await courseOnMap({ world, tiles, club, say }, { ...part, orientation });
  // A redrawn map is for laying beside the club's own, so it has that one's scale and contours.
  const original = redraw ? world.clubMap : undefined;
  const scale = part.scale ?? (part.paper ? undefined : original?.scale);
  const plan = course?.plan ?? planSheet(tiles, { ...part, scale, orientation }, club);
  const progress = showProgress();
  const { bytes, unlettered } = printSheet(tiles, plan, {
    format,
    dpi,
    club,
    only,
    contourM: original?.contourM,
    say,
    overprint: course?.overprint,
    onProgress: (done) => progress('Drawing the map', 0.7 * done),
  });
  await writeWholeFile(out, bytes);
  progress('Done', 1);
  if (unlettered.length > 0) {
    process.stderr.write(
      `No font on this machine has the letters of ${unlettered.length} of the names, such as ${JSON.stringify(unlettered[0])}, ` +
        'so they are left out. Install a font for that script, or write an SVG.\n',
    );
  }
  console.log(`Wrote ${out}: 1:${plan.scale.toLocaleString('en')} on ${plan.paper} paper.`);
}

function numbers(text: string, count: number, rule: string): number[] {
  const values = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (values.length !== count || !values.every(Number.isFinite)) {
    throw new InputError(`${rule}, not ${JSON.stringify(text)}.`);
  }
  return values;
}

/** A scale has no fraction, so a comma, point or space before three digits can only group thousands. */
function parseScale(text: string): number {
  const digits = text
    .trim()
    .replace(/^1\s*[:/]\s*/, '')
    .replace(/[,.'\s](?=\d{3}(?!\d))/g, '');
  if (/^\d+$/.test(digits)) return Number(digits);
  throw new InputError(
    `--scale takes a whole number, such as 10000 or 1:10000, not ${JSON.stringify(text)}.`,
  );
}

function parseCentre(text: string): number[] {
  return numbers(text, 2, '--centre takes X,Y in metres, such as 1500,2000');
}

function parseBox(text: string): Box {
  const [west, south, east, north] = numbers(
    text,
    4,
    '--box takes WEST,SOUTH,EAST,NORTH in metres, such as 0,0,2000,1500',
  );
  return { west, south, east, north };
}

function parseGroups(text: string): SymbolGroup[] {
  return text.split(',').map((name) => {
    const group = SYMBOL_GROUPS.find((each) => each === name.trim().toLowerCase());
    if (group) return group;
    throw new InputError(`--only takes some of ${SYMBOL_GROUPS.join(', ')}, not ${JSON.stringify(name)}.`);
  });
}

function parsePaper(text: string): string {
  const papers = Object.keys(PAPERS);
  const paper = papers.find((each) => each.toLowerCase() === text.trim().toLowerCase());
  if (!paper) throw new InputError(`--paper takes one of ${papers.join(', ')}, not ${JSON.stringify(text)}.`);
  return paper;
}
