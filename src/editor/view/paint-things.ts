/** Draws a level's things and their handles, and notes where each can be taken hold of. */
import type { Pair } from '../../stage/map/viewpoint.ts';
import { ICONS } from '../icons.ts';
import type { Entry, LevelState } from '../level-state.ts';
import type { Line, Spot } from '../plugin.ts';
import { Hits, type Hit } from './hits.ts';
import { ahead, between, CHOSEN, INK, PAPER, type Pen } from './pen.ts';

/** With more than this many pins in view they are drawn small, and have no names. */
const CROWDED = 120;
const MOST_DETAILS = 30;
/** A pin this near to one above it is all but hidden, so its name would mislead. */
const COVERED_PX = 8;
const PIN_REACH_PX = 10;
const TURN_PX = 40;
const RAISE_PX = 46;
const LEAST_GAP_PX = 40;

const colourOf = ({ thing, layer }: Entry) => thing.colour ?? layer.colour;
const isOver = ([ax, ay]: Pair, [bx, by]: Pair) => Math.hypot(ax - bx, ay - by) < COVERED_PX;
const isClosed = ({ form }: Line) => form === 'area' || form === 'loop';

export function paintThings(pen: Pen, state: LevelState, shown: readonly Entry[], hovered?: string): Hits {
  const hits = new Hits();
  const selected = state.selected.value.filter(({ layer }) => !state.hidden.value.has(layer.id));
  const chosen = new Set(selected.map(({ thing }) => thing.id));
  const others = shown.filter(({ thing }) => !chosen.has(thing.id));
  const painter = (entry: Entry) =>
    new ThingPainter(pen, state.locked.value.has(entry.layer.id) ? new Hits() : hits, entry);

  for (const entry of others) painter(entry).lines(entry.thing.id === hovered ? 3.2 : 1.8);
  const pinned = others.flatMap((entry) => {
    const at = entry.thing.at && pen.view.toScreen(entry.thing.at);
    return at && pen.isOnScreen(at) ? { entry, at } : [];
  });
  const details = pinned.filter(({ entry }) => entry.layer.isDetail).length;
  const isDot = ({ layer, thing }: Entry) => layer.isDetail && details > MOST_DETAILS && thing.id !== hovered;
  const whole = pinned.filter(({ entry }) => !isDot(entry));
  const isCrowded = whole.length > CROWDED;
  for (const { entry, at } of pinned) if (isDot(entry)) painter(entry).dot(at);
  for (const { entry, at } of whole)
    painter(entry).pin(at, entry.thing.id === hovered ? 1.15 : isCrowded ? 0.55 : 1);

  for (const entry of selected) {
    if (selected.length === 1) for (const shape of entry.thing.shapes?.() ?? []) pen.shape(shape);
    painter(entry).chosen(selected.length === 1, state.point.value);
  }
  for (const { at } of isCrowded ? [] : whole) pen.keepClear(at, PIN_REACH_PX);
  whole.reverse().forEach(({ entry, at }, i) => {
    const isHovered = entry.thing.id === hovered;
    const isNamed = isHovered || !(isCrowded || whole.slice(0, i).some((above) => isOver(above.at, at)));
    if (isNamed) pen.name(entry.thing.label, at, isHovered);
  });
  return hits;
}

class ThingPainter {
  constructor(
    private readonly pen: Pen,
    private readonly hits: Hits,
    private readonly entry: Entry,
  ) {}

  lines(width: number): void {
    const { pen, hits, entry } = this;
    const { at, radiusM, lines = [] } = entry.thing;
    if (at && radiusM) {
      const ring = pen.ring(at, radiusM);
      pen.fill([ring], colourOf(entry), 0.08);
      pen.line(ring, colourOf(entry), width * 0.8, true);
      hits.addLine({ entry, part: 'line' }, ring);
    }
    for (const line of lines) {
      const colour = line.colour ?? colourOf(entry);
      const points = line.from ? [line.from, ...line.points] : line.points;
      if (line.form === 'dots') {
        for (const pixel of points.flatMap((point) => [pen.view.toScreen(point) ?? [-99, -99]]) as Pair[]) {
          pen.dot(pixel, 2 + 1.5 * width, colour);
          hits.addHandle({ entry, part: 'line' }, pixel, 8);
        }
        continue;
      }
      const pixels = pen.trace(isClosed(line) && points.length > 1 ? [...points, line.points[0]] : points);
      if (line.widthM) pen.ribbon(points, line.widthM, colour);
      if (line.form === 'area') pen.fill([pixels], colour, 0.07 * width);
      pen.line(pixels, colour, width, line.isDashed);
      if (line.hasArrows) pen.arrows(pixels, colour);
      hits.addLine({ entry, part: line.form === 'area' ? 'area' : 'line' }, pixels);
    }
  }

  dot(pixel: Pair): void {
    this.pen.dot(pixel, 3.5, colourOf(this.entry));
    this.hits.addHandle({ entry: this.entry, part: 'pin' }, pixel, 7);
  }

  pin(pixel: Pair, wanted: number): void {
    const { pen, entry } = this;
    const share = wanted * this.pinShare;
    const { at, heading, icon = entry.layer.icon } = entry.thing;
    this.stalk(at!, pixel);
    if (heading !== undefined) {
      const tip = (turn: number, reach: number) => this.beside(at!, heading + turn, reach * share) ?? pixel;
      const nose = [tip(-38, 11), tip(0, 21), tip(38, 11)];
      pen.stroke([nose], PAPER, 2.5);
      pen.fill([nose], colourOf(entry), 1);
    }
    pen.pin(pixel, colourOf(entry), icon, share);
    this.hits.addHandle({ entry, part: 'pin' }, pixel, 14 * wanted);
  }

  chosen(hasHandles: boolean, point?: { line: number; point: number }): void {
    const { pen } = this;
    const { at, label, lines = [], move, staysLevel } = this.entry.thing;
    this.lines(3.2);
    if (hasHandles)
      lines.forEach((line, index) => this.points(line, index, point?.line === index ? point.point : -1));
    const pixel = at && pen.view.toScreen(at);
    if (!pixel || !pen.isOnScreen(pixel, 2000)) return;
    if (hasHandles) this.turning(at, pixel);
    if (hasHandles && move && !staysLevel && !point) this.raising(at, pixel, {});
    pen.dot(pixel, 17 * this.pinShare, CHOSEN, INK);
    this.pin(pixel, 1.05);
    if (hasHandles) pen.words(label, [pixel[0] + 21, pixel[1]], INK, true);
  }

  private get pinShare(): number {
    return this.pen.view.is3d && this.entry.layer.hasModels ? 0.4 : 1;
  }

  private turning(at: Spot, pixel: Pair): void {
    const { pen } = this;
    const { heading, turn, radiusM, resize } = this.entry.thing;
    const edge = resize && radiusM && pen.view.toScreen(ahead(at, 180, radiusM));
    if (edge) this.knob(edge, { part: 'resize' }, ICONS.frame);
    const knob = turn && this.beside(at, heading ?? 0, TURN_PX);
    if (!knob) return;
    pen.line(pen.ring(pen.view.placed(at), TURN_PX * pen.view.metresPerPixelAt(at)), INK, 1);
    pen.line([pixel, knob], INK, 1);
    this.knob(knob, { part: 'turn' }, ICONS.redo);
  }

  private raising(at: Spot, [px, py]: Pair, which: Pick<Hit, 'line' | 'point'>): void {
    if (!this.pen.view.is3d || at.z === undefined) return;
    const top: Pair = [px, py - RAISE_PX - 14];
    this.pen.line([[px, py], top], INK, 1.5);
    this.knob(top, { part: 'raise', ...which }, ICONS.up);
  }

  private points(line: Line, index: number, chosen: number): void {
    const { pen, hits, entry } = this;
    if (!line.move) return;
    const colour = line.colour ?? colourOf(entry);
    const pixels = line.points.map((point) => pen.view.toScreen(point));
    line.points.forEach((point, k) => {
      const before = line.points[k - 1] ?? line.from ?? (isClosed(line) ? line.points.at(-1) : undefined);
      if (!before || !line.insert || line.form === 'dots') return;
      const [middle, end] = [pen.view.toScreen(between(before, point, 0.5)), pixels[k]];
      if (
        !middle ||
        !end ||
        !pen.isOnScreen(middle) ||
        2 * Math.hypot(middle[0] - end[0], middle[1] - end[1]) < LEAST_GAP_PX
      )
        return;
      pen.pin(middle, colour, ICONS.plus, 0.55);
      hits.addHandle({ entry, part: 'gap', line: index, point: k }, middle, 8);
    });
    pixels.forEach((pixel, k) => {
      if (!pixel || !pen.isOnScreen(pixel)) return;
      this.stalk(line.points[k], pixel);
      if (k === chosen && !line.staysLevel) this.raising(line.points[k], pixel, { line: index, point: k });
      pen.dot(pixel, k === chosen ? 8 : 6, k === chosen ? CHOSEN : PAPER, k === chosen ? INK : colour);
      if (line.hasArrows && pixels.length <= 30) pen.words(`${k + 1}`, [pixel[0] + 9, pixel[1] - 9], colour);
      hits.addHandle({ entry, part: 'point', line: index, point: k }, pixel, 10);
    });
  }

  private knob(pixel: Pair, hit: Omit<Hit, 'entry'>, icon: string): void {
    this.pen.pin(pixel, INK, icon, 0.7);
    this.hits.addHandle({ entry: this.entry, ...hit }, pixel, 11);
  }

  /** Shows how high something is, and over what. */
  private stalk({ x, y, z }: Spot, pixel: Pair): void {
    const { pen } = this;
    const foot = pen.view.is3d && z !== undefined && pen.view.toScreen({ x, y });
    if (!foot || Math.abs(foot[1] - pixel[1]) < 6) return;
    pen.stroke([[pixel, foot]], '#fffdf6c0', 1.2);
    pen.dot(foot, 2.5, colourOf(this.entry));
  }

  private beside(at: Spot, heading: number, pixels: number): Pair | undefined {
    const { view } = this.pen;
    return view.toScreen(ahead(view.placed(at), heading, pixels * view.metresPerPixelAt(at)));
  }
}
