import type { Design, Placement } from '../../rules/design/design.ts';
import { misfitOf, place, roomOf } from '../../rules/design/edit.ts';
import { faultsOf } from '../../rules/design/faults.ts';
import { blockOf } from '../../rules/design/layout.ts';
import type { Part, Parts } from '../../rules/parts/schema.ts';

/** Where each kind belongs, from -1 at the tail to 1 at the nose. */
const ALONG: Partial<Record<Part['kind'], number>> = {
  cockpit: 0.1,
  engine: -1,
  weapon: 0.6,
  armour: 1,
  structure: 0.5,
};
const WORKS_ALONG = -0.4;
const MOST_TRIED = 40;

const maskedGuns = (parts: Parts, design: Design) =>
  faultsOf(parts, design).filter(({ key }) => key.endsWith('.masked')).length;

/** A sensible place for a part: low, on the deck, where its kind belongs, and out of the way of guns. */
export function suggest(
  parts: Parts,
  design: Design,
  part: string,
  turn: number,
  mirror: boolean,
): Placement | undefined {
  const [room, deck] = [roomOf(parts, design), blockOf(parts, design.parts[0])];
  const { kind } = parts[part];
  const wantedY = (ALONG[kind] ?? WORKS_ALONG) * deck.high[1];
  const options: { placement: Placement; cost: number }[] = [];
  for (let z = 1; z < room.high[2]; z++) {
    for (let y = room.low[1]; y < room.high[1]; y++) {
      for (let x = room.low[0]; x < room.high[0]; x++) {
        const placement: Placement = turn ? { part, at: [x, y, z], turn } : { part, at: [x, y, z] };
        if (misfitOf(parts, design, placement)) continue;
        const { low, high } = blockOf(parts, placement);
        const [across, along] = [0, 1].map((axis) => (low[axis] + high[axis] - 1) / 2);
        const overhangs = [0, 1].some((axis) => low[axis] < deck.low[axis] || high[axis] > deck.high[axis]);
        const height = kind === 'weapon' ? 2 * Math.abs(z - 2) : 5 * z;
        const offMiddle = kind === 'weapon' && mirror ? Math.abs(Math.abs(across) - 1) : Math.abs(across);
        options.push({
          placement,
          cost: Math.abs(along - wantedY) + 1.2 * offMiddle + height + (overhangs ? 9 : 0),
        });
      }
    }
  }
  const best = options
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_TRIED)
    .map(({ placement }) => placement);
  const masked = maskedGuns(parts, design);
  return (
    best.find((placement) => maskedGuns(parts, place(parts, design, placement, mirror)) <= masked) ?? best[0]
  );
}
