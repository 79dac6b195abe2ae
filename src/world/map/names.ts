/** Chooses which place names a map has room for, and where. Positions are on the page, whose y runs down. */
import type { Box, Place, PlaceKind } from '../format/features.ts';
import { boxAround, boxesTouch, grownBox } from '../format/plane.ts';
import { ORIENTEERING, type Detail } from './detail.ts';
import { BLACK, BLUE, tint, WHITE } from './inks.ts';
import type { Lettering, Measure, Pen } from './pen.ts';

interface NameStyle extends Lettering {
  /** It is left out where a symbol millimetre covers more ground than this. */
  mostUnitM: number;
  /** How far, in metres, the place itself spreads. Its name stands clear of that where the map is small. */
  spreadM: number;
}

/** In order of precedence. Sizes are in symbol millimetres. */
const NAME_STYLES: Record<PlaceKind, NameStyle> = {
  town: { face: 'bold', size: 3.6, colour: BLACK, mostUnitM: Infinity, spreadM: 220 },
  village: { face: 'bold', size: 2.7, colour: BLACK, mostUnitM: 450, spreadM: 110 },
  peak: { face: 'italic', size: 2.4, colour: '#6b300a', mostUnitM: 300, spreadM: 0 },
  water: { face: 'italic', size: 2.5, colour: '#04629a', mostUnitM: 300, spreadM: 0 },
  cape: { face: 'italic', size: 2.3, colour: BLACK, mostUnitM: 300, spreadM: 0 },
  hamlet: { face: 'plain', size: 2.3, colour: BLACK, mostUnitM: 220, spreadM: 50 },
  locality: { face: 'italic', size: 2.2, colour: '#4a4238', mostUnitM: 110, spreadM: 0 },
  farm: { face: 'plain', size: 2, colour: BLACK, mostUnitM: 50, spreadM: 25 },
};
const PRECEDENCE = Object.keys(NAME_STYLES);
const MOST_LETTERS = 48;
const WIDEST_GAP = 4;
const COST_OF_NEXT_SIDE = 0.15;
/** Where a name may stand from its place, best first. */
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0.8, -0.8],
  [0.8, 0.8],
  [-0.8, -0.8],
  [-0.8, 0.8],
];

export interface Name {
  place: Place;
  text: string;
  lettering: Lettering;
  /** The room that it takes. On a page, `south` is the top. */
  box: Box;
  /** Where to mark a summit that neither close contours nor an icon show. */
  summit?: [number, number];
}

/** Something on the land that a name should not hide. */
export interface Obstacle {
  x: number;
  y: number;
  radiusM: number;
  weight: number;
}

export interface NamePage {
  toPage(x: number, y: number): [number, number];
  /** The size on the page of a metre, and of a millimetre of lettering. */
  perMetre: number;
  unit: number;
  measure: Measure;
  /** Names stay inside this. */
  frame?: Box;
  /** Names cover as little of these as they can. */
  obstacles: Obstacle[];
}

/** One line of printable text, however the name was typed. */
export function tidyName(name: string, mostLetters = MOST_LETTERS): string {
  const letters = Array.from(
    name
      .normalize()
      .replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ')
      .trim(),
  );
  return letters.length > mostLetters ? `${letters.slice(0, mostLetters - 1).join('')}…` : letters.join('');
}

export function placeNames(places: Place[], detail: Detail, page: NamePage): Name[] {
  const { unit, frame } = page;
  const names: Name[] = [];
  const ranked = places
    .filter(({ kind }) => detail.unitM <= NAME_STYLES[kind].mostUnitM)
    .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
  for (const place of ranked) {
    const at = page.toPage(place.x, place.y);
    const text = tidyName(place.name);
    if (!text || (frame && !holds(frame, { west: at[0], east: at[0], south: at[1], north: at[1] }))) continue;
    const { face, size, colour, spreadM } = NAME_STYLES[place.kind];
    // Symbols are enlarged on an orienteering map, where names matter least.
    const height = size * unit * (detail.step === ORIENTEERING ? 0.85 : 1);
    const halo = place.kind === 'water' ? tint(BLUE, 0.2) : WHITE;
    const lettering: Lettering = { face, size: height, colour, align: 'center', halo };
    const width = page.measure(text, lettering);
    const gap = unit * Math.min(WIDEST_GAP, 0.7 + spreadM / detail.unitM);
    const sides = place.kind === 'water' || place.kind === 'locality' ? [[0, 0], ...SIDES] : SIDES;
    const free = [gap, gap + 1.5 * unit, gap + 3 * unit]
      .flatMap((away) =>
        sides.map(([right, down]) => {
          const x = at[0] + right * away + (Math.sign(right) * width) / 2;
          const y = at[1] + down * away + (Math.sign(down) * height) / 2;
          return { west: x - width / 2, east: x + width / 2, south: y - height / 2, north: y + height / 2 };
        }),
      )
      .filter((box) => !frame || holds(frame, box))
      .filter((box) => {
        const room = grownBox(box, unit / 2);
        return !names.some((name) => boxesTouch(name.box, room));
      });
    const box = clearest(free, place, (width + gap + 4 * unit) / page.perMetre, page);
    const isOnSummit = ({ x, y, radiusM }: Obstacle) =>
      Math.hypot(x - place.x, y - place.y) < radiusM + detail.unitM / 2;
    const isMarked =
      place.kind === 'peak' && detail.step !== ORIENTEERING && !page.obstacles.some(isOnSummit);
    if (box) names.push({ place, text, lettering, box, summit: isMarked ? at : undefined });
  }
  return names;
}

/** The box that hides least, where an earlier one may hide a little more. */
function clearest(boxes: Box[], place: Place, reachM: number, page: NamePage): Box | undefined {
  const costs = boxes.map((_, order) => order * COST_OF_NEXT_SIDE);
  for (const { x, y, radiusM, weight } of page.obstacles) {
    if (Math.abs(x - place.x) > reachM || Math.abs(y - place.y) > reachM) continue;
    const under = boxAround(...page.toPage(x, y), radiusM * page.perMetre);
    for (let i = 0; i < boxes.length; i++) if (boxesTouch(boxes[i], under)) costs[i] += weight;
  }
  return boxes[costs.indexOf(Math.min(...costs))];
}

const holds = (outer: Box, inner: Box) =>
  inner.west >= outer.west &&
  inner.east <= outer.east &&
  inner.south >= outer.south &&
  inner.north <= outer.north;

export function drawName(pen: Pen, { text, lettering, box, summit }: Name): void {
  pen.text(text, (box.west + box.east) / 2, box.north - 0.24 * lettering.size, lettering);
  if (!summit) return;
  const [x, y] = summit;
  const half = 0.2 * lettering.size;
  pen.fill([[x, y - 1.1 * half, x + half, y + 0.6 * half, x - half, y + 0.6 * half]], lettering.colour);
}
