/** OpenOrienteering Mapper's XML, as written since version 0.5. An .xmap differs from an .omap only in spelling. */
import { InputError } from '../../../kit/input-error.ts';
import { parseXml, type Element } from '../../format/xml.ts';
import type { ClubMap, ClubObject, ClubSymbol, Grid } from '../club-map.ts';
import { ColourTable, hexColour, inkColour } from '../colours.ts';
import { readObject } from './objects.ts';
import { readArea, readFigure, readLine, readText, type ColourIn } from './styles.ts';
import { child, children, isSet, numberIn } from './tags.ts';

/** Prints in every ink, and is not in the table. */
const REGISTRATION_BLACK = -900;

/** An object whose symbol is not in the file gets the index -1. */
export function readMapper(bytes: Uint8Array, label: string, mostBytes: number): ClubMap {
  const objects: ClubObject[] = [];
  const parts: string[] = [];
  const take = (tag: Element, open: Element[]) => {
    const isPast = open.some(({ name }) => name === 'undo' || name === 'redo');
    if (isPast) return true;
    const parent = open.at(-1)!.name;
    if (tag.name === 'object' && parent === 'objects') objects.push(readObject(tag, parts.length));
    else if (tag.name === 'part' && parent === 'parts') parts.push(tag.attributes.name ?? '');
    // Mapper wraps what old versions must skip in a barrier, which means nothing else.
    else if (tag.name === 'barrier') open.at(-1)!.children.push(...tag.children);
    else return false;
    return true;
  };
  const root = parseXml(bytes, label, {
    roots: ['map'],
    kind: 'a Mapper map',
    mostBytes,
    take,
    mayLoseLetters: true,
  });
  const georeferencing = child(root, 'georeferencing');
  const scale = numberIn(georeferencing, 'scale');
  const set = child(root, 'symbols');
  if (!set) throw new InputError(`${label} has no symbols, so it is not a Mapper map.`);

  const table = readColours(child(root, 'colors'));
  const colourIn: ColourIn = (tag, name) => {
    const number = numberIn(tag, name, -1);
    if (number !== REGISTRATION_BLACK) return table.find(number);
    const black = table.colours.findIndex(({ rgb }) => rgb === '#000000');
    if (black < 0) table.add(number, inkColour('Registration black', [1, 1, 1, 1]));
    return black < 0 ? table.find(number) : black;
  };
  const tags = children(set, 'symbol');
  const indices = new Map(tags.map((tag, index) => [numberIn(tag, 'id', index), index]));
  const symbols = tags.map((tag) => readSymbol(tag, (id) => tags[indices.get(id) ?? -1], colourIn));
  for (const object of objects) object.symbol = indices.get(object.symbol) ?? -1;
  return {
    program: 'mapper',
    version: numberIn(root, 'version'),
    scale,
    grid: readGrid(georeferencing, scale),
    colours: table.colours,
    symbolSet: set.attributes.id,
    symbols,
    parts,
    objects,
    remarks: child(root, 'notes')?.raw.trim() ?? '',
    notes: table.notes(),
  };
}

function readColours(list: Element | undefined): ColourTable {
  const tags = children(list, 'color').map((tag, index) => ({
    tag,
    number: numberIn(tag, 'priority', index),
  }));
  const spotOf = (tag: Element | undefined) => child(child(tag, 'spotcolors'), 'namedcolor')?.raw.trim();
  const names = new Map(tags.map(({ tag, number }) => [number, spotOf(tag)]));
  const table = new ColourTable();
  for (const { tag, number } of tags.sort((a, b) => a.number - b.number)) {
    const mixed = children(child(tag, 'spotcolors'), 'component').map(
      (part) => [names.get(numberIn(part, 'spotcolor')), numberIn(part, 'factor')] as const,
    );
    const spots = Object.fromEntries([[spotOf(tag), 1], ...mixed].filter(([name]) => name)) as Record<
      string,
      number
    >;
    const cmyk = ['c', 'm', 'y', 'k'].map((ink) => numberIn(tag, ink));
    const colour = inkColour(tag.attributes.name ?? '', cmyk, {
      spots,
      opacity: numberIn(tag, 'opacity', 1),
    });
    const rgb = child(tag, 'rgb');
    if (rgb?.attributes.r) colour.rgb = hexColour(['r', 'g', 'b'].map((channel) => numberIn(rgb, channel)));
    table.add(number, colour);
  }
  return table;
}

function readSymbol(tag: Element, byId: (id: number) => Element | undefined, colourIn: ColourIn): ClubSymbol {
  // A set visits what is added to it on the way, and only once, however the parts refer to each other.
  const parts = new Set([tag]);
  for (const each of parts) {
    for (const part of children(child(each, 'combined_symbol'), 'part')) {
      const symbol = child(part, 'symbol') ?? byId(numberIn(part, 'symbol', -1));
      if (symbol) parts.add(symbol);
    }
  }
  const all = (name: string) => [...parts].flatMap((part) => children(part, name));
  const [point, text] = [child(tag, 'point_symbol'), child(tag, 'text_symbol')];
  const areas = all('area_symbol').map((area) => readArea(area, colourIn));
  return {
    code: tag.attributes.code?.trim() ?? '',
    name: tag.attributes.name?.trim() ?? '',
    kind: point ? 'point' : text ? 'text' : areas.length > 0 ? 'area' : 'line',
    isHidden: isSet(tag, 'is_hidden'),
    isHelper: isSet(tag, 'is_helper_symbol'),
    figure: point && readFigure(point, colourIn),
    lines: all('line_symbol').map((line) => readLine(line, colourIn)),
    areas,
    text: text && readText(text, colourIn),
  };
}

function readGrid(tag: Element | undefined, scale: number): Grid | null {
  const projected = child(tag, 'projected_crs');
  const [onPaper, onGrid] = [child(tag, 'ref_point'), child(projected, 'ref_point')];
  const spec = child(projected, 'spec')?.raw.trim() ?? '';
  const epsg = /^(?:\+init=)?epsg:(\d+)(\s+\+no_defs)?$/i.exec(spec)?.[1];
  const crs = epsg ? { epsg: Number(epsg) } : spec ? { definition: spec } : null;
  const angle = (numberIn(tag, 'grivation') * Math.PI) / 180;
  const factor = numberIn(tag, 'grid_scale_factor', 1) || 1;
  const [east, north] = [numberIn(onGrid, 'x'), numberIn(onGrid, 'y')];
  if (!crs && east === 0 && north === 0 && angle === 0) return null;
  const perMm = (factor * scale) / 1000;
  const [x, y] = [numberIn(onPaper, 'x') * perMm, -numberIn(onPaper, 'y') * perMm];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { east: east - (x * cos + y * sin), north: north - (y * cos - x * sin), angle, factor, crs };
}
