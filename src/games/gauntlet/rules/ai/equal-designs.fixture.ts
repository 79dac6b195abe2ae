import { armoury } from '../battle/battle.fixture.ts';
import type { Design } from '../design/design.ts';
import { misfitOf, newDesign, place } from '../design/edit.ts';
import { figuresOf, priceOf } from '../design/figures.ts';

const { parts } = armoury;
type Spot = [x: number, y: number];

const grid = (xs: number[], ys: number[]) => ys.flatMap((y) => xs.map((x): Spot => [x, y]));
const GUNS = grid([-1, 1, 0, -2, 2], [3, 0, 2, 1, 4, -3]);
const WORKS = grid([-1, 0, 1, -2, 2], [-3, -2, -1, -4, -5]);
const ARMOUR = [...grid([-2, 2], [4, 3, 2, 1, 0, -1, -2, -3]), ...grid([0, -1, 1], [6, -6])];

function added(design: Design, part: string, spots: Spot[], layers: number[]): Design {
  const placements = layers.flatMap((z) => spots.map(([x, y]) => ({ part, at: [x, y, z] as const })));
  const placement = placements.find((each) => !misfitOf(parts, design, each));
  if (!placement) throw new Error(`There is no room for "${part}".`);
  return place(parts, design, placement);
}

/** Adds whatever it takes to fire for ten seconds. */
function supplied(design: Design, weapon: string): Design {
  const { powerSeconds, heatSeconds, storesKj } = figuresOf(parts, design);
  const need =
    storesKj < parts[weapon].weapon!.energy
      ? 'capacitor'
      : powerSeconds < 10
        ? 'dynamo'
        : heatSeconds < 10 && 'fins';
  return need ? supplied(added(design, need, WORKS, [1, 2]), weapon) : design;
}

/** One hull with as many of a weapon as a price allows, and the change spent on armour. */
export function builtAround(weapon: string, price: number): Design {
  let design = newDesign(parts, 'ridgeback', weapon);
  for (const [part, x, y] of [
    ['bunker', -1, 0],
    ['v8', -1, -5],
    ['wall', -1, 3],
    ['wall', -1, 4],
    ['slope', -1, 5],
    ['plate', -2, 1],
    ['plate', 2, 1],
  ] as const)
    design = added(design, part, [[x, y]], [1]);
  for (;;) {
    const armed = supplied(added(design, weapon, GUNS, [2]), weapon);
    if (priceOf(parts, armed) > price) break;
    design = armed;
  }
  return padded(design, price);
}

/** Spends the rest of a price on armour blocks, as far as there is room along the sides. */
function padded(design: Design, price: number): Design {
  const placements = [1, 0].flatMap((z) =>
    ARMOUR.map(([x, y]) => ({ part: 'plate', at: [x, y, z] as const })),
  );
  return placements.reduce(
    (built, placement) =>
      priceOf(parts, built) + parts.plate.price > price ? built : place(parts, built, placement),
    design,
  );
}
