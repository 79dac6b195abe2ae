import type { Element as Tag } from '../../format/xml.ts';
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
  type Rhythm,
  type TextStyle,
} from '../styles.ts';
import { pathsOf } from './objects.ts';
import { child, children, isSet, lengthIn, numberIn } from './tags.ts';

/** The index of the colour that an attribute names. */
export type ColourIn = (tag: Tag | undefined, name: string) => number;

const CAPS = ['flat', 'round', 'square'] as const;
const POINTED_CAP = 3;
const JOINS = ['bevel', 'miter', 'round'] as const;
const PLACES = ['piece', 'dash', 'gap'] as const;
const EDGES = ['cut', 'all', 'middle', 'any'] as const;
const HATCH_PATTERN = 1;
const [LINE_FRAME, SHADOW_FRAME] = [1, 2];
/** Mapper counts in a font's own line spacing, which is about this many ems. */
const FONT_LEADING = 1.15;

export function readFigure(point: Tag, colourIn: ColourIn): Figure {
  const elements = children(point, 'element').flatMap((element): Element[] => {
    const [symbol, object] = [child(element, 'symbol'), child(element, 'object')];
    const paths = object ? pathsOf(object) : [];
    const [dot, line, area] = ['point', 'line', 'area'].map((kind) => child(symbol, `${kind}_symbol`));
    if (paths.length === 0) return [];
    if (dot) return dotAndRing(dot, paths[0].points, colourIn);
    if (line) return [{ kind: 'stroke', nib: nibOf(line, colourIn), paths }];
    return area ? [{ kind: 'fill', colour: colourIn(area, 'inner_color'), paths: paths.map(close) }] : [];
  });
  return {
    elements: [...dotAndRing(point, [0, 0], colourIn), ...elements],
    turns: isSet(point, 'rotatable'),
  };
}

function dotAndRing(point: Tag, [x, y]: number[], colourIn: ColourIn): Element[] {
  const [radius, width] = [lengthIn(point, 'inner_radius'), lengthIn(point, 'outer_width')];
  const [inner, outer] = [colourIn(point, 'inner_color'), colourIn(point, 'outer_color')];
  const elements: Element[] = [];
  if (inner !== NO_COLOUR && radius > 0) elements.push({ kind: 'dot', colour: inner, x, y, radius });
  if (outer !== NO_COLOUR && width > 0) {
    const nib: Nib = { colour: outer, width, cap: 'flat', join: 'round' };
    elements.push({ kind: 'stroke', nib, paths: [circlePath(x, y, radius + width / 2)] });
  }
  return elements;
}

function figureIn(holder: Tag | undefined, colourIn: ColourIn): Figure | undefined {
  const point = child(child(holder, 'symbol'), 'point_symbol');
  const figure = point && readFigure(point, colourIn);
  return figure?.elements.length ? figure : undefined;
}

function nibOf(line: Tag, colourIn: ColourIn): Nib {
  return {
    colour: colourIn(line, 'color'),
    width: lengthIn(line, 'line_width'),
    cap: CAPS[numberIn(line, 'cap_style')] ?? 'flat',
    join: JOINS[numberIn(line, 'join_style')] ?? 'miter',
  };
}

export function readLine(line: Tag, colourIn: ColourIn): LineStyle {
  const isPointed = numberIn(line, 'cap_style') === POINTED_CAP;
  const oldOffset = isPointed ? numberIn(line, 'pointed_cap_length') : 0;
  const offsets: [number, number] = [
    numberIn(line, 'start_offset', oldOffset) / 1000,
    numberIn(line, 'end_offset', oldOffset) / 1000,
  ];
  const dashes = dashesOf(line);
  const main: LineStroke = {
    ...nibOf(line, colourIn),
    offset: 0,
    dashes,
    taper: isPointed ? offsets : undefined,
  };
  const borders = children(child(line, 'borders'), 'border');
  const sides = (borders.length > 0 ? [borders[0], borders[1] ?? borders[0]] : []).map(
    (border, side): LineStroke => ({
      colour: colourIn(border, 'color'),
      width: lengthIn(border, 'width'),
      cap: 'flat',
      join: main.join === 'round' ? 'round' : 'miter',
      offset: (side === 0 ? 1 : -1) * (main.width / 2 + lengthIn(border, 'shift')),
      dashes: dashesOf(border) ?? dashes,
    }),
  );
  const [start, mid, end, corner] = ['start', 'mid', 'end', 'dash'].map((place) =>
    figureIn(child(line, `${place}_symbol`), colourIn),
  );
  return {
    strokes: [main, ...sides],
    ornaments: mid ? ornamentsOf(line, mid, dashes) : [],
    trim: isPointed ? [0, 0] : offsets,
    start,
    end,
    corner,
    hasCornersAtEnds: !isSet(line, 'suppress_dash_symbol_at_ends'),
  };
}

function dashesOf(line: Tag): Rhythm | undefined {
  if (!isSet(line, 'dashed')) return undefined;
  const pieces = Math.max(1, numberIn(line, 'dashes_in_group'));
  const innerGap = pieces > 1 ? lengthIn(line, 'in_group_break_length') : 0;
  const length = pieces * (lengthIn(line, 'dash_length') + innerGap) - innerGap;
  const ends = isSet(line, 'half_outer_dashes') ? { endLength: length / 2 } : { endInnerGap: innerGap };
  return evenRhythm(length, lengthIn(line, 'break_length'), { pieces, innerGap, ...ends });
}

function ornamentsOf(line: Tag, figure: Figure, dashes: Rhythm | undefined): Ornament[] {
  const [count, spacing] = [numberIn(line, 'mid_symbols_per_spot', 1), lengthIn(line, 'mid_symbol_distance')];
  if (dashes) {
    const on = PLACES[numberIn(line, 'mid_symbol_placement')];
    return on ? [{ figure, rhythm: dashes, on, count, spacing }] : [];
  }
  const endLength = lengthIn(line, 'end_length');
  const rhythm = evenRhythm(lengthIn(line, 'segment_length'), (count - 1) * spacing, {
    endLength,
    jointLength: endLength,
    leastGaps: isSet(line, 'show_at_least_one_symbol') ? (endLength > 0 ? 1 : 2) : 0,
  });
  return [{ figure, rhythm, on: 'gap', count, spacing }];
}

export function readArea(area: Tag, colourIn: ColourIn): AreaStyle {
  const patterns = children(area, 'pattern').flatMap((tag): Pattern[] => {
    const rows = {
      angle: 0 - numberIn(tag, 'angle'),
      spacing: lengthIn(tag, 'line_spacing'),
      offset: 0 - lengthIn(tag, 'line_offset'),
      turns: isSet(tag, 'rotatable'),
    };
    if (numberIn(tag, 'type') === HATCH_PATTERN) {
      return [{ ...rows, hatch: { colour: colourIn(tag, 'color'), width: lengthIn(tag, 'line_width') } }];
    }
    const figure = figureIn(tag, colourIn);
    const [step, shift] = [lengthIn(tag, 'point_distance'), lengthIn(tag, 'offset_along_line')];
    const edge = EDGES[numberIn(tag, 'no_clipping')] ?? 'cut';
    return figure ? [{ ...rows, dots: { figure, step, shift, edge } }] : [];
  });
  return { colour: colourIn(area, 'inner_color'), patterns };
}

export function readText(symbol: Tag, colourIn: ColourIn): TextStyle {
  const [font, text, framing] = ['font', 'text', 'framing'].map((name) => child(symbol, name));
  const size = lengthIn(font, 'size');
  const style: TextStyle = {
    colour: colourIn(text, 'color'),
    family: font?.attributes.family ?? '',
    size,
    isBold: isSet(font, 'bold'),
    isItalic: isSet(font, 'italic'),
    leading: FONT_LEADING * size * numberIn(text, 'line_spacing', 1) + lengthIn(text, 'paragraph_spacing'),
    letterSpacing: numberIn(text, 'character_spacing'),
  };
  const [mode, colour] = [numberIn(framing, 'mode'), colourIn(framing, 'color')];
  if (mode === LINE_FRAME) style.frame = { colour, width: lengthIn(framing, 'line_half_width'), x: 0, y: 0 };
  if (mode === SHADOW_FRAME) {
    const [x, y] = [lengthIn(framing, 'shadow_x_offset'), 0 - lengthIn(framing, 'shadow_y_offset')];
    style.frame = { colour, width: 0, x, y };
  }
  return style;
}
