/** Small club maps for tests, drawn in metres on the ground. */
import type { ClubMap, ClubObject, ClubSymbol } from '../../club-map/club-map.ts';
import { inkColour } from '../../club-map/colours.ts';
import { coords, type At } from '../../club-map/mapper/mapper.fixture.ts';
import { fromPaper, type Placement } from '../../club-map/placement.ts';
import { evenRhythm, plainLine, type Figure } from '../../club-map/styles.ts';
import type { Points } from '../../format/features.ts';

/** In the order of printing, the top first. */
const INKS = {
  purple: [0.35, 0.85, 0, 0],
  black: [0, 0, 0, 1],
  lightGrey: [0, 0, 0, 0.2],
  grey: [0, 0, 0, 0.6],
  blue: [0.87, 0.18, 0, 0],
  brown: [0, 0.56, 1, 0.18],
  buff: [0, 0.28, 0.5, 0.09],
  olive: [0.38, 0.27, 1, 0],
  darkGreen: [0.76, 0, 0.91, 0.5],
  green: [0.76, 0, 0.91, 0],
  lightGreen: [0.23, 0, 0.27, 0],
  yellow: [0, 0.27, 0.79, 0],
};
type InkName = keyof typeof INKS;
const colourOf = (ink: InkName) => Object.keys(INKS).indexOf(ink);
const nib = (ink: InkName, width = 0.2) =>
  ({ colour: colourOf(ink), width, cap: 'flat', join: 'round' }) as const;
export const pathOf = (points: Points) => ({ points, flags: points.filter((_, i) => i % 2).map(() => 0) });
const tick = (ink: InkName, up: number): Figure => ({
  turns: true,
  elements: [{ kind: 'stroke', nib: nib(ink), paths: [pathOf([0, 0, 0, up])] }],
});
const symbol = (code: string, kind: ClubSymbol['kind'], more: Partial<ClubSymbol>): ClubSymbol => ({
  code,
  name: '',
  kind,
  isHidden: false,
  isHelper: false,
  lines: [],
  areas: [],
  ...more,
});

export const pointSymbol = (code: string, ink: InkName, name = '') =>
  symbol(code, 'point', { name, figure: tick(ink, 0.5) });
export const areaSymbol = (code: string, ink: InkName, name = '') =>
  symbol(code, 'area', { name, areas: [{ colour: colourOf(ink), patterns: [] }] });
export const stripedSymbol = (code: string, ink: InkName) =>
  symbol(code, 'area', {
    areas: [
      {
        colour: -1,
        patterns: [
          { angle: 0, spacing: 1, offset: 0, turns: false, hatch: { colour: colourOf(ink), width: 0.1 } },
        ],
      },
    ],
  });
export function lineSymbol(code: string, ink: InkName, { name = '', hasTags = false } = {}): ClubSymbol {
  const tags = {
    figure: tick(ink, -0.5),
    rhythm: evenRhythm(0.5, 0),
    on: 'gap',
    count: 1,
    spacing: 0,
  } as const;
  return symbol(code, 'line', {
    name,
    lines: [{ ...plainLine([{ ...nib(ink), offset: 0 }]), ornaments: hasTags ? [tags] : [] }],
  });
}
const TEXT = symbol('900', 'text', {
  text: { colour: 1, family: 'Arial', size: 3, isBold: false, isItalic: false, leading: 4, letterSpacing: 0 },
});

/** A symbol, and a path in metres on the ground. */
export type Drawn = [ClubSymbol, Points, Partial<ClubObject>?];

export const written = (words: string, x: number, y: number, as = TEXT, rotation = 0): Drawn => [
  as,
  [x, y],
  { rotation, text: { words, align: 'left', stand: 'baseline' } },
];
export const boxPath = (west: number, south: number, east: number, north: number): Points => [
  west,
  south,
  east,
  south,
  east,
  north,
  west,
  north,
  west,
  south,
];

export function mapOf(drawn: Drawn[], more: Partial<ClubMap> = {}): ClubMap {
  const { scale = 10_000 } = more;
  const symbols = [...new Set(drawn.map(([used]) => used))];
  return {
    program: 'mapper',
    version: 9,
    scale,
    grid: null,
    symbols,
    parts: [],
    remarks: '',
    notes: [],
    colours: Object.entries(INKS).map(([name, cmyk]) => inkColour(name, cmyk)),
    objects: drawn.map(([used, points, extra]) => ({
      symbol: symbols.indexOf(used),
      part: 0,
      rotation: 0,
      paths: [pathOf(points.map((metres) => (1000 * metres) / scale))],
      ...extra,
    })),
    ...more,
  };
}

/** From the metres in which a map was drawn to its land's. */
export const onLand = ({ map, placement }: { map: ClubMap; placement: Placement }, x: number, y: number) =>
  fromPaper(placement)((1000 * x) / map.scale, (1000 * y) / map.scale);

/** As a Mapper file, without patterns or tags. */
export function omapOf({ scale, colours, symbols, objects }: ClubMap): string {
  const line = (colour: number) => `<line_symbol color="${colour}" line_width="200"/>`;
  const bodyOf = ({ figure, lines, areas }: ClubSymbol) => {
    const [element] = figure?.elements ?? [];
    if (element?.kind === 'stroke') {
      const mark = `<symbol type="2">${line(element.nib.colour)}</symbol><object type="1">${coords([
        [0, 0],
        [0, 0.5],
      ])}</object>`;
      return `<point_symbol rotatable="true"><element>${mark}</element></point_symbol>`;
    }
    if (lines.length > 0) return line(lines[0].strokes[0].colour);
    if (areas.length > 0) return `<area_symbol inner_color="${areas[0].colour}"/>`;
    return '<text_symbol><font family="Arial" size="3000"/><text color="1"/></text_symbol>';
  };
  const objectOf = ({ symbol: used, paths, rotation, text }: ClubObject) => {
    const { kind } = symbols[used];
    const points = paths.flatMap(({ points: xy, flags }) =>
      flags.map((_, i): At => [xy[2 * i], xy[2 * i + 1], kind === 'area' && i === flags.length - 1 ? 18 : 0]),
    );
    const type = { point: 0, line: 1, area: 1, text: 4 }[kind];
    return `<object type="${type}" symbol="${used}" rotation="${-rotation}">${coords(points)}${text ? `<text>${text.words}</text>` : ''}</object>`;
  };
  const inks = colours.map(
    ({ name, cmyk: [c, m, y, k] }, i) =>
      `<color priority="${i}" name="${name}" c="${c}" m="${m}" y="${y}" k="${k}"/>`,
  );
  const set = symbols.map(
    (it, id) => `<symbol id="${id}" code="${it.code}" name="${it.name}">${bodyOf(it)}</symbol>`,
  );
  return `<map version="9"><georeferencing scale="${scale}"/><colors>${inks.join('')}</colors><symbols>${set.join('')}</symbols>
<parts><part name="Main"><objects>${objects.map(objectOf).join('\n')}</objects></part></parts></map>`;
}
