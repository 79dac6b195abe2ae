/** What the kit's systems look like inside, as plain data that any renderer can draw. */
import { requireFinite, requireNotNegative, requirePositive } from './sim/arguments.ts';

export type Point = readonly [x: number, y: number];

/** What a shape stands for, which gives it a colour, and a weight in pixels. */
const ROLES = {
  ground: { colour: '#f6efd9', weight: 1 },
  obstacle: { colour: '#66727d', weight: 1 },
  detail: { colour: '#a9b2b8', weight: 0.5 },
  edge: { colour: '#2b3137', weight: 1.5 },
  route: { colour: '#c2258f', weight: 3 },
  start: { colour: '#1d8a4b', weight: 4 },
  goal: { colour: '#d5421f', weight: 4 },
};

export type Role = keyof typeof ROLES;

/** For a renderer of your own. */
export const roleLook = (role: Role): { colour: string; weight: number } => ({ ...ROLES[role] });

type Geometry =
  /** Dots, of one size however large the picture is. */
  | { kind: 'points'; points: readonly Point[] }
  /** Open lines, each through two or more points. */
  | { kind: 'lines'; lines: readonly (readonly Point[])[] }
  /** Closed rings, filled by the even-odd rule, so that a ring inside another is a hole. */
  | { kind: 'polygon'; rings: readonly (readonly Point[])[] }
  /** An outline, with its radius in your own units. */
  | { kind: 'circle'; centre: Point; radius: number }
  | { kind: 'text'; at: Point; text: string };

/** Later shapes lie on top of earlier ones. `colour` is any CSS colour, and replaces the role's. */
export type DebugShape = Geometry & { role: Role; colour?: string };

export interface SvgOptions {
  /** The picture's longer side, in pixels. 800 unless given. */
  size?: number;
  /** Has y grow down the picture, as on a screen. Otherwise it grows upwards, as on a map. */
  yDown?: boolean;
}

const MARGIN_PX = 12;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way at all to hold most control characters, or half a surrogate pair. */
const escaped = (text: string) =>
  text.replace(/[&<>"]|(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (found) => ENTITIES[found] ?? '\uFFFD');

function pointsOf(shape: DebugShape, name: string): readonly Point[] | undefined {
  switch (shape?.kind) {
    case 'points':
      return shape.points;
    case 'lines':
      return shape.lines?.flat();
    case 'polygon':
      return shape.rings?.flat();
    case 'text':
      return [shape.at];
    case 'circle':
      requireNotNegative(`${name}.radius`, shape.radius);
      return [-shape.radius, shape.radius].map((by) => [shape.centre?.[0] + by, shape.centre?.[1] + by]);
    default:
      throw new RangeError(`${name}.kind must be points, lines, polygon, circle or text.`);
  }
}

function boundsOf(shapes: readonly DebugShape[]): number[] {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [index, shape] of shapes.entries()) {
    const name = `shapes[${index}]`;
    for (const point of pointsOf(shape, name) ?? [undefined]) {
      if (typeof point !== 'object' || !point)
        throw new TypeError(`${name} must hold points, each as [x, y].`);
      const [x, y] = [point[0], point[1]];
      requireFinite(`Every x of ${name}`, x);
      requireFinite(`Every y of ${name}`, y);
      [west, east] = [Math.min(west, x), Math.max(east, x)];
      [south, north] = [Math.min(south, y), Math.max(north, y)];
    }
    if (!Object.hasOwn(ROLES, shape.role)) {
      throw new RangeError(`${name}.role must be one of ${Object.keys(ROLES).join(', ')}.`);
    }
  }
  return west <= east ? [west, south, east, north] : [0, 0, 0, 0];
}

/** Draws shapes as an SVG picture that just holds them all. */
export function toSvg(shapes: readonly DebugShape[], { size = 800, yDown = false }: SvgOptions = {}): string {
  if (!Array.isArray(shapes)) throw new TypeError('shapes must be an array.');
  requirePositive('size', size);
  const [west, south, east, north] = boundsOf(shapes);
  const scale = Math.max(1, size - 2 * MARGIN_PX) / (Math.max(east - west, north - south) || 1);
  // Pixels, not the user's units, as viewers draw in single precision and maps lie far from the origin.
  const pixels = (length: number, margin = MARGIN_PX) => Math.round(10 * (margin + length * scale)) / 10;
  const across = ([x]: Point) => pixels(x - west);
  const down = ([, y]: Point) => pixels(yDown ? y - south : north - y);
  const path = (lines: readonly (readonly Point[])[], end: string) =>
    lines
      .filter((line) => line.length > 0)
      .map((line) => `M${line.map((point) => `${across(point)},${down(point)}`).join(' ')}${end}`)
      .join('');

  const draw = (shape: DebugShape) => {
    const { weight } = ROLES[shape.role];
    const colour = escaped(shape.colour ?? ROLES[shape.role].colour);
    const stroke = (width: number) => `stroke="${colour}" stroke-width="${width}"`;
    switch (shape.kind) {
      case 'points': {
        const dots = shape.points.map((point) => [point]);
        return `<path d="${path(dots, 'h0')}" ${stroke(3 + 2 * weight)}/>`;
      }
      case 'lines':
        return `<path d="${path(shape.lines, '')}" ${stroke(weight)}/>`;
      case 'polygon':
        return `<path d="${path(shape.rings, 'Z')}" fill="${colour}"/>`;
      case 'circle':
        return `<circle cx="${across(shape.centre)}" cy="${down(shape.centre)}" r="${pixels(shape.radius, 0)}" ${stroke(weight)}/>`;
      case 'text':
        return `<text x="${across(shape.at)}" y="${down(shape.at)}" dy=".35em" fill="${colour}">${escaped(`${shape.text}`)}</text>`;
    }
  };

  const [width, height] = [east - west, north - south].map((side) => pixels(side, 2 * MARGIN_PX));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ' fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round"',
    ' font-family="sans-serif" font-size="13" text-anchor="middle">',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...shapes.map(draw),
    '</svg>',
  ].join('\n');
}
