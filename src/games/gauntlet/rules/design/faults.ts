/** What is wrong with a design, in words that a player can act on. */
import type { Say } from '../../../../loader/messages.ts';
import { direction } from '../battle/vector.ts';
import type { Part, Parts } from '../parts/schema.ts';
import type { Design } from './design.ts';
import { chassisPlacement, MOST_PARTS, siteMisfit } from './edit.ts';
import { figuresOf } from './figures.ts';
import { layoutOf, looseParts, overlaps } from './layout.ts';
import { isMasked } from './rays.ts';

export interface Fault {
  /** A message. `sayFault` fills it in. */
  key: string;
  /** `part` and `other` are parts' ids. */
  values: Record<string, string | number>;
  /** It cannot be driven until this is put right. Anything else is advice. */
  isFatal: boolean;
  /** The part to point at. */
  index?: number;
}

export function sayFault(say: Say, { key, values }: Fault): string {
  const named = Object.entries(values).map(([name, value]) => [
    name,
    name === 'part' || name === 'other' ? say(`gauntlet.part.${value}.name`) : value,
  ]);
  return say(key, Object.fromEntries(named));
}

export const fatal = (name: string, values: Fault['values'] = {}, index?: number): Fault => ({
  key: `gauntlet.fault.${name}`,
  values,
  isFatal: true,
  index,
});

const advice = (...given: Parameters<typeof fatal>): Fault => ({ ...fatal(...given), isFatal: false });

/** The first reason that a design could not have been built. */
export function impossibility(parts: Parts, design: Design): Fault | undefined {
  if (design.parts.length > MOST_PARTS)
    return fatal('tooMany', { count: design.parts.length, most: MOST_PARTS });
  const unknown = design.parts.find(({ part }) => !Object.hasOwn(parts, part));
  if (unknown) return fatal('unknownPart', { id: unknown.part.slice(0, 40) });
  const [first] = design.parts;
  if (!first || parts[first.part].kind !== 'chassis') return fatal('noChassis');
  if (first.turn || chassisPlacement(parts[first.part]).at.some((cell, axis) => cell !== first.at[axis]))
    return fatal('chassisMoved');
  const layout = layoutOf(parts, design);
  for (let index = 1; index < design.parts.length; index++) {
    const { part } = design.parts[index];
    const misfit = siteMisfit(parts, design, design.parts[index]);
    if (misfit) return fatal(misfit, { part }, index);
    const other = layout.parts.slice(0, index).find((laid) => overlaps(laid, layout.parts[index]));
    if (other) return fatal('overlap', { part, other: other.part.id }, index);
  }
  const [loose] = [
    ...looseParts(layout, () => true),
    ...looseParts(layout, (index) => design.parts[index].health !== 0),
  ];
  if (loose !== undefined) return fatal('loose', { part: design.parts[loose].part }, loose);
  return layout.parts.filter(({ part }) => part.kind === 'cockpit').length > 1
    ? fatal('cockpits')
    : undefined;
}

const SHORT_BURST_S = 5;
const OVERLOAD = 1.25;
/** The height of its centre of mass over the deck, as a share of its track. */
const TOP_HEAVY = 0.36;
const LOPSIDED = 0.12;
const SLUGGISH = 2.5;

/** Everything that is wrong, the fatal first. */
export function faultsOf(parts: Parts, design: Design): Fault[] {
  const impossible = impossibility(parts, design);
  if (impossible) return [impossible];
  const layout = layoutOf(parts, design);
  const { base, wheels } = layout.parts[0].part;
  if (base === 'loose') return [];
  const health = design.parts.map((placement) => placement.health ?? 1);
  const has = (kind: Part['kind']) =>
    layout.parts.some(({ part }, index) => part.kind === kind && health[index] > 0);
  const figures = figuresOf(parts, design);
  const faults: Fault[] = [];

  if (!has('cockpit')) faults.push(fatal('noCockpit'));
  // These only advise, so that a wreck that cannot be paid for can still crawl on.
  if (!has('engine') && base !== 'fixed') faults.push(advice('noEngine'));
  if (!has('generator')) faults.push(advice('noGenerator'));
  else if (figures.makesKw < figures.idleKw + figures.engineKw) faults.push(advice('weakGenerator'));
  else if (figures.powerSeconds < SHORT_BURST_S)
    faults.push(advice('shortPower', { count: Math.ceil(figures.powerSeconds) }));
  if (figures.cools < figures.idleHeat + figures.engineHeat)
    faults.push(advice(has('sink') ? 'cooks' : 'noSink'));
  else if (figures.heatSeconds < SHORT_BURST_S)
    faults.push(advice('shortHeat', { count: Math.ceil(figures.heatSeconds) }));
  if (!has('weapon')) faults.push(advice('noWeapon'));

  layout.parts.forEach(({ part: { id, weapon }, turn }, index) => {
    if (!weapon || health[index] === 0) return;
    if (!weapon.chargeS && weapon.energy > figures.storesKj)
      faults.push(advice('noStore', { part: id }, index));
    if (isMasked(layout, health, index, direction((turn * Math.PI) / 2)))
      faults.push(advice('masked', { part: id }, index));
  });
  if (wheels) {
    if (figures.load > OVERLOAD) faults.push(advice('overloaded'));
    if (has('engine') && has('generator') && figures.acceleration < SLUGGISH) faults.push(advice('sluggish'));
    if (figures.centre.z > wheels.trackM * TOP_HEAVY) faults.push(advice('topHeavy'));
    if (Math.abs(figures.centre.x) > wheels.trackM * LOPSIDED) faults.push(advice('lopsided'));
  }
  return faults;
}
