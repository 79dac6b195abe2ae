import Flatbush from 'flatbush';
import type { Box, Points } from '../../format/features.ts';
import { boxOf, distanceToLine, grownBox, insideRings } from '../../format/plane.ts';
import type { Measure, Pen } from '../../map/pen.ts';
import { groupOfCode, type SymbolGroup } from '../../map/symbol-groups.ts';
import { shownObjects, type ClubMap, type ClubObject, type ClubSymbol } from '../club-map.ts';
import { flatten, paperBox } from '../paths.ts';
import { NO_COLOUR } from '../styles.ts';
import { markLine } from './mark-line.ts';
import { markPattern, type View } from './mark-pattern.ts';
import { markText, setText, textRings, type SetText } from './mark-text.ts';
import { colourOf, cubicOf, Marks, reachOf, turnedPose } from './marks.ts';

/** All that drawing needs of a map. */
export type Drawable = Pick<ClubMap, 'colours' | 'symbols' | 'objects'>;

const EDGE_TOLERANCE_MM = 0.004;
/** A smaller area would grow too much by it. */
const SEAMED_PIXELS = 24;

/** Draws a club's map as its mapper did, with a pen that works in millimetres on paper, y up. */
export class ClubDrawing {
  /** The paper that the ink takes. */
  readonly box: Box;
  private readonly objects: ClubObject[];
  private readonly paints: string[];
  private readonly reaches: number[];
  private readonly index: Flatbush;
  /** These are worked out when an object first comes into view. */
  private readonly marks = new Map<ClubObject, Marks>();
  private readonly outlines = new Map<ClubObject, Points[]>();

  constructor(
    readonly map: Drawable,
    private readonly measure: Measure,
  ) {
    this.objects = shownObjects(map);
    this.reaches = map.symbols.map(symbolReach);
    this.paints = map.colours.map(({ rgb, opacity }) =>
      opacity >= 1
        ? rgb
        : rgb +
          Math.round(255 * Math.max(0, opacity))
            .toString(16)
            .padStart(2, '0'),
    );
    this.index = new Flatbush(this.objects.length);
    for (const object of this.objects) {
      const own = this.textOf(object)
        ? boxOf([...object.paths[0].points, ...this.outlineOf(object).flat()])
        : paperBox([object]);
      // A mitered corner reaches beyond the line's width.
      const { west, south, east, north } = grownBox(
        own,
        this.reaches[object.symbol] * (object.paths[0].flags.length > 1 ? 2 : 1),
      );
      this.index.add(west, south, east, north);
    }
    this.index.finish();
    const { minX, minY, maxX, maxY } = this.index;
    this.box = { west: minX, south: minY, east: maxX, north: maxY };
  }

  /** Ink may fall outside the view's box. The paper itself is not drawn. */
  draw(pen: Pen, view: View, only?: SymbolGroup[]): void {
    const all = new Marks();
    for (const object of this.objectsIn(view.box, only)) {
      all.include(this.marksOf(object));
      for (const { colour, patterns } of this.map.symbols[object.symbol].areas) {
        if (view.pixelMm > 0 && this.map.colours[colour]?.opacity >= 1) markSeam(all, colour, object, view);
        for (const pattern of patterns) markPattern(all, pattern, object, this.outlineOf(object), view);
      }
    }
    all.print(pen, (colour) => this.paints[colour]);
  }

  /** The nearest point, line or text within reach that no area hides, or else the topmost area. */
  objectAt(x: number, y: number, reachMm: number, only?: SymbolGroup[]): ClubObject | undefined {
    const near = this.objectsIn(grownBox({ west: x, south: y, east: x, north: y }, reachMm), only);
    const symbolOf = (object: ClubObject) => this.map.symbols[object.symbol];
    const areas = near.filter(
      (each) => symbolOf(each).kind === 'area' && insideRings(this.outlineOf(each), x, y),
    );
    const cover = topOf(areas.flatMap((each) => symbolOf(each).areas.map(({ colour }) => colour)));
    let found: ClubObject | undefined;
    for (const object of near) {
      const symbol = symbolOf(object);
      if (symbol.kind === 'area' || topOf(coloursOf(symbol)) > cover) continue;
      const gap = this.gapTo(object, x, y);
      if (gap <= reachMm) [found, reachMm] = [object, gap];
    }
    const ranked = areas.map((area) => ({ area, top: topOf(coloursOf({ ...symbolOf(area), lines: [] })) }));
    return found ?? ranked.sort((a, b) => a.top - b.top)[0]?.area;
  }

  private gapTo(object: ClubObject, x: number, y: number): number {
    const outline = this.outlineOf(object);
    if (object.text) return outline.some((ring) => insideRings([ring], x, y)) ? 0 : Infinity;
    const gapToLine = (line: Points) =>
      line.length > 2 ? distanceToLine(line, x, y) : Math.hypot(line[0] - x, line[1] - y);
    return (
      outline.reduce((least, line) => Math.min(least, gapToLine(line)), Infinity) -
      this.reaches[object.symbol]
    );
  }

  private objectsIn({ west, south, east, north }: Box, only: SymbolGroup[] | undefined): ClubObject[] {
    const isDrawn = this.map.symbols.map(
      ({ code }) => !only || only.some((group) => group === groupOfCode(code)),
    );
    const found = this.index.search(west, south, east, north, (i) => isDrawn[this.objects[i].symbol]);
    return found.sort((a, b) => a - b).map((i) => this.objects[i]);
  }

  private textOf(object: ClubObject): SetText | undefined {
    const style = this.map.symbols[object.symbol].text;
    return object.text && style && style.size > 0
      ? setText(object, object.text, style, this.measure)
      : undefined;
  }

  private outlineOf(object: ClubObject): Points[] {
    if (!this.outlines.has(object)) {
      const text = this.textOf(object);
      this.outlines.set(object, text ? textRings(text) : flatten(object, EDGE_TOLERANCE_MM));
    }
    return this.outlines.get(object)!;
  }

  private marksOf(object: ClubObject): Marks {
    if (this.marks.has(object)) return this.marks.get(object)!;
    const marks = new Marks();
    const { figure, lines, areas } = this.map.symbols[object.symbol];
    const { paths, rotation } = object;
    const [x, y] = paths[0].points;
    const text = this.textOf(object);
    if (text) markText(marks, text);
    if (figure) marks.figures(figure.elements, [turnedPose(x, y, figure.turns ? rotation : 0)]);
    for (const { colour } of areas) marks.fill(colour, paths.map(cubicOf), 'cubic');
    for (const style of lines) for (const path of paths) markLine(marks, style, path);
    this.marks.set(object, marks);
    return marks;
  }
}

/** Where two areas share an edge, each only partly covers its pixels, and the paper would show as a hairline. */
function markSeam(marks: Marks, colour: number, object: ClubObject, { pixelMm }: View): void {
  const { west, south, east, north } = boxOf(object.paths[0].points);
  if (Math.min(east - west, north - south) < SEAMED_PIXELS * pixelMm) return;
  marks.stroke(
    { colour, width: 0.8 * pixelMm, cap: 'flat', join: 'bevel' },
    object.paths.map(cubicOf),
    'cubic',
  );
}

/** How far its ink reaches from an object's path. */
function symbolReach({ figure, lines, text }: ClubSymbol): number {
  const reaches = lines.flatMap(({ strokes, ornaments, start, end, corner }) => [
    ...strokes.map(({ offset, width }) => Math.abs(offset) + width / 2),
    ...[start, end, corner, ...ornaments.map((each) => each.figure)].map(reachOf),
  ]);
  const frame = text?.frame ? text.frame.width + Math.hypot(text.frame.x, text.frame.y) : 0;
  return Math.max(reachOf(figure), frame, ...reaches);
}

function coloursOf({ figure, lines, areas, text }: ClubSymbol): number[] {
  const patterns = areas.flatMap((area) => area.patterns);
  const figures = [
    figure,
    ...patterns.map(({ dots }) => dots?.figure),
    ...lines.flatMap(({ ornaments }) => ornaments.map((each) => each.figure)),
  ];
  const inked = [
    text,
    ...areas,
    ...patterns.map(({ hatch }) => hatch),
    ...lines.flatMap(({ strokes }) => strokes),
  ];
  return [
    ...inked.map((each) => each?.colour ?? NO_COLOUR),
    ...figures.flatMap((each) => each?.elements.map(colourOf) ?? []),
  ];
}

/** The one that prints on top. */
function topOf(colours: number[]): number {
  return colours.reduce(
    (top, colour) => (colour === NO_COLOUR ? top : Math.min(top, colour)),
    Number.MAX_SAFE_INTEGER,
  );
}
