import { clamp } from '../../../../kit/sim/exact-math.ts';
import { FORMATION_REACH_M, type Slots } from '../../rules/formations.ts';

type Slot = Slots[number];

const SNAP_M = 0.25;
/** Two bodies cannot stand nearer than this. */
const ROOM_M = 0.95;

export function snapped({ right, forward }: Slot): Slot {
  const snap = (metres: number) =>
    clamp(Math.round(metres / SNAP_M) * SNAP_M, -FORMATION_REACH_M, FORMATION_REACH_M) + 0;
  return { right: snap(right), forward: snap(forward) };
}

/** Moves one of the first `count` slots. If there is no room there, it changes places with the nearest. */
export function arranged(slots: Slots, count: number, moved: number, wanted: Slot): Slots {
  const to = snapped(wanted);
  const gapM = (other: Slot) => Math.hypot(other.right - to.right, other.forward - to.forward);
  const crowded = slots.slice(0, count).filter((other, i) => i !== moved && gapM(other) < ROOM_M);
  if (crowded.length === 0) return slots.with(moved, to);
  const [nearest] = crowded.toSorted((a, b) => gapM(a) - gapM(b));
  return slots.with(moved, nearest).with(slots.indexOf(nearest), slots[moved]);
}
