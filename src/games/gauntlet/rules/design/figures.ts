import type { Totals } from '../battle/types.ts';
import { grow, scaled, vec } from '../battle/vector.ts';
import type { Part, Parts, Weapon } from '../parts/schema.ts';
import type { Design, Placement } from './design.ts';
import { layoutOf, type Layout } from './layout.ts';

/** What slows a rolling vehicle, in m/s², and how much more for each m/s. */
export const ROLLING_DRAG = 0.3;
export const SPEED_DRAG = 0.04;

const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

/** What it costs new. */
export const priceOf = (parts: Parts, design: Design): number =>
  sum(design.parts, ({ part }) => parts[part].price);

/** What removing a part refunds. */
export const partValue = (parts: Parts, { part, health = 1 }: Placement): number =>
  Math.floor(parts[part].price * health);

/** What it is worth as it stands. An edit costs the change in this. */
export const valueOf = (parts: Parts, design: Design): number =>
  sum(design.parts, (placement) => partValue(parts, placement));

export const repairPrice = (parts: Parts, design: Design): number =>
  priceOf(parts, design) - valueOf(parts, design);

/** What matters most to driving on comes first. */
const REPAIR_ORDER: Part['kind'][] = [
  'cockpit',
  'generator',
  'sink',
  'engine',
  'weapon',
  'capacitor',
  'chassis',
];

/** Repairs as much as some scrap pays for. A destroyed part comes back only after something that it hangs from. */
export function repaired(parts: Parts, design: Design, scrap = Infinity): { design: Design; spent: number } {
  const laid = layoutOf(parts, design).parts;
  const placements = [...design.parts];
  const rank = (index: number) => (REPAIR_ORDER.indexOf(laid[index].part.kind) + 1 || 99) * 100 + index;
  let spent = 0;
  const mend = (index: number, visited: number[]): boolean => {
    const { health = 1, ...whole } = placements[index];
    const { holders, part } = laid[index];
    const isHeld =
      index === 0 ||
      holders.some((holder) => placements[holder].health !== 0) ||
      holders.some((holder) => !visited.includes(holder) && visited.push(holder) && mend(holder, visited));
    const value = partValue(parts, placements[index]);
    const paid = Math.min(part.price - value, Math.floor(scrap - spent));
    if (!isHeld || paid <= 0) return isHeld && health > 0;
    spent += paid;
    // The half keeps its value clear of rounding down.
    placements[index] =
      value + paid === part.price ? whole : { ...whole, health: (value + paid + 0.5) / part.price };
    return true;
  };
  for (const index of laid.map((_, each) => each).sort((a, b) => rank(a) - rank(b))) mend(index, [index]);
  return { design: { ...design, parts: placements }, spent };
}

export function totalsOf(layout: Layout, isThere: (index: number) => boolean): Totals {
  const laid = layout.parts.filter((_, index) => isThere(index));
  const parts = laid.map(({ part }) => part);
  const engines = parts.filter(({ kind }) => kind === 'engine');
  const others = parts.filter(({ kind }) => kind !== 'engine');
  const massKg = sum(parts, (part) => part.massKg);
  const moment = vec();
  // Most of a chassis's weight is in its wheels and axles.

  for (const { centre, part } of laid)
    grow(moment, part.wheels ? vec(0, 0, -part.wheels.travelM) : centre, part.massKg);
  return {
    massKg,
    centre: scaled(moment, 1 / (massKg || 1)),
    makesKw: sum(parts, (part) => part.makesKw),
    storesKj: sum(parts, (part) => part.storesKj),
    idleKw: sum(others, (part) => part.drawsKw),
    idleHeat: sum(others, (part) => part.heats),
    engineKw: sum(engines, (part) => part.drawsKw),
    engineHeat: sum(engines, (part) => part.heats),
    cools: sum(parts, (part) => part.cools),
    soaks: sum(parts, (part) => part.soaks),
    pushN: sum(parts, (part) => part.pushN),
    reachM: sum(parts, (part) => part.reachM),
    mends: sum(parts, (part) => part.mends),
    steadies: 1 - parts.reduce((left, part) => left * (1 - part.steadies), 1),
  };
}

export interface Figures extends Totals {
  price: number;
  value: number;
  /** Of all its parts together. */
  health: number;
  /** Drawn and made at full throttle with every gun firing. Compare them with `makesKw` and `cools`. */
  drawsKw: number;
  heats: number;
  /** How long that can go on before the power runs out, and before it overheats: Infinity for ever. */
  powerSeconds: number;
  heatSeconds: number;
  damagePerSecond: number;
  /** From rest on the level, in m/s². */
  acceleration: number;
  /** In m/s. */
  topSpeed: number;
  /** Its mass, as a share of what its springs are made for. */
  load: number;
}

export const cycleSeconds = (weapon: Weapon): number => weapon.reloadS + weapon.chargeS;

/** Destroyed parts count only towards the price. */
export function figuresOf(parts: Parts, design: Design): Figures {
  const totals = totalsOf(layoutOf(parts, design), (index) => design.parts[index].health !== 0);
  const weapons = design.parts.flatMap(({ part, health }) =>
    health === 0 ? [] : (parts[part].weapon ?? []),
  );
  const rate = (of: (weapon: Weapon) => number) =>
    sum(weapons, (weapon) => of(weapon) / cycleSeconds(weapon));
  const drawsKw = totals.idleKw + totals.engineKw + rate(({ energy }) => energy);
  const heats = totals.idleHeat + totals.engineHeat + rate(({ heat }) => heat);
  const { wheels } = parts[design.parts[0].part];
  const powered = Math.min(1, totals.makesKw / (totals.idleKw + totals.engineKw || 1));
  const push = wheels ? (totals.pushN * powered) / totals.massKg : 0;
  const acceleration = Math.max(0, push - ROLLING_DRAG);
  const fade = wheels ? push / (wheels.topSpeed * wheels.topSpeed) : 0;
  return {
    ...totals,
    price: priceOf(parts, design),
    value: valueOf(parts, design),
    health: sum(design.parts, ({ part, health = 1 }) => parts[part].health * health),
    drawsKw,
    heats,
    powerSeconds: drawsKw > totals.makesKw ? totals.storesKj / (drawsKw - totals.makesKw) : Infinity,
    heatSeconds: heats > totals.cools ? totals.soaks / (heats - totals.cools) : Infinity,
    damagePerSecond: rate(({ damage, pellets }) => damage * pellets),
    acceleration,
    topSpeed:
      fade && (Math.sqrt(SPEED_DRAG * SPEED_DRAG + 4 * fade * acceleration) - SPEED_DRAG) / (2 * fade),
    load: wheels ? totals.massKg / wheels.ratedKg : 0,
  };
}
