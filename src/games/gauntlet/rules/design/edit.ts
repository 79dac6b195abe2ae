/** Building. Each function gives a new design, and leaves the one that it was given alone. */
import type { Vec3 } from '../battle/vector.ts';
import { CELL_M, type Part, type Parts } from '../parts/schema.ts';
import type { Cell, Design, Placement } from './design.ts';
import {
  blockOf,
  canHang,
  cellsOf,
  layoutOf,
  looseParts,
  overlaps,
  wheelBoxes,
  type Block,
} from './layout.ts';

export const MOST_PARTS = 60;
const OVERHANG_CELLS = 2;
const LAYERS = 7;

/** Each is the message `gauntlet.misfit.ID`. */
export type Misfit = 'full' | 'outside' | 'wheel' | 'taken' | 'loose' | 'unfooted' | 'cockpit' | 'chassis';

export function chassisPlacement({ id, cells }: Part): Placement {
  return { part: id, at: [(1 - cells[0]) / 2, (1 - cells[1]) / 2, 0] };
}

export const newDesign = (parts: Parts, chassis: string, name = ''): Design => ({
  name,
  parts: [chassisPlacement(parts[chassis])],
});

/** The cells that can be built in. */
export function roomOf(parts: Parts, design: Design): Block {
  const { low, high } = blockOf(parts, design.parts[0]);
  return {
    low: [low[0] - OVERHANG_CELLS, low[1] - OVERHANG_CELLS, 0],
    high: [high[0] + OVERHANG_CELLS, high[1] + OVERHANG_CELLS, LAYERS],
  };
}

/** Why a part cannot be there whatever else is built. */
export function siteMisfit(parts: Parts, design: Design, placement: Placement): Misfit | undefined {
  if (parts[placement.part].kind === 'chassis') return 'chassis';
  const { low, high } = blockOf(parts, placement);
  const room = roomOf(parts, design);
  if (low.some((cell, axis) => cell < room.low[axis] || high[axis] > room.high[axis])) return 'outside';
  const meets = (axis: number, middle: number, half: number) =>
    (low[axis] - 0.5) * CELL_M < middle + half && (high[axis] - 0.5) * CELL_M > middle - half;
  const isOnWheel = wheelBoxes(parts[design.parts[0].part]).some(
    ({ centre, half }) => meets(0, centre.x, half.x) && meets(1, centre.y, half.y),
  );
  return low[2] === 0 && isOnWheel ? 'wheel' : undefined;
}

/** Why a part cannot be added there, or undefined if it can. */
export function misfitOf(parts: Parts, design: Design, placement: Placement): Misfit | undefined {
  if (design.parts.length >= MOST_PARTS) return 'full';
  const [part, block, laid] = [
    parts[placement.part],
    blockOf(parts, placement),
    layoutOf(parts, design).parts,
  ];
  if (part.kind === 'cockpit' && laid.some((other) => other.part.kind === 'cockpit')) return 'cockpit';
  const misfit = siteMisfit(parts, design, placement);
  if (misfit) return misfit;
  if (laid.some((other) => overlaps(block, other))) return 'taken';
  if (laid.some((other, index) => design.parts[index].health !== 0 && canHang(part, block, other)))
    return undefined;
  return part.stands ? 'unfooted' : 'loose';
}

const SNAP_CELLS = 3;

/**
 * The nearest place where a part fits, to a point on the vehicle in its own frame. `normal` is the way that the face
 * there looks. It is undefined only if nothing within a few cells will do.
 */
export function snap(
  parts: Parts,
  design: Design,
  { part, turn = 0, point, normal }: { part: string; turn?: number; point: Vec3; normal: Vec3 },
): Placement | undefined {
  const cells = cellsOf(parts[part], turn);
  const wanted = (['x', 'y', 'z'] as const).map(
    (name, axis) => point[name] / CELL_M + (normal[name] * cells[axis] - cells[axis] + 1) / 2,
  );
  const [x, y, z] = wanted.map(Math.round);
  let [best, least] = [undefined as Placement | undefined, Infinity];
  for (let dz = -SNAP_CELLS; dz <= SNAP_CELLS; dz++)
    for (let dy = -SNAP_CELLS; dy <= SNAP_CELLS; dy++)
      for (let dx = -SNAP_CELLS; dx <= SNAP_CELLS; dx++) {
        const at: Cell = [x + dx, y + dy, z + dz];
        const gap = at.reduce((sum, cell, axis) => sum + (cell - wanted[axis]) * (cell - wanted[axis]), 0);
        if (gap >= least || misfitOf(parts, design, { part, at, turn })) continue;
        [best, least] = [turn ? { part, at, turn } : { part, at }, gap];
      }
  return best;
}

/** The same part on the other side of the middle line. */
export function mirrorOf(parts: Parts, { part, at, turn }: Placement): Placement {
  const mirrored: Cell = [1 - at[0] - cellsOf(parts[part], turn)[0], at[1], at[2]];
  return turn ? { part, at: mirrored, turn: 4 - turn } : { part, at: mirrored };
}

/** The index of a part's mirror image, or -1. */
export function twinOf(parts: Parts, design: Design, index: number): number {
  const { part, at } = mirrorOf(parts, design.parts[index]);
  return design.parts.findIndex(
    (other, each) =>
      each !== index && other.part === part && other.at.every((cell, axis) => cell === at[axis]),
  );
}

/** Adds a part if it fits, and with `mirror` its mirror image if that fits too. */
export function place(parts: Parts, design: Design, placement: Placement, mirror = false): Design {
  if (misfitOf(parts, design, placement)) return design;
  const built = { ...design, parts: [...design.parts, placement] };
  return mirror ? place(parts, built, mirrorOf(parts, placement)) : built;
}

/** The other parts that would fall if these were taken away. */
export function hangingFrom(parts: Parts, design: Design, ...indexes: number[]): number[] {
  const layout = layoutOf(parts, design);
  const isKept = (index: number) => !indexes.includes(index);
  // A destroyed part keeps its place by the plan, but a sound one needs sound parts under it.
  const unplanned = looseParts(layout, isKept);
  const unheld = looseParts(layout, (index) => isKept(index) && design.parts[index].health !== 0);
  const more = [...new Set([...unplanned, ...unheld])];
  return more.length > 0 ? [...more, ...hangingFrom(parts, design, ...indexes, ...more)] : [];
}

/** Takes away a part, with `mirror` its twin too, and whatever hung from them. The chassis stays. */
export function remove(parts: Parts, design: Design, index: number, mirror = false): Design {
  if (index === 0) return design;
  const gone = mirror ? [index, twinOf(parts, design, index)] : [index];
  gone.push(...hangingFrom(parts, design, ...gone));
  return { ...design, parts: design.parts.filter((_, each) => !gone.includes(each)) };
}

/** Moves a design onto another chassis, keeping each part that still fits. */
export function withChassis(parts: Parts, design: Design, chassis: string): Design {
  let built = newDesign(parts, chassis, design.name);
  for (let count = 0; count < built.parts.length;) {
    count = built.parts.length;
    for (const placement of design.parts.slice(1)) built = place(parts, built, placement);
  }
  return built;
}
