/** The title, scale, legend and credits of a sheet, laid out in the millimetres of an A4 sheet and then enlarged. */

import type { LandHeader } from '../../format/land.ts';
import { northLineSpacing, paperDetail } from '../detail.ts';
import { symbolKey, type SymbolId } from '../drawing.ts';
import { BLACK, BROWN, tint, WHITE } from '../inks.ts';
import { drawSample, LEGEND_SYMBOLS, SAMPLE_HEIGHT, SAMPLE_WIDTH } from '../legend.ts';
import { tidyName } from '../names.ts';
import { boxRing, type Lettering } from '../pen.ts';
import { sayCentre } from '../position.ts';
import { sayLength, scaleBar } from '../scale-bar.ts';
import type { Sheet } from './draw-sheet.ts';
import { middleOf, type Rectangle } from './plan.ts';

const COLUMN = 62;
export const SCALE_BAR_MM = COLUMN;
const GUTTER = 6;
const TITLE: Lettering = { face: 'bold', size: 9, colour: BLACK };
const FACT: Lettering = { face: 'plain', size: 2.9, colour: BLACK };
const CREDIT: Lettering = { face: 'plain', size: 2.1, colour: tint(BLACK, 0.75) };
const LINE_HEIGHT = 1.25;
const TALLEST_ROW = 5;

export function drawPanel(sheet: Sheet, header: LandHeader, used: Set<SymbolId>): void {
  const { pen, plan, say } = sheet;
  const { panel, enlargement } = plan;
  const [width, height] = [panel.width / enlargement, panel.height / enlargement];
  const isBeside = height > width;
  pen.transformed([enlargement, 0, 0, enlargement, panel.left, panel.top], () => {
    const headingEnd = drawHeading(sheet, header);
    const credits = [...header.credits, say('map.made-with')].map((credit) => tidyName(credit, Infinity));
    const creditLeft = isBeside ? 0 : COLUMN + GUTTER;
    const lines = (isBeside ? credits : [credits.join(' · ')]).flatMap((credit) =>
      wrapped(sheet, credit, width - creditLeft),
    );
    const creditTop = height - lines.length * LINE_HEIGHT * CREDIT.size;
    for (const [row, line] of lines.entries()) {
      pen.text(line, creditLeft, creditTop + (row + 1) * LINE_HEIGHT * CREDIT.size, CREDIT);
    }
    const top = isBeside ? headingEnd + GUTTER : 0;
    const room = { left: creditLeft, top, width: width - creditLeft, height: creditTop - 2 - top };
    drawLegend(
      sheet,
      LEGEND_SYMBOLS.filter((symbol) => used.has(symbol)),
      room,
    );
  });
}

/** Returns how far down it reaches. */
function drawHeading(sheet: Sheet, { name, projection }: LandHeader): number {
  const { pen, plan, say, measure } = sheet;
  const detail = paperDetail(plan.scale);
  const title = tidyName(name);
  pen.text(title, 0, 7, { ...TITLE, size: TITLE.size * Math.min(1, COLUMN / measure(title, TITLE)) });
  pen.stroke([[0, 10, COLUMN, 10]], { colour: BROWN, width: 0.5 });
  pen.text(say('map.scale', { scale: plan.scale }), 0, 16, { ...TITLE, size: 4.4 });
  const facts = [
    say('map.contours', { interval: sheet.contourM ?? detail.contourM }),
    say('map.north-lines', { spacing: sayLength(northLineSpacing(detail), say) }),
    ...(projection ? [sayCentre(projection, ...middleOf(plan.box), say)] : []),
  ];
  let y = 17;
  for (const fact of facts) pen.text(fact, 0, (y += LINE_HEIGHT * FACT.size), FACT);

  const arrow = COLUMN - 3;
  pen.text(say('map.north'), arrow, 15.4, { ...TITLE, size: 3.4, align: 'center' });
  pen.fill([[arrow, 16.3, arrow + 2, 24.5, arrow, 22.8]], BLACK);
  pen.stroke([[arrow, 16.3, arrow + 2, 24.5, arrow, 22.8, arrow - 2, 24.5]], {
    colour: BLACK,
    width: 0.2,
    shape: 'ring',
  });
  return drawScaleBar(sheet, y + 4);
}

export function drawScaleBar({ pen, plan, say }: Sheet, top: number): number {
  const metresEach = (plan.enlargement * plan.scale) / 1000;
  const { lengthM, blocks, text } = scaleBar(COLUMN * metresEach, say);
  const length = lengthM / metresEach;
  const span = (from: number, to: number) =>
    boxRing({ west: (from * length) / blocks, east: (to * length) / blocks, south: top, north: top + 1.3 });
  for (let block = 0; block < blocks; block++) pen.fill([span(block, block + 1)], block % 2 ? WHITE : BLACK);
  pen.stroke([span(0, blocks)], { colour: BLACK, width: 0.15, shape: 'ring' });
  const lettering = { ...FACT, size: 2.5 };
  pen.text('0', 0, top + 4.2, lettering);
  pen.text(text, length, top + 4.2, { ...lettering, align: 'right' });
  return top + 4.2;
}

/** Takes as many columns as let the rows be tallest. */
function drawLegend({ pen, plan, say, measure }: Sheet, symbols: SymbolId[], room: Rectangle): void {
  const labels = symbols.map((symbol) => say(symbolKey(symbol)));
  // In heights of a row.
  const [unit, size, indent] = [
    1 / (SAMPLE_HEIGHT + 0.1),
    0.62,
    (SAMPLE_WIDTH + 0.8) / (SAMPLE_HEIGHT + 0.1),
  ];
  const widest =
    indent + Math.max(0, ...labels.map((label) => measure(label, { face: 'plain', size }))) + 0.4;
  const rowFor = (columns: number) =>
    Math.min(TALLEST_ROW, room.height / Math.ceil(symbols.length / columns), room.width / columns / widest);
  const columns = [1, 2, 3, 4, 5, 6, 7, 8].reduce((best, next) =>
    rowFor(next) > rowFor(best) ? next : best,
  );
  const [row, rows] = [rowFor(columns), Math.ceil(symbols.length / columns)];
  for (const [index, symbol] of symbols.entries()) {
    const left = room.left + (Math.floor(index / rows) * room.width) / columns;
    const top = room.top + (index % rows) * row;
    drawSample(pen, symbol, paperDetail(plan.scale), left, top, unit * row);
    pen.text(labels[index], left + indent * row, top + 0.67 * row, { ...FACT, size: size * row });
  }
}

function wrapped({ measure }: Sheet, text: string, width: number): string[] {
  const lines = [''];
  // A web address may break after a slash.
  for (const word of text.split(/(?<=[ /])/)) {
    if (lines.at(-1) && measure(lines.at(-1) + word, CREDIT) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}
