/** The bot in the garage. It has the build screen's tools: ready-made designs, snapping, figures and advice. */
import type { Random } from '../../../kit/sim/random.ts';
import { UP, vec } from '../rules/battle/vector.ts';
import type { Design } from '../rules/design/design.ts';
import { MOST_PARTS, place, snap } from '../rules/design/edit.ts';
import { faultsOf } from '../rules/design/faults.ts';
import { figuresOf, priceOf, repaired } from '../rules/design/figures.ts';
import { unlockedParts } from '../rules/parts/armoury.ts';
import { CELL_M, type Part, type Parts } from '../rules/parts/schema.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Career } from '../rules/run/career.ts';
import { wealthOf } from '../rules/run/progress.ts';

/** It wants to be able to fire for this long. */
const BURST_S = 12;
const MOST_FAILURES = 10;
const SPOTS = 4;
/** It moves to a ready-made design whose price is at least this share of its own vehicle's. */
const WORTH_A_CHANGE = 0.9;

/** Where along the deck each kind goes, from -1 at the tail to 1 at the nose, and in which layer. */
const SITES: Partial<Record<Part['kind'], [from: number, to: number, layer: number]>> = {
  weapon: [-0.6, 0.9, 2],
  armour: [-0.2, 1.3, 1],
};
const WORKS: [number, number, number] = [-1, -0.1, 1];

/** What it would drive next. */
export function build(rulebook: Rulebook, career: Career, random: Random): Design {
  const { parts, designs } = rulebook.armoury;
  const run = career.run!;
  const wealth = wealthOf(rulebook, run);
  const stock = unlockedParts(parts, career.xp, run.tokenParts);
  const price = (design: Design) => priceOf(parts, design);
  const owned = run.design && repaired(parts, run.design, run.scrap).design;
  if (owned && price(owned) > wealth) return owned;

  const offered = Object.values(designs)
    .filter(({ role }) => role === 'starter' || role === 'rival')
    .filter(
      (design) => price(design) <= wealth && design.parts.every(({ part }) => stock.includes(parts[part])),
    )
    .filter(
      (design) => !owned || (design.name !== owned.name && price(design) >= WORTH_A_CHANGE * price(owned)),
    );
  const roomier = Object.values(designs).filter(
    (design) =>
      owned &&
      design.role === 'rival' &&
      price(design) <= wealth &&
      design.parts.every(({ part }) => stock.includes(parts[part])) &&
      parts[design.parts[0].part].price > parts[owned.parts[0].part].price,
  );
  const { name, parts: placed } = random.pick([...offered, ...roomier]) ?? owned!;
  let design: Design = { name, parts: placed };
  for (let failures = 0; failures < MOST_FAILURES && design.parts.length < MOST_PARTS;) {
    const better = improved(parts, design, stock, random);
    if (better && price(better) <= wealth && faultsOf(parts, better).length <= faultsOf(parts, design).length)
      design = better;
    else failures++;
  }
  return design;
}

/** One more gun or piece of armour, with the power, cooling and push that it needs. */
function improved(parts: Parts, design: Design, stock: Part[], random: Random): Design | undefined {
  const oneOf = (kind: Part['kind']) => {
    const [a, b] = [0, 1].map(() => random.pick(stock.filter((part) => part.kind === kind && !part.rams)));
    return a.price > b.price ? a : b;
  };
  let built = added(parts, design, oneOf(random.chance(0.5) ? 'weapon' : 'armour'), random);
  while (built) {
    const { powerSeconds, heatSeconds, acceleration } = figuresOf(parts, built);
    const need =
      powerSeconds < BURST_S ? 'generator' : heatSeconds < BURST_S ? 'sink' : acceleration < 4 && 'engine';
    if (!need) break;
    built = added(parts, built, oneOf(need), random);
  }
  return built;
}

function added(parts: Parts, design: Design, { id, kind }: Part, random: Random): Design | undefined {
  const [width, length] = parts[design.parts[0].part].cells.map((cells) => (cells * CELL_M) / 2);
  const [from, to, layer] = SITES[kind] ?? WORKS;
  const masked = (it: Design) => faultsOf(parts, it).filter(({ key }) => key.endsWith('.masked')).length;
  for (let spot = 0; spot < SPOTS; spot++) {
    const point = vec(
      random.between(-width, width),
      random.between(from, to) * length,
      (layer - 0.5) * CELL_M,
    );
    const placement = snap(parts, design, { part: id, point, normal: UP });
    const built = placement && place(parts, design, placement);
    if (built && masked(built) <= masked(design)) return built;
  }
  return undefined;
}
