/** What a symbol looks like, in the terms that the standards use. */
import type { ClubSymbol, Colour } from '../../../club-map/club-map.ts';
import type { Element, Figure } from '../../../club-map/styles.ts';

export type Ink =
  | 'black'
  | 'grey'
  | 'white'
  | 'brown'
  | 'buff'
  | 'yellow'
  | 'olive'
  | 'green'
  | 'dark-green'
  | 'blue'
  | 'purple';

export interface Look {
  inks: Set<Ink>;
  /** An area's flat colour, and how strongly it is printed, from 0 to 1. */
  fill?: Ink;
  tint: number;
  isPatterned: boolean;
  isDashed: boolean;
  /** Its place in the order of printing: 0 is on top. */
  depth: number;
  /** Of a line's widest stroke, and of the buff between a road's edges, in millimetres. */
  width: number;
  pavedWidth: number;
  /** The side on which a line has tags: 1 for its left, -1 for its right, or 0. */
  tagSide: number;
}

function inkOf({ rgb }: Colour): { ink: Ink; tint: number } {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(rgb.slice(at, at + 2), 16) / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const tint = 1 - least;
  if (most - least < 0.075) return { ink: tint < 0.04 ? 'white' : tint < 0.78 ? 'grey' : 'black', tint };
  if (most < 0.25) return { ink: 'black', tint };
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const hue = (degrees + 360) % 360;
  if (hue < 8 || hue > 255) return { ink: 'purple', tint };
  if (hue > 170) return { ink: 'blue', tint };
  if (hue > 82) return { ink: most < 0.58 ? 'dark-green' : 'green', tint };
  if (hue > 52 && most < 0.88) return { ink: 'olive', tint };
  if (hue > 62) return { ink: 'green', tint };
  // Tints of brown and of yellow are close in hue, but only yellow leaves red at full strength.
  if (hue > 33 && red > 0.965) return { ink: 'yellow', tint };
  return { ink: tint > 0.68 ? 'brown' : 'buff', tint };
}

const colourOf = (element: Element) => (element.kind === 'stroke' ? element.nib.colour : element.colour);
const coloursOf = (figure?: Figure) => figure?.elements.map(colourOf) ?? [];

/** The middle of a figure's points. A tag's lies on its downhill side. */
export function middleOf({ elements }: Figure): [x: number, y: number] {
  const points = elements.flatMap((it) =>
    it.kind === 'dot' ? [it.x, it.y] : it.paths.flatMap((path) => path.points),
  );
  const mean = (axis: number) =>
    points.reduce((sum, value, i) => sum + (i % 2 === axis ? value : 0), 0) / (points.length / 2 || 1);
  return [mean(0), mean(1)];
}

export function lookOf({ figure, lines, areas }: ClubSymbol, colours: Colour[]): Look {
  const isInk = (colour: number) => colours[colour] !== undefined && colours[colour].opacity > 0;
  const strokes = lines
    .flatMap((line) => line.strokes)
    .filter(({ colour, width }) => isInk(colour) && width > 0);
  const tags = lines.flatMap((line) => line.ornaments.map((ornament) => ornament.figure));
  const fills = areas.map(({ colour }) => colour).filter(isInk);
  const patterns = areas
    .flatMap((area) => area.patterns)
    .flatMap(({ hatch, dots }) => [...(hatch ? [hatch.colour] : []), ...coloursOf(dots?.figure)])
    .filter(isInk);
  const corners = lines.map(({ corner }) => corner);
  const all = [
    ...fills,
    ...patterns,
    ...strokes.map(({ colour }) => colour),
    ...[figure, ...tags, ...corners].flatMap(coloursOf).filter(isInk),
  ];
  const inkAt = (colour: number) => inkOf(colours[colour]).ink;
  const flat = fills.find((colour) => inkAt(colour) !== 'white') ?? fills.at(0);
  const fill = flat === undefined ? undefined : inkOf(colours[flat]);
  const widest = (some: typeof strokes) => Math.max(0, ...some.map(({ width }) => width));
  const lean = tags.reduce((sum, tag) => sum + middleOf(tag)[1], 0);
  return {
    inks: new Set(all.map(inkAt)),
    fill: fill?.ink,
    tint: fill?.tint ?? 0,
    isPatterned: patterns.length > 0,
    isDashed: strokes.some(({ dashes }) => dashes && dashes.gap > 0),
    depth: flat ?? all[0] ?? 0,
    width: widest(strokes),
    pavedWidth: widest(strokes.filter(({ colour }) => inkAt(colour) === 'buff')),
    tagSide: Math.abs(lean) > 0.05 ? Math.sign(lean) : 0,
  };
}
