/** Chooses which place names a map has room for, and where. Positions are on the page, whose y runs down. */
import type { Box, Place, PlaceKind } from '../format/features.ts';
import { boxAround, boxesTouch, grownBox } from '../format/plane.ts';
import { ORIENTEERING, OVERVIEW, WALKING, type Detail } from './detail.ts';
import { BLACK, BLUE, tint, WHITE } from './inks.ts';
import type { Lettering, Measure, Pen } from './pen.ts';

interface NameStyle extends Lettering {
  /** It is left out where a symbol millimetre covers more ground than this. */
  mostUnitM: number;
  /** How far a settlement spreads, which its name stands clear of. */
  spreadM?: number;
}

const WATER_INK = { colour: '#04629a', halo: tint(BLUE, 0.2) };
/** In order of precedence. Sizes are in millimetres. */
const NAME_STYLES: Record<PlaceKind, NameStyle> = {
  town: { face: 'bold', size: 3.3, colour: BLACK, mostUnitM: Infinity, spreadM: 200 },
  village: { face: 'bold', size: 2.5, colour: BLACK, mostUnitM: 300, spreadM: 110 },
  peak: { face: 'italic', size: 2.3, colour: '#6b300a', mostUnitM: 170 },
  water: { face: 'italic', size: 2.3, ...WATER_INK, mostUnitM: 170 },
  cape: { face: 'italic', size: 2.2, colour: BLACK, mostUnitM: 130 },
  hamlet: { face: 'plain', size: 2.3, colour: BLACK, mostUnitM: 105, spreadM: 50 },
  locality: { face: 'italic', size: 2.2, colour: '#4a4238', mostUnitM: 105 },
  farm: { face: 'plain', size: 2.05, colour: BLACK, mostUnitM: 45, spreadM: 25 },
};
const PRECEDENCE = Object.keys(NAME_STYLES);
const MOST_LETTERS = 48;
const WIDEST_GAP = 4;
const MARK_RADIUS = 0.5;
const COST_OF_NEXT_SIDE = 0.15;
/** Where a name may stand from its place, as steps right and down, best first. */
// prettier-ignore
const SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [0.7, -0.7], [0.7, 0.7], [-0.7, -0.7], [-0.7, 0.7]];

export interface Name {
  place: Place;
  text: string;
  lettering: Lettering;
  /** The room that it takes. On a page, `south` is the top. */
  box: Box;
  /** The room for a mark on the place itself, where the map is too small to show it otherwise. */
  mark?: Box;
}

/** Something on the land that a name should not hide. */
export interface Obstacle {
  x: number;
  y: number;
  radiusM: number;
  isIcon: boolean;
}

/** A name would sooner cover this many buildings than one icon. */
const ICON_COST = 12;

export interface NamePage {
  toPage(x: number, y: number): [number, number];
  /** The size on the page of a metre, and of a millimetre of lettering. */
  perMetre: number;
  unit: number;
  measure: Measure;
  /** Names stay inside this. */
  frame?: Box;
  obstacles: Obstacle[];
}

/** One line of printable text, however the name was typed. */
export function tidyName(name: string, mostLetters = MOST_LETTERS): string {
  const printable = name.normalize().replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ');
  const letters = Array.from(printable.trim());
  return letters.length > mostLetters ? `${letters.slice(0, mostLetters - 1).join('')}…` : letters.join('');
}

export function placeNames(places: Place[], detail: Detail, page: NamePage): Name[] {
  const { unit, frame } = page;
  const names: Name[] = [];
  const taken: Box[] = [];
  const isFree = (box: Box) =>
    (!frame || holds(frame, box)) && !taken.some((other) => boxesTouch(other, box));
  const ranked = places
    .filter(({ kind }) => detail.unitM <= NAME_STYLES[kind].mostUnitM)
    .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
  // A name that stood by another town would seem to be that one's.
  const rivals = ranked.flatMap((place) => {
    const { spreadM } = NAME_STYLES[place.kind];
    return spreadM
      ? { place, x: place.x, y: place.y, radiusM: spreadM + 1.5 * detail.unitM, isIcon: true }
      : [];
  });
  for (const place of ranked) {
    const spot = boxAround(...page.toPage(place.x, place.y), MARK_RADIUS * unit);
    const text = tidyName(place.name);
    if (!text || (frame && !holds(frame, spot))) continue;
    const { face, size, colour, halo = WHITE } = NAME_STYLES[place.kind];
    const lettering: Lettering = { face, size: size * unit, colour, align: 'center', halo };
    const width = page.measure(text, lettering);
    const reachM = (width + (WIDEST_GAP + 4) * unit) / page.perMetre;
    const isNear = ({ x, y }: Obstacle) => Math.abs(x - place.x) < reachM && Math.abs(y - place.y) < reachM;
    const near = page.obstacles.filter(isNear);
    const mark = needsMark(place, detail, near) ? spot : undefined;
    near.push(...rivals.filter((rival) => rival.place !== place && isNear(rival)));
    const box = clearest(choices(place, width, lettering.size, detail, page).filter(isFree), near, page);
    if (!box || (mark && names.some((name) => boxesTouch(name.box, mark)))) continue;
    names.push({ place, text, lettering, box, mark });
    taken.push(grownBox(box, unit * (detail.step <= WALKING ? 0.5 : 1)), spot);
  }
  return names;
}

/** A summit is plain from close contours, and a settlement from its buildings; an icon does for either. */
function needsMark(place: Place, { step, unitM }: Detail, near: Obstacle[]): boolean {
  const isLost =
    place.kind === 'peak' ? step !== ORIENTEERING : step === OVERVIEW && NAME_STYLES[place.kind].spreadM;
  const isOnIt = ({ x, y, radiusM, isIcon }: Obstacle) =>
    isIcon &&
    Math.hypot(x - place.x, y - place.y) < (place.kind === 'peak' ? radiusM + unitM / 2 : radiusM / 2);
  return Boolean(isLost) && !near.some(isOnIt);
}

/** The boxes that a name could take, best first. The smaller the map, the closer it must keep to its place. */
function choices(
  place: Place,
  width: number,
  height: number,
  { step, unitM }: Detail,
  page: NamePage,
): Box[] {
  const [atX, atY] = page.toPage(place.x, place.y);
  const gap = Math.min(WIDEST_GAP, 0.8 + (NAME_STYLES[place.kind].spreadM ?? 0) / unitM);
  const gaps = step <= WALKING ? [gap, gap + 1.5, gap + 3] : [gap, gap + 0.8];
  const sides = place.kind === 'water' || place.kind === 'locality' ? [[0, 0], ...SIDES] : SIDES;
  return gaps.flatMap((away) =>
    sides.map(([right, down]) => {
      const x = atX + right * away * page.unit + (Math.sign(right) * width) / 2;
      const y = atY + down * away * page.unit + (Math.sign(down) * height) / 2;
      return { west: x - width / 2, east: x + width / 2, south: y - height / 2, north: y + height / 2 };
    }),
  );
}

/** The box that hides least, where an earlier one may hide a little more. */
function clearest(boxes: Box[], obstacles: Obstacle[], page: NamePage): Box | undefined {
  const costs = boxes.map((_, order) => order * COST_OF_NEXT_SIDE);
  for (const { x, y, radiusM, isIcon } of obstacles) {
    const under = boxAround(...page.toPage(x, y), radiusM * page.perMetre);
    for (let i = 0; i < boxes.length; i++)
      if (boxesTouch(boxes[i], under)) costs[i] += isIcon ? ICON_COST : 1;
  }
  return boxes[costs.indexOf(Math.min(...costs))];
}

const holds = (outer: Box, inner: Box) =>
  inner.west >= outer.west &&
  inner.east <= outer.east &&
  inner.south >= outer.south &&
  inner.north <= outer.north;

export function drawName(pen: Pen, { place, text, lettering, box, mark }: Name): void {
  pen.text(text, (box.west + box.east) / 2, box.north - 0.24 * lettering.size, lettering);
  if (!mark) return;
  const { west, south, east, north } = mark;
  const [x, y, width] = [(west + east) / 2, (south + north) / 2, east - west];
  if (place.kind === 'peak') return pen.fill([[x, south, east, north, west, north]], lettering.colour);
  const dot = [[x - width / 100, y, x + width / 100, y]];
  pen.stroke(dot, { colour: BLACK, width: 1.2 * width, round: true });
  pen.stroke(dot, { colour: WHITE, width: 0.7 * width, round: true });
}
