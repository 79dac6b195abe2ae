/** Each function takes the part of a symbol that follows the fields that all kinds share. */
import type { ColourTable } from '../colours.ts';
import { circlePath, close } from '../paths.ts';
import {
  evenRhythm,
  NO_COLOUR,
  type AreaStyle,
  type Element,
  type Figure,
  type LineStroke,
  type LineStyle,
  type Nib,
  type Ornament,
  type Pattern,
  type TextStyle,
} from '../styles.ts';
import { POINT_BYTES, type OcadRecord } from './record.ts';

const ELEMENTS = { line: 1, area: 2, ring: 3, dot: 4 };
const ELEMENT_BYTES = 16;
const [ROUND, POINTED, MITERED] = [1, 2, 4];
const DOUBLE = { leftDashed: 2, bothDashed: 3, allDashed: 4 };
const [CROSS_HATCH, SHIFTED_ROWS] = [2, 2];
const [SHADOW_FRAME, LINE_FRAME] = [1, 2];
const EDGES = ['cut', 'all', 'middle', 'any'] as const;
export const MM_PER_POINT = 25.4 / 72;

export function nibOf(table: ColourTable, colour: number, width: number, style: number): Nib {
  return {
    colour: width > 0 ? table.find(colour) : NO_COLOUR,
    width,
    cap: style === ROUND ? 'round' : 'flat',
    join: style & ROUND ? 'round' : style & MITERED ? 'miter' : 'bevel',
  };
}

/** `size` counts points, and an element's heading counts as two. */
export function readFigure(
  start: OcadRecord,
  size: number,
  table: ColourTable,
  turns = true,
): Figure | undefined {
  const elements: Element[] = [];
  for (let at = 0; at + ELEMENT_BYTES <= size * POINT_BYTES;) {
    const element = start.from(at);
    const [type, colour, count] = [element.short(0), element.short(4), element.word(10)];
    const [width, diameter] = [element.length(6), element.length(8)];
    const paths = element.paths(ELEMENT_BYTES, count);
    const [x = 0, y = 0] = paths[0]?.points ?? [];
    at += ELEMENT_BYTES + count * POINT_BYTES;
    if (type === ELEMENTS.dot)
      elements.push({ kind: 'dot', colour: table.find(colour), x, y, radius: diameter / 2 });
    if (type === ELEMENTS.area)
      elements.push({ kind: 'fill', colour: table.find(colour), paths: paths.map(close) });
    if (type === ELEMENTS.line)
      elements.push({ kind: 'stroke', nib: nibOf(table, colour, width, element.word(2)), paths });
    if (type === ELEMENTS.ring) {
      // Up to version 8 a ring is measured outside its line, and later through the middle of it.
      const radius = (start.file.version <= 8 ? diameter - width : diameter) / 2;
      elements.push({
        kind: 'stroke',
        nib: nibOf(table, colour, width, MITERED),
        paths: [circlePath(x, y, radius)],
      });
    }
  }
  return elements.length > 0 ? { elements, turns } : undefined;
}

export function readLine(line: OcadRecord, table: ColourTable): LineStyle {
  const style = line.word(4);
  const ends: [number, number] = [line.length(6), line.length(8)];
  const [length, endLength, gap, innerGap, endInnerGap] = [10, 12, 14, 16, 18].map((at) => line.length(at));
  const pieces = innerGap > 0 ? 2 : 1;
  const rhythm = evenRhythm(length, gap, {
    endLength,
    pieces,
    innerGap,
    endInnerGap,
    leastGaps: line.short(20) + 1,
  });
  const main: LineStroke = {
    ...nibOf(table, line.short(0), line.length(2), style),
    offset: 0,
    dashes: gap > 0 || innerGap > 0 ? rhythm : undefined,
    taper: style & POINTED ? ends : undefined,
  };
  const frame = { ...nibOf(table, line.short(58), line.length(60), line.word(62)), offset: 0 };

  let at = 76;
  const [first, second, corner, start, end] = [0, 8, 4, 2, 1].map((switchBit, i) => {
    const [data, size] = [line.from(at), line.word(64 + 2 * i)];
    at += size * POINT_BYTES;
    const isOff = line.file.version >= 11 && switchBit !== 0 && !(line.byte(74) & switchBit);
    return isOff ? undefined : readFigure(data, size, table);
  });
  const [shrinking, least] = [line.word(52), line.short(54) / 100];
  const shrink: Ornament['shrink'] = shrinking ? [shrinking === 2 ? least : 1, least] : undefined;
  const ornaments: Ornament[] = [];
  const [count, spacing] = [Math.max(1, line.short(22)), line.length(24)];
  if (first) ornaments.push({ figure: first, rhythm, on: 'gap', count, spacing, shrink });
  if (second) ornaments.push({ figure: second, rhythm, on: 'dash', count: 1, spacing: 0, shrink });
  const strokes = [main, frame, ...doubleLine(line, table, main.join)];
  return {
    strokes,
    ornaments,
    trim: style & POINTED ? [0, 0] : ends,
    start,
    end,
    corner,
    hasCornersAtEnds: false,
  };
}

function doubleLine(line: OcadRecord, table: ColourTable, join: Nib['join']): LineStroke[] {
  const [mode, flags, inner] = [line.word(26), line.word(28), line.length(36)];
  if (mode === 0) return [];
  const [leftWidth, rightWidth] = [line.length(38), line.length(40)];
  const dashes = evenRhythm(line.length(42), line.length(44));
  const stroke = (colourAt: number, width: number, offset: number, dashedFrom: number): LineStroke => ({
    ...nibOf(table, line.short(colourAt), width, join === 'round' ? ROUND : MITERED),
    cap: 'flat',
    offset,
    dashes: mode >= dashedFrom ? dashes : undefined,
  });
  const hasBackground = line.file.version >= 11 && flags & 2;
  return [
    stroke(30, flags & 1 ? inner : 0, 0, DOUBLE.allDashed),
    stroke(32, leftWidth, (inner + leftWidth) / 2, DOUBLE.leftDashed),
    stroke(34, rightWidth, -(inner + rightWidth) / 2, DOUBLE.bothDashed),
    stroke(46, hasBackground ? inner + leftWidth + rightWidth : 0, 0, Infinity),
  ];
}

export function readArea(area: OcadRecord, table: ColourTable, turns: boolean): AreaStyle {
  const { version } = area.file;
  const patterns: Pattern[] = [];
  const [hatching, width] = [area.word(6), area.length(10)];
  // Up to version 8 a hatch is spaced by the gap between its lines.
  const spacing = area.length(12) + (version <= 8 ? width : 0);
  for (const at of hatching === CROSS_HATCH ? [14, 16] : hatching ? [14] : []) {
    const hatch = { colour: table.find(area.short(8)), width };
    patterns.push({ angle: area.angle(at), spacing, offset: 0, turns, hatch });
  }
  const [mode, sizeAt] = [area.byte(20), version >= 12 ? 34 : 30];
  const figure = mode ? readFigure(area.from(sizeAt + 2), area.word(sizeAt), table) : undefined;
  const [step, height] = [area.length(22), area.length(24)];
  const sets = mode === SHIFTED_ROWS ? 2 : 1;
  for (let set = 0; figure && set < sets; set++) {
    const dots = {
      figure,
      step,
      shift: (set * step) / 2,
      edge: EDGES[version >= 12 ? area.byte(21) & 3 : 0],
    };
    patterns.push({ angle: area.angle(26), spacing: sets * height, offset: set * height, turns, dots });
  }
  const isFilled = version <= 8 ? area.word(2) : area.byte(18);
  return { colour: isFilled ? table.find(area.short(4)) : NO_COLOUR, patterns };
}

export function readText(text: OcadRecord, table: ColourTable, isAlongLine: boolean): TextStyle {
  const size = (text.word(34) / 10) * MM_PER_POINT;
  const style: TextStyle = {
    colour: table.find(text.short(32)),
    family: text.countedText(0),
    size,
    isBold: text.word(36) >= 550,
    isItalic: text.byte(38) !== 0,
    leading: isAlongLine ? size : (size * text.short(46)) / 100 + text.length(48),
    letterSpacing: text.short(40) / 100,
  };
  const frame = text.from(isAlongLine ? 46 : 194);
  const colour = () => table.find(frame.short(34));
  if (frame.byte(0) === LINE_FRAME) style.frame = { colour: colour(), width: frame.length(36), x: 0, y: 0 };
  if (frame.byte(0) === SHADOW_FRAME)
    style.frame = { colour: colour(), width: 0, x: frame.length(42), y: frame.length(44) };
  return style;
}
