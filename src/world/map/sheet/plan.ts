/** Fits a part of the land to paper. Lengths on paper are millimetres from its top left corner. */
import { InputError } from '../../../kit/input-error.ts';
import { fromPaper, type HeldMap } from '../../club-map/placement.ts';
import type { Box } from '../../format/features.ts';
import type { TileSource } from '../../format/tile.ts';
import { landBox } from '../draw-map.ts';
import { isEmptyBox, overlap } from '../drawing.ts';
import type { Matrix } from '../pen.ts';
import { dryLandBox } from './dry-land.ts';
import { PAPERS, type Paper } from './papers.ts';

export interface SheetOptions {
  /** 10000 is 1:10,000. */
  scale?: number;
  centre?: [x: number, y: number];
  box?: Box;
  paper?: Paper;
  orientation?: 'portrait' | 'landscape';
}

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface SheetPlan {
  paper: Paper;
  width: number;
  height: number;
  scale: number;
  /** The land shown, which fills `frame` exactly once it is turned about its middle to face `north`. */
  box: Box;
  /** The bearing that points up the sheet. */
  north: number;
  frame: Rectangle;
  /** For the title and legend: beside the map on a landscape sheet, and under it on a portrait one. */
  panel: Rectangle;
  /** How much larger the margins and their lettering are than on A4. */
  enlargement: number;
}

export const SCALE_LIMITS = { least: 500, most: 5_000_000 };
const USUAL_SCALE = 10_000;
const NARROWEST_BOX_M = 5;
const MARGIN = 10;
const PANEL = { beside: 62, under: 50, gap: 7 };
/** A club's map has a legend of its own, and was laid out to fill its paper. */
const STRIP = { height: 7, gap: 2, margin: 7 };
const ROUND_SCALES = [1e3, 1e4, 1e5, 1e6].flatMap((power) =>
  [1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 8].map((factor) => factor * power),
);
const figure = (value: number) => Math.round(value).toLocaleString('en');

/** With a club's map, the defaults are all of its paper at its own scale. */
export function planSheet(source: TileSource, options: SheetOptions = {}, club?: HeldMap): SheetPlan {
  const whole = landBox(source.header);
  check(whole, options);
  const { scale, centre, box, paper, orientation } = options;
  const north = club?.placement.north;
  const all = () => (club ? paperOnLand(club) : dryLandBox(source));
  if (centre || (scale && paper && !box)) {
    const page = pageOf(paper ?? 'A4', orientation ?? 'landscape', !!club);
    const used = scale ?? club?.scale ?? USUAL_SCALE;
    return fill(page, around(centre ?? middleOf(all()), page, used), used, north);
  }

  const part = box ? overlap(box, whole) : all();
  const papers: Paper[] = paper
    ? [paper]
    : (scale ?? club)
      ? ['A4', 'A3', 'A2', 'A1', 'A0']
      : ['A4', 'A3', 'A2'];
  const fits = papers.map((each) => bestFit(each, orientation, part, !!club));
  const fit = fits.find(({ least }) => least <= (scale ?? club?.scale ?? USUAL_SCALE)) ?? fits.at(-1)!;
  if (scale && fit.least > scale) {
    throw new InputError(
      `At 1:${figure(scale)} ${box ? 'that box' : 'the whole land'} does not fit on ${fit.page.paper} paper. ` +
        `Choose a part with --centre or --box, or a scale of 1:${figure(roundScale(fit.least))}.`,
    );
  }
  if (club)
    return fill(
      fit.page,
      part,
      scale ?? (fit.least <= club.scale ? club.scale : roundScale(fit.least)),
      north,
    );
  const isStandard = !paper && fit.least <= USUAL_SCALE && fit.least > 0.7 * USUAL_SCALE;
  const chosen = scale ?? (isStandard ? USUAL_SCALE : roundScale(fit.least));
  return fill(fit.page, box ? part : overlap(whole, around(middleOf(part), fit.page, chosen)), chosen);
}

export const middleOf = (box: Box): [number, number] => [
  (box.west + box.east) / 2,
  (box.south + box.north) / 2,
];

/** Takes the land's metres to millimetres on the sheet. */
export function landToSheet({ box, frame, scale, north }: SheetPlan): Matrix {
  const [x, y] = middleOf(box);
  const [cos, sin] = [Math.cos(north), Math.sin(north)].map((part) => (part * 1000) / scale);
  const [left, top] = [frame.left + frame.width / 2, frame.top + frame.height / 2];
  return [cos, -sin, -sin, -cos, left - x * cos + y * sin, top + x * sin + y * cos];
}

function paperOnLand({ paper, placement }: HeldMap): Box {
  const frame = { left: 0, top: 0, width: paper.east - paper.west, height: paper.north - paper.south };
  return around(fromPaper(placement)(...middleOf(paper)), { frame }, 1000 * placement.metresPerMm);
}

/** All that a page has room for about a point. */
function around([x, y]: [number, number], { frame }: Pick<Page, 'frame'>, scale: number): Box {
  const [east, north] = [frame.width, frame.height].map((mm) => (mm * scale) / 2000);
  return { west: x - east, south: y - north, east: x + east, north: y + north };
}

const roundScale = (least: number) => ROUND_SCALES.find((scale) => scale >= least) ?? Math.ceil(least);

function check(whole: Box, { scale, centre, box }: SheetOptions): void {
  const extent = `which runs from 0,0 to ${Math.round(whole.east)},${Math.round(whole.north)} in metres`;
  if (centre && box) throw new InputError('Give either a centre or a box, not both.');
  if (scale !== undefined && !(scale >= SCALE_LIMITS.least && scale <= SCALE_LIMITS.most)) {
    const range = `1:${figure(SCALE_LIMITS.least)} to 1:${figure(SCALE_LIMITS.most)}`;
    throw new InputError(`The scale must be from ${range}, not 1:${figure(scale)}.`);
  }
  if (centre && !(centre[0] >= 0 && centre[1] >= 0 && centre[0] <= whole.east && centre[1] <= whole.north)) {
    throw new InputError(`The centre ${centre.join()} is outside the land, ${extent}.`);
  }
  if (box && isEmptyBox(box)) {
    throw new InputError(
      'A box is west,south,east,north, with west less than east and south less than north.',
    );
  }
  if (box && Math.min(box.east - box.west, box.north - box.south) < NARROWEST_BOX_M) {
    throw new InputError(
      `A box must be at least ${NARROWEST_BOX_M} m each way. It is in metres, not degrees.`,
    );
  }
  if (box && isEmptyBox(overlap(box, whole))) throw new InputError(`The box is outside the land, ${extent}.`);
}

type Page = Omit<SheetPlan, 'box' | 'scale' | 'north'>;

function pageOf(paper: Paper, orientation: SheetOptions['orientation'], hasStrip: boolean): Page {
  const [short, long] = PAPERS[paper];
  const isLandscape = orientation === 'landscape';
  const [width, height] = isLandscape ? [long, short] : [short, long];
  const enlargement = (short / PAPERS.A4[0]) ** (short < PAPERS.A4[0] ? 1 : 0.65);
  const [margin, gap] = (hasStrip ? [STRIP.margin, STRIP.gap] : [MARGIN, PANEL.gap]).map(
    (mm) => mm * enlargement,
  );
  const inner = { left: margin, top: margin, width: width - 2 * margin, height: height - 2 * margin };
  const isBeside = isLandscape && !hasStrip;
  const side = (hasStrip ? STRIP.height : isBeside ? PANEL.beside : PANEL.under) * enlargement;
  const [frame, panel] = isBeside
    ? [
        { ...inner, width: inner.width - side - gap },
        { ...inner, left: width - margin - side, width: side },
      ]
    : [
        { ...inner, height: inner.height - side - gap },
        { ...inner, top: height - margin - side, height: side },
      ];
  return { paper, width, height, frame, panel, enlargement };
}

/** The way round that shows a box largest, and the least scale at which it then fits. */
function bestFit(paper: Paper, orientation: SheetOptions['orientation'], box: Box, hasStrip: boolean) {
  const [landscape, portrait] = (['landscape', 'portrait'] as const).map((way) => {
    const page = pageOf(paper, orientation ?? way, hasStrip);
    const { width, height } = page.frame;
    return { page, least: 1000 * Math.max((box.east - box.west) / width, (box.north - box.south) / height) };
  });
  return portrait.least < landscape.least ? portrait : landscape;
}

function fill(page: Page, box: Box, scale: number, north = 0): SheetPlan {
  const width = ((box.east - box.west) * 1000) / scale;
  const height = ((box.north - box.south) * 1000) / scale;
  const left = page.frame.left + (page.frame.width - width) / 2;
  const top = page.frame.top + (page.frame.height - height) / 2;
  return { ...page, scale, box, north, frame: { left, top, width, height } };
}
