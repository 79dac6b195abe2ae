import type { Line, Points } from '../format/features.ts';
import { boxesTouch, boxOf, grownBox } from '../format/plane.ts';
import { TOPOGRAPHIC, WALKING, type Detail } from './detail.ts';
import { DOT, type Drawing } from './drawing.ts';
import { BLACK, BLUE, tint, WHITE } from './inks.ts';
import { LINE_SYMBOLS, TOP_LAYER, type LineInk, type LineSymbol, type Tags } from './line-symbols.ts';
import { shows } from './symbol-groups.ts';

const PARAPET = 0.16;
/** Lines thin a little once the map is no longer for orienteering. */
const WALKING_WEIGHT = 0.72;

/** A line with its symbol and, in metres, the width of its ink. */
export interface InkedLine {
  line: Line;
  symbol: LineSymbol;
  unitM: number;
  widthM: number;
}

/** Undefined where the map leaves the line out. */
export function inked(line: Line, detail: Detail): InkedLine | undefined {
  const near = LINE_SYMBOLS[line.kind];
  if (detail.step > near.until || !shows(detail, `line.${line.kind}`)) return undefined;
  const symbol = detail.step >= TOPOGRAPHIC ? { ...near, ...near.far } : near;
  const unitM = detail.unitM * (detail.step === WALKING ? WALKING_WEIGHT : 1);
  const { width, trueWidth } = symbol.ink;
  return { line, symbol, unitM, widthM: Math.max(width * unitM, trueWidth ? line.width : 0) };
}

export function linesInView({ box, detail }: Drawing, lines: Line[]): InkedLine[] {
  return lines
    .filter(({ points, width }) => boxesTouch(boxOf(points), grownBox(box, width / 2 + detail.unitM)))
    .flatMap((line) => inked(line, detail) ?? [])
    .sort((a, b) => a.widthM - b.widthM || a.line.id - b.line.id);
}

/** Streams run under the lakes and the sea that they reach, and other lines over them. */
export function drawLines(drawing: Drawing, lines: InkedLine[], fromLayer = 0, toLayer = TOP_LAYER): void {
  const hasParapet = ({ line }: InkedLine) => line.span === 'bridge' && drawing.detail.step <= WALKING;
  for (let layer = fromLayer; layer <= toLayer; layer++) {
    const own = lines.filter(({ symbol }) => symbol.layer === layer);
    for (const each of own) if (each.line.span === 'tunnel') drawTunnel(drawing, each);
    const open = own.filter(({ line }) => line.span !== 'tunnel');
    for (const each of open) drawCasing(drawing, each);
    for (const each of open) if (!hasParapet(each)) drawInk(drawing, each);
    for (const each of open) if (hasParapet(each)) drawParapets(drawing, each);
    for (const each of open) if (hasParapet(each)) drawInk(drawing, each);
  }
}

function strokeLine(
  { pen }: Drawing,
  { line, unitM }: InkedLine,
  ink: LineInk,
  widthM: number,
  round = false,
): void {
  pen.stroke([line.points], {
    colour: ink.colour,
    width: widthM,
    dash: ink.dash?.map((length) => length * unitM),
    dashOffset: ink.dash && (line.along ?? 0) + (ink.dash[0] === DOT ? (ink.dash[1] * unitM) / 2 : 0),
    round: ink.dash ? ink.dash[0] === DOT : round,
  });
}

function drawCasing(drawing: Drawing, each: InkedLine): void {
  const { symbol, widthM, unitM } = each;
  if (!symbol.casing) return;
  strokeLine(
    drawing,
    each,
    { colour: BLACK, width: 0 },
    widthM + 2 * symbol.casing * unitM,
    hasRoundEnds(each),
  );
}

/** Round ends close the gap where one road goes on as another at an angle. */
const hasRoundEnds = ({ line, symbol }: InkedLine) =>
  !symbol.tags && line.kind !== 'runway' && line.kind !== 'railway';

function drawInk(drawing: Drawing, each: InkedLine): void {
  const { line, symbol, unitM, widthM } = each;
  const { trim, tags, bars, ink } = symbol;
  drawing.used.add(`line.${line.kind}`);
  strokeLine(drawing, each, ink, widthM, hasRoundEnds(each));
  if (trim) strokeLine(drawing, each, trim, trim.width * unitM);
  if (tags)
    drawing.pen.stroke(tagsAlong(line, tags, unitM), { colour: ink.colour, width: tags.width * unitM });
  if (bars)
    drawing.pen.stroke(barsAcross(line.points, bars * unitM), { colour: ink.colour, width: 1.4 * widthM });
}

function drawParapets(drawing: Drawing, each: InkedLine): void {
  const deckM = each.widthM + 2 * ((each.symbol.casing ?? 0) + 0.1) * each.unitM;
  drawing.used.add('bridge');
  strokeLine(drawing, each, { colour: BLACK, width: 0 }, deckM + 2 * PARAPET * each.unitM);
  strokeLine(drawing, each, { colour: WHITE, width: 0 }, deckM);
  if (!each.symbol.casing) return;
  strokeLine(drawing, each, { colour: BLACK, width: 0 }, each.widthM + 2 * each.symbol.casing * each.unitM);
}

function drawTunnel(drawing: Drawing, each: InkedLine): void {
  const colour = each.line.kind === 'stream' ? tint(BLUE, 0.7) : tint(BLACK, 0.45);
  drawing.used.add('tunnel');
  const widthM = Math.min(each.widthM, 0.3 * each.unitM);
  strokeLine(drawing, each, { colour, width: 0, dash: [0.45, 0.3] }, widthM);
}

function tagsAlong({ points, along = 0 }: Line, tags: Tags, unitM: number): Points[] {
  const spacingM = tags.spacing * unitM;
  const [ahead, right] = [Math.cos(tags.angle), Math.sin(tags.angle)].map(
    (share) => share * tags.length * unitM,
  );
  const strokes: Points[] = [];
  let next = (Math.ceil(along / spacingM - 0.25) + 0.25) * spacingM - along;
  for (let i = 0; i + 2 < points.length; i += 2) {
    const length = Math.hypot(points[i + 2] - points[i], points[i + 3] - points[i + 1]);
    const [dx, dy] = [(points[i + 2] - points[i]) / length, (points[i + 3] - points[i + 1]) / length];
    for (; next < length; next += spacingM) {
      const [x, y] = [points[i] + next * dx, points[i + 1] + next * dy];
      strokes.push([x, y, x + ahead * dx + right * dy, y + ahead * dy - right * dx]);
    }
    next -= length;
  }
  return strokes;
}

function barsAcross(points: Points, lengthM: number): Points[] {
  const bars: Points[] = [];
  for (let i = 0; i < points.length; i += 2) {
    const [before, after] = [Math.max(0, i - 2), Math.min(points.length - 2, i + 2)];
    const [dx, dy] = [points[after] - points[before], points[after + 1] - points[before + 1]];
    const share = lengthM / 2 / (Math.hypot(dx, dy) || 1);
    const [x, y] = [points[i], points[i + 1]];
    bars.push([x - dy * share, y + dx * share, x + dy * share, y - dx * share]);
  }
  return bars;
}
