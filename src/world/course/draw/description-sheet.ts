/** The control descriptions: eight columns of pictograms, or the same in words. */
import type { Say } from '../../../loader/messages.ts';
import { lineLength } from '../../format/plane.ts';
import { BLACK, WHITE } from '../../map/inks.ts';
import { boxRing, type Measure, type Pen } from '../../map/pen.ts';
import { controlsOf, legTo, lengthOf, titleOf, type Course } from '../course.ts';
import { sayDescription } from '../description.ts';
import { drawFigure, type Figure } from './figures.ts';
import { CAP_HEIGHT, NUMERALS } from './numbers.ts';
import { pictogramsOf, ROW_PICTOGRAMS, START_PICTOGRAM } from './pictograms.ts';

export const COLUMNS = 8;

interface Cell {
  /** How many columns it takes. */
  span: number;
  figure?: Figure;
  text?: string;
  isBold?: boolean;
  /** Set from the left, and over two lines if need be. */
  isProse?: boolean;
}

export interface DescriptionRow {
  cells: Cell[];
  /** The whole row, for a screen reader or a beginner. */
  words: string;
  /** The index of the stop that it describes. */
  stop?: number;
  /** A thick line runs under it. */
  isRuled: boolean;
}

export interface RowOptions {
  /** The event's name. */
  event?: string;
  /** Words in place of pictograms. */
  inWords?: boolean;
}

export function descriptionRows(
  course: Course,
  say: Say,
  { event, inWords }: RowOptions = {},
): DescriptionRow[] {
  const isScore = course.format === 'score';
  const controls = controlsOf(course);
  const lengthM = lengthOf(course);
  const facts = isScore
    ? [
        say('course.controls', { count: controls.length }),
        say('course.points', { count: controls.reduce((sum, { points = 1 }) => sum + points, 0) }),
      ]
    : [
        say('map.kilometres', { length: Math.round(lengthM! / 100) / 10 }),
        course.climbM ? say('map.metres', { length: Math.round(course.climbM) }) : '',
      ];
  const heading = (texts: string[], spans: number[]): DescriptionRow => ({
    cells: texts.map((text, index) => ({ span: spans[index], text, isBold: true })),
    words: texts.filter(Boolean).join(', '),
    isRuled: true,
  });
  const titles = [event, course.classes?.map(({ name }) => name).join(', ')].flatMap((text) =>
    text ? heading([text], [COLUMNS]) : [],
  );
  const rows = [...titles, heading([titleOf(course), ...facts], [3, 3, 2])];

  let [number, legM] = [0, 0];
  for (const [index, stop] of course.stops.entries()) {
    const { kind, code, description = {}, isTaped } = stop;
    legM =
      (course.stops[index - 1]?.kind === 'crossing' ? legM : 0) +
      (index > 0 ? lineLength(legTo(course, index)) : 0);
    const instruct = (name: keyof typeof ROW_PICTOGRAMS) => {
      const length = Math.max(10, 10 * Math.round(legM / 10));
      const words = say(`course.row.${isScore ? 'score-finish' : name}`, { length });
      const text = name === 'crossing' || isScore ? undefined : say('map.metres', { length });
      const cell = inWords ? { text: words, isProse: true } : { figure: ROW_PICTOGRAMS[name], text };
      rows.at(-1)!.isRuled = true;
      rows.push({ cells: [{ span: COLUMNS, ...cell }], words, stop: index, isRuled: true });
    };
    if (kind === 'finish') instruct(isTaped ? 'taped-finish' : 'finish');
    else if (kind === 'crossing') {
      if (!isScore) instruct('crossing');
    } else {
      if (index > 0 && !isScore && (isTaped || kind === 'start'))
        instruct(kind === 'start' ? 'exchange' : 'taped');
      const isStart = kind === 'start';
      if (!isStart) number++;
      const codes = [stop, ...(stop.alternatives ?? [])].map((each) => each.code).join('/');
      const said = sayDescription(description, say);
      const isProse = inWords || (!!description.words && !description.feature);
      const columns = isProse
        ? [{ span: COLUMNS - 2, text: said, isProse }]
        : pictogramsOf(description).map((each) =>
            typeof each === 'string' ? { span: 1, text: each } : { span: 1, figure: each },
          );
      const first = isStart
        ? { figure: START_PICTOGRAM }
        : { text: String(isScore ? (stop.points ?? 1) : number), isBold: true };
      const label = say(`course.row.${isStart ? 'start' : isScore ? 'scored' : 'control'}`, {
        number,
        code,
        count: stop.points ?? 1,
      });
      rows.push({
        cells: [{ span: 1, ...first }, { span: 1, text: isStart ? '' : codes }, ...columns],
        words: said ? say('course.row.described', { label, words: said }) : label,
        stop: index,
        isRuled: isStart || number % 3 === 0,
      });
    }
  }
  return rows;
}

const [THIN, THICK] = [0.025, 0.065];
/** Thick lines follow columns C and F. */
const RULED_AFTER = [3, 6];
const [TEXT_SIZE, PROSE_SIZE, PADDING] = [0.58, 0.42, 0.1];

/** `cell` is the side of a square: 5 to 7 mm on paper. The page's y runs down. */
export function drawDescriptions(
  pen: Pen,
  measure: Measure,
  rows: DescriptionRow[],
  left: number,
  top: number,
  cell: number,
): void {
  const edge = boxRing({ west: 0, south: 0, east: COLUMNS, north: rows.length });
  const [thin, thick]: number[][][] = [[], []];
  const place = (points: number[]) => points.map((value, i) => (i % 2 ? top : left) + value * cell);
  pen.fill([place(edge)], WHITE);
  for (const [row, { cells, isRuled, stop }] of rows.entries()) {
    let column = 0;
    for (const each of cells) {
      const [x, y] = place([column + each.span / 2, row + 0.5]);
      if (each.figure) drawFigure(pen, each.figure, x, y, cell, BLACK);
      drawText(pen, measure, each, x, y, cell);
      column += each.span;
      (RULED_AFTER.includes(column) || stop === undefined ? thick : thin).push(
        place([column, row, column, row + 1]),
      );
    }
    (isRuled ? thick : thin).push(place([0, row + 1, COLUMNS, row + 1]));
  }
  pen.stroke(thin, { colour: BLACK, width: THIN * cell });
  pen.stroke(thick, { colour: BLACK, width: THICK * cell });
  pen.stroke([place(edge)], { colour: BLACK, width: THICK * cell, shape: 'ring', join: 'miter' });
}

function drawText(
  pen: Pen,
  measure: Measure,
  { text, span, isBold, isProse }: Cell,
  x: number,
  y: number,
  cell: number,
): void {
  if (!text) return;
  const room = (span - 2 * PADDING) * cell;
  const font = {
    ...NUMERALS,
    face: isBold ? ('bold' as const) : ('plain' as const),
    size: (isProse ? PROSE_SIZE : TEXT_SIZE) * cell,
  };
  const isLong = measure(text, font) > room * (isProse ? 1 : 1.5);
  const lines = isLong ? halves(text) : [text];
  const fitting = Math.min(...lines.map((each) => (font.size * room) / measure(each, font)));
  const size = Math.min(lines.length > 1 ? 0.38 * cell : font.size, fitting);
  for (const [index, each] of lines.entries()) {
    const baseline = y + size * (CAP_HEIGHT / 2 + 1.1 * (index - (lines.length - 1) / 2));
    pen.text(each, isProse ? x - room / 2 : x, baseline, {
      ...font,
      size,
      colour: BLACK,
      align: isProse ? 'left' : 'center',
    });
  }
}

/** Broken near its middle, and after a comma if one is near enough. */
function halves(text: string): string[] {
  const off = (at: number) => Math.abs(at - text.length / 2) - (text[at - 2] === ',' ? text.length / 5 : 0);
  const [at] = [...text.matchAll(/[ /|]/g)].map(({ index }) => index + 1).sort((a, b) => off(a) - off(b));
  return at && at < text.length ? [text.slice(0, at).trim(), text.slice(at)] : [text];
}
