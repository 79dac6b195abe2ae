/** Outer walls, with their windows and doors. All work in a wall's frame. */
import { about, slope, TRIM, type Draft, type Span } from '../draft.ts';
import { FOOTING_M } from './footings.ts';
import { WINDOW_SHAPES, type Finish, type Prism, type WindowShape } from '../shapes.ts';
import { finish, GLASS, indoors, LEAVES, SHADE, TERRACOTTA, type Style } from '../style.ts';

export const WALL_M = 0.3;
export const WIDE_DOOR_M = 2;
/** The share of windows that stand open. The rest have panes that are dark from outside. */
const OPEN_WINDOWS = 0.3;
/** Frames and sills show on both sides of a wall. */
const JOINERY = indoors(0xe4ddcd);
const WINDOW_BOXES = 0.16;
const DOOR_STEPS_M = { run: 1.9, drop: 1.3 };

export interface Wall {
  side: Draft;
  span: number;
  /** How far the inner face starts after the outer one, and ends before it. */
  mitres: Span;
  /** How many windows there are to a storey. */
  bays: number;
}

export interface Facing {
  style: Style;
  finish: Finish;
  lining: Finish;
  windows: WindowShape;
  storey: number;
}

export interface Doorway {
  middle: number;
  width: number;
  height: number;
  /** Has no leaves. */
  bare?: boolean;
}

/** The wall's face over some storeys, with painted windows. On the ground it runs down to meet a slope. */
export function paintedWall(
  { side, span, bays }: Wall,
  facing: Facing,
  [first, last]: Span,
  footing = FOOTING_M,
): void {
  const floor = first * facing.storey;
  const windows = { shape: facing.windows, colour: facing.style.woodwork.colour, floor };
  const painted = bays > 0 ? { grid: [bays, last - first] as Span, windows } : undefined;
  side.face([0, span], 0, [first > 0 ? floor : -footing, last * facing.storey], facing.finish, painted);
}

/** The faces of a piece of wall that are hidden, unless it is the side of a window. */
const JOINTS = ['top', 'bottom', 1, 3] as const;

/** A stretch of wall with no openings, set back by `recess` if a painted face is to cover it. */
export function wallPiece(
  wall: Wall,
  facing: Facing,
  [x0, x1]: Span,
  [bottom, top]: Span,
  { recess = 0, buried = JOINTS }: { recess?: number; buried?: Prism['buried'] } = {},
): void {
  const { side, span, mitres } = wall;
  const start = x0 === 0 ? mitres[0] : Math.max(x0, mitres[0]);
  const end = x1 === span ? span - mitres[1] : Math.min(x1, span - mitres[1]);
  const inner =
    end - start > 0.01 ? [end, WALL_M, start, WALL_M] : [(x0 + x1) / 2, Math.min(WALL_M, x1 - x0)];
  side.prism([x0, recess, x1, recess, ...inner], bottom, top, facing.finish, {
    lining: facing.lining,
    buried,
  });
}

/** One storey of wall, pierced by its windows and perhaps the door. */
export function piercedWall(wall: Wall, facing: Facing, level: number, door?: Doorway): void {
  const { storey } = facing;
  const shape = WINDOW_SHAPES[facing.windows];
  const [floor, ceiling] = [level * storey, (level + 1) * storey];
  const heights: Span = [floor + shape.sill * storey, floor + shape.head * storey];
  const bay = wall.span / wall.bays;
  const windows = Array.from({ length: wall.bays }, (_, i) => about(shape.width * bay, (i + 0.5) * bay));
  const stretch = (from: number, to: number) => {
    const own = windows.filter(([left, right]) => left > from && right < to);
    if (own.length === 0) return wallPiece(wall, facing, [from, to], [floor, ceiling]);
    wallPiece(wall, facing, [from, to], [floor, heights[0]]);
    wallPiece(wall, facing, [from, to], [heights[1], ceiling]);
    const edges = [from, ...own.flat(), to];
    for (let i = 0; i < edges.length; i += 2) {
      const buried = JOINTS.filter((face) => !(face === 3 && i > 0) && !(face === 1 && i < edges.length - 2));
      wallPiece(wall, facing, [edges[i], edges[i + 1]], heights, { buried });
    }
    for (const across of own) dressWindow(wall.side, facing, across, heights);
  };
  if (!door) return stretch(0, wall.span);
  const [left, right] = about(door.width, door.middle);
  stretch(0, left);
  stretch(right, wall.span);
  wallPiece(wall, facing, [left, right], [door.height, ceiling]);
  const lining: Span = [-0.02, WALL_M + 0.03];
  for (const x of [left, right]) wall.side.box(about(0.08, x), lining, [0, door.height], JOINERY, TRIM);
  wall.side.box([left - 0.04, right + 0.04], lining, about(0.08, door.height), JOINERY, TRIM);
}

function dressWindow(side: Draft, { style, windows }: Facing, across: Span, heights: Span): void {
  const [left, right] = across;
  const [sill, head] = heights;
  const [middle, width] = [(left + right) / 2, right - left];
  side.opening('window', middle, width, heights);
  side.box(about(width + 0.24, middle), [-0.09, WALL_M + 0.04], [sill - 0.09, sill + 0.01], JOINERY, TRIM);
  side.box(about(width + 0.16, middle), [-0.03, WALL_M + 0.02], [head - 0.01, head + 0.11], JOINERY, TRIM);
  if (windows === 'shuttered') {
    for (const edge of [left - width / 4, right + width / 4]) {
      side.box(about(width / 2 - 0.02, edge), [-0.05, 0], [sill + 0.02, head - 0.02], style.woodwork, TRIM);
    }
  }
  const number = Math.round(37 * middle + 101 * sill);
  if (windows === 'shuttered' && style.roll('flowers', number) < WINDOW_BOXES) {
    side.box(about(0.9 * width, middle), [-0.26, -0.09], [sill - 0.16, sill], TERRACOTTA, TRIM);
    side.box(about(0.96 * width, middle), [-0.3, -0.05], [sill, sill + 0.1], LEAVES, TRIM);
    side.box(about(0.8 * width, middle), [-0.26, -0.09], [sill + 0.1, sill + 0.17], style.blossom, TRIM);
  }
  if (style.roll('open', number) < OPEN_WINDOWS) return;
  const transom = sill + 0.65 * (head - sill);
  side.face(across, 0.15, heights, GLASS);
  side.beam([middle, 0.15, sill], [middle, 0.15, head], 0.055, JOINERY);
  side.beam([left, 0.15, transom], [right, 0.15, transom], 0.045, JOINERY);
}

/** A door that stands open, with its surround, and steps that go down as far as the ground may fall. */
export function doorway(wall: Draft, style: Style, { middle, width, height, bare }: Doorway): void {
  const side = wall.at(middle, 0);
  if (!side.near) return width > WIDE_DOOR_M ? side.face(about(width), -0.3, [0, height], SHADE) : undefined;
  const leaf = finish(style.woodwork.colour, 'planks');
  for (const hand of bare ? [] : [-1, 1]) {
    const hinge = (hand * width) / 2;
    const leafM = Math.min(width / 2, 1.7);
    side.box(about(leafM, hinge + (hand * leafM) / 2), [-0.08, 0], [0.03, height], leaf, TRIM);
  }
  side.box(about(width + 0.5), [-0.12, 0], [height, height + 0.2], style.ashlar, TRIM);
  if (!side.inside) return side.face(about(width), -0.06, [0, height], SHADE);
  side.opening('door', 0, width, [0, height]);
  const { run, drop } = DOOR_STEPS_M;
  const flight: Span = [-0.5 - run, -0.5];
  side.box(about(width + 0.7), [-0.5, 0], [-FOOTING_M, -0.01], style.ashlar);
  side.box(about(width + 0.7), flight, [-FOOTING_M, slope(flight, -0.19 - drop, -0.19)], style.ashlar, {
    steps: 7,
  });
}
