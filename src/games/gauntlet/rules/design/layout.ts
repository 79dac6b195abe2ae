/** Where a design's parts are, in cells and in metres, and what hangs from what. */
import { vec, type Vec3 } from '../battle/vector.ts';
import { CELL_M, type Part, type Parts } from '../parts/schema.ts';
import type { Cell, Design, Placement } from './design.ts';

/** A box along a machine's own axes, in metres. */
export interface Box {
  centre: Vec3;
  half: Vec3;
}

/** Cells from `low` up to, but not including, `high`. */
export interface Block {
  low: Cell;
  high: Cell;
}

export interface LaidPart extends Block {
  part: Part;
  turn: number;
  /** The origin of its shapes, in the machine's frame. */
  centre: Vec3;
  collider: Box;
  /** The parts that it hangs from. It stays while any of them does. */
  holders: number[];
}

export interface Layout {
  parts: LaidPart[];
  /** Every collider and wheel is within this distance of the machine's origin. */
  radiusM: number;
  /** The highest point. */
  topM: number;
}

export function cellsOf({ cells }: Part, turn = 0): Cell {
  return turn % 2 ? [cells[1], cells[0], cells[2]] : cells;
}

export function blockOf(parts: Parts, { part, at, turn }: Placement): Block {
  const [x, y, z] = cellsOf(parts[part], turn);
  return { low: at, high: [at[0] + x, at[1] + y, at[2] + z] };
}

/** How many cells two blocks share along an axis: 0 if they just touch. */
const shared = (a: Block, b: Block, axis: number) =>
  Math.min(a.high[axis], b.high[axis]) - Math.max(a.low[axis], b.low[axis]);

export const overlaps = (a: Block, b: Block): boolean =>
  shared(a, b, 0) > 0 && shared(a, b, 1) > 0 && shared(a, b, 2) > 0;

export function canHang(part: Part, block: Block, holder: LaidPart): boolean {
  if (!holder.part.carries) return false;
  const [x, y, z] = [shared(block, holder, 0), shared(block, holder, 1), shared(block, holder, 2)];
  if (part.stands) return x > 0 && y > 0 && block.low[2] === holder.high[2];
  return Math.min(x, y, z) === 0 && Number(x > 0) + Number(y > 0) + Number(z > 0) === 2;
}

function colliderOf({ shapes }: Part, centre: Vec3, turn: number): Box {
  const solid = shapes.filter(({ moves }) => moves !== 'barrel' && moves !== 'rotor');
  const [[x, halfX], [y, halfY], [z, halfZ]] = [0, 1, 2].map((axis) => {
    const low = Math.min(...solid.map(({ at, size }) => at[axis] - size[axis] / 2));
    const high = Math.max(...solid.map(({ at, size }) => at[axis] + size[axis] / 2));
    return [(low + high) / 2, (high - low) / 2];
  });
  return {
    centre: vec(centre.x + [x, y, -x, -y][turn], centre.y + [y, -x, -y, x][turn], centre.z + z),
    half: turn % 2 ? vec(halfY, halfX, halfZ) : vec(halfX, halfY, halfZ),
  };
}

/** A chassis's wheels with their springs pressed flat: left and right of each axle in turn. */
export function wheelBoxes({ wheels }: Part): Box[] {
  if (!wheels) return [];
  const half = vec(wheels.widthM / 2, wheels.radiusM, wheels.radiusM);
  return wheels.axlesM.flatMap((y) =>
    [-1, 1].map((side) => ({ centre: vec((side * wheels.trackM) / 2, y, 0), half })),
  );
}

function lay(parts: Parts, design: Design): Layout {
  const laid = design.parts.map((placement): LaidPart => {
    const [part, turn] = [parts[placement.part], placement.turn ?? 0];
    const { low, high } = blockOf(parts, placement);
    const centre = vec(...[0, 1, 2].map((axis) => ((low[axis] + high[axis] - 1) / 2) * CELL_M));
    return { part, turn, low, high, centre, collider: colliderOf(part, centre, turn), holders: [] };
  });
  for (const each of laid.slice(1))
    each.holders = laid.flatMap((other, index) => (canHang(each.part, each, other) ? [index] : []));
  const boxes = [...laid.map(({ collider }) => collider), ...wheelBoxes(laid[0].part)];
  const reach = ({ centre, half }: Box) => {
    const [x, y, z] = [Math.abs(centre.x) + half.x, Math.abs(centre.y) + half.y, Math.abs(centre.z) + half.z];
    return Math.sqrt(x * x + y * y + z * z);
  };
  return {
    parts: laid,
    radiusM: Math.max(...boxes.map(reach)),
    topM: Math.max(...boxes.map(({ centre, half }) => centre.z + half.z)),
  };
}

const known = new WeakMap<Design, Layout>();

/** It is worked out once for each design, and shared. */
export function layoutOf(parts: Parts, design: Design): Layout {
  let layout = known.get(design);
  if (layout?.parts[0].part !== parts[design.parts[0].part]) known.set(design, (layout = lay(parts, design)));
  return layout;
}

/** The parts that are there but have no chain of others down to the chassis. */
export function looseParts({ parts }: Layout, isThere: (index: number) => boolean): number[] {
  const isHeld = parts.map((_, index) => index === 0 && isThere(0));
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    parts.forEach(({ holders }, index) => {
      if (isHeld[index] || !isThere(index) || !holders.some((holder) => isHeld[holder])) return;
      isHeld[index] = hasGrown = true;
    });
  }
  return isHeld.flatMap((held, index) => (!held && isThere(index) ? [index] : []));
}
