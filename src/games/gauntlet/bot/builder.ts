/** The bot in the garage. It has the build screen's tools: ready-made designs, suggested places, figures and advice. */
import type { Random } from '../../../kit/sim/random.ts';
import { suggest } from '../client/garage/suggest.ts';
import type { Design } from '../rules/design/design.ts';
import { place, remove, withChassis } from '../rules/design/edit.ts';
import { faultsOf } from '../rules/design/faults.ts';
import { figuresOf, priceOf, repaired } from '../rules/design/figures.ts';
import { unlockedParts } from '../rules/parts/armoury.ts';
import type { Part, Parts } from '../rules/parts/schema.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Career } from '../rules/run/career.ts';
import { wealthOf } from '../rules/run/progress.ts';

/** It wants to be able to fire for this long, and to pull away this hard. */
const BURST_S = 10;
const LEAST_ACCELERATION = 4;
const MOST_FAILURES = 12;
/** It tries a ready-made design whose price is at least this share of its own vehicle's. */
const WORTH_A_CHANGE = 0.85;
/** It moves to a larger chassis when its own carries this share of what it is made for, or takes nothing more. */
const LADEN = 0.9;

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
    .filter((design) => !owned || price(design) >= WORTH_A_CHANGE * price(owned));
  const { name, parts: placed } = random.pick(owned ? [owned, ...offered] : offered);
  let design: Design = { name, parts: placed };
  for (let failures = 0; failures < MOST_FAILURES;) {
    const better = improved(parts, design, stock, random, failures >= MOST_FAILURES / 2);
    const isSound = better && faultsOf(parts, better).length <= faultsOf(parts, design).length;
    if (isSound && price(better) > price(design) && price(better) <= wealth) [design, failures] = [better, 0];
    else failures++;
  }
  return design;
}

/** A better gun, one more, more armour or a larger chassis, with the power, cooling and push that it then needs. */
function improved(
  parts: Parts,
  design: Design,
  stock: Part[],
  random: Random,
  isFull: boolean,
): Design | undefined {
  const ofKind = (kind: Part['kind']) => stock.filter((part) => part.kind === kind && !part.rams);
  const add = (to: Design, kind: Part['kind']) => {
    const [a, b] = [random.pick(ofKind(kind)), random.pick(ofKind(kind))];
    const placement = suggest(parts, to, (a.price > b.price ? a : b).id, 0, false);
    return placement && place(parts, to, placement);
  };
  const chassis = parts[design.parts[0].part];
  const [larger] = ofKind('chassis').filter(({ price }) => price > chassis.price);
  const gun = random.pick(design.parts.flatMap(({ part }, index) => (parts[part].weapon ? [index] : [])));
  let built: Design | undefined;
  if (larger && (isFull || figuresOf(parts, design).load > LADEN) && random.chance(0.5))
    built = withChassis(parts, design, larger.id);
  else if (random.chance(0.4)) built = add(design, 'armour');
  else built = add(gun && random.chance(0.4) ? remove(parts, design, gun) : design, 'weapon');
  while (built) {
    const { powerSeconds, heatSeconds, acceleration } = figuresOf(parts, built);
    if (powerSeconds < BURST_S) built = add(built, 'generator');
    else if (heatSeconds < BURST_S) built = add(built, 'sink');
    else if (acceleration < LEAST_ACCELERATION) built = add(built, 'engine');
    else break;
  }
  return built;
}
