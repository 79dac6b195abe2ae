import type { MatchResult, Person } from '../../../../kit/net/match-run.ts';
import type { Random } from '../../../../kit/sim/random.ts';
import type { Machine } from '../battle/types.ts';
import type { Design } from '../design/design.ts';
import { faultsOf } from '../design/faults.ts';
import { checkDesign } from '../design/file.ts';
import type { Pose as Place } from '../levels/level.ts';
import { unlockedParts } from '../parts/armoury.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Row } from './protocol.ts';
import { rivalDesign, type Rival } from './rival.ts';
import type { Tether } from './tether.ts';

/** One seat of a melee. */
export interface Fighter extends Omit<Row, 'person' | 'budget'> {
  person?: Person;
  /** The number of whoever last sat here, whose score and machine wait for them. */
  owner?: number;
  design: Design;
  machine?: Machine;
  tether?: Tether;
  rival?: Rival;
  padTicks: number;
  /** It must leave the pad that it came down on before one will lift it again. */
  isFresh: boolean;
  returnsTo?: Place;
  hurt?: { by: number; at: number };
}

export function newFighter(
  { armoury, run }: Rulebook,
  seat: number,
  person: Person | undefined,
  budget: number,
  random: Random,
): Fighter {
  const chosen = String(person?.choices.vehicle);
  const design = Object.hasOwn(armoury.designs, chosen)
    ? armoury.designs[chosen]
    : rivalDesign(armoury, budget, random);
  const tally = { kills: 0, deaths: 0, banked: 0, dueAt: 0, padTicks: 0, isFresh: true };
  const paint = run.paints[seat % run.paints.length];
  return { person, owner: person?.number, design, paint, state: person ? 'building' : 'waiting', ...tally };
}

/** A page's design, if it can be driven and paid for. Whatever experience unlocks is open to all. */
export function allowed({ armoury: { parts } }: Rulebook, given: Design, budget: number): Design | undefined {
  const unlocked = unlockedParts(parts, Infinity).map(({ id }) => id);
  const { design } = checkDesign(parts, given, { budget, unlocked });
  return design && !faultsOf(parts, design).some(({ isFatal }) => isFatal) ? design : undefined;
}

/** Most wrecks first, then fewest lost, then most banked. */
export const byStanding = (a: Row, b: Row): number =>
  b.kills - a.kills || a.deaths - b.deaths || b.banked - a.banked;

export function resultOf(table: Row[]): MatchResult {
  const ranked = table.map((row, seat) => ({ ...row, seat })).sort(byStanding);
  const rows = ranked.map(({ seat, kills, deaths, banked }, place) => ({
    seat,
    hasWon: kills > 0 && byStanding(ranked[0], ranked[place]) === 0,
    figures: { kills, deaths, banked },
  }));
  return { rows };
}
