/** Which manoeuvre or ability a fight calls for. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { OwnSquad } from '../board.ts';
import type { Point } from '../squads/manoeuvres.ts';
import type { Order } from '../squads/orders.ts';
import type { Category, Tables } from '../tables.ts';
import type { Sighting } from './sightings.ts';

/** Enemies this near to one another are one knot. */
const KNOT_M = 4;
const MELEE_M = 6;
const CHARGE_M = 15;
/** The health in a knot that is worth a charge, or an ability. */
const WORTH_A_BLOW = 100;
/** The health that, once it is upon a squad, calls for a hold. */
const WORTH_A_HOLD = 350;
/** Shares of health: the squad's that calls for a reform, and the commander's that calls for a retreat. */
const BATTERED = 0.6;
const IN_PERIL = 0.25;

export interface Fight {
  tables: Tables;
  own: OwnSquad;
  leader: Sighting;
  /** The enemy that matters most, and all of them. */
  mark: Sighting;
  foes: Sighting[];
}

const within = (foes: Sighting[], of: Point, metres: number) =>
  foes.filter((foe) => distance(foe, of) <= metres);

const healthOf = ({ classes }: Tables, foes: Sighting[]) =>
  foes.reduce((sum, { kind }) => sum + classes[kind].health, 0);

const middleOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

export function manoeuvreFor({ tables, own, leader, mark, foes }: Fight): Order | undefined {
  const order = (category: Category, to: Point, reserve = 0): Order | undefined => {
    const known = own.manoeuvres.find((each) => each.category === category);
    const row = tables.manoeuvres.find(({ id }) => id === known?.id);
    const isReady = row && known!.readyInS === 0 && own.resolve >= row.cost + reserve;
    return isReady ? { type: 'manoeuvre', category, to: { x: to.x, y: to.y } } : undefined;
  };
  const standing = own.members.filter(({ unit }) => unit >= 0);
  const shares = standing.map(({ health, fullHealth }) => health / fullHealth);
  const upon = within(foes, leader, MELEE_M);
  const knot = within(foes, mark, KNOT_M);
  const offM = distance(leader, mark);
  if (shares[0] < IN_PERIL && upon.length > 0) {
    const { x, y } = middleOf(upon);
    return order('retreat', { x: 2 * leader.x - x, y: 2 * leader.y - y });
  }
  // The enemy that matters is elsewhere, and only a retreat gets a squad out of the fight that it is in.
  const isPinned = offM > CHARGE_M && upon.length > 0;
  const isBattered = shares.reduce((sum, share) => sum + share) / shares.length < BATTERED;
  const isWorthCharging = offM <= CHARGE_M && healthOf(tables, knot) >= WORTH_A_BLOW;
  return (
    [
      isPinned && order('retreat', mark),
      isBattered && order('reform', mark),
      isWorthCharging && order('charge', middleOf(knot)),
      healthOf(tables, upon) >= WORTH_A_HOLD && offM <= MELEE_M && order('hold', middleOf(upon), 20),
      offM > MELEE_M && offM <= CHARGE_M && order('advance', mark, 60),
    ].find((each) => each) || undefined
  );
}

export function abilityFor({ tables, own, leader, mark, foes }: Fight): Order | undefined {
  for (const { id, readyInS } of own.abilities) {
    const { aim, rangeM, areaM } = tables.abilities.find((row) => row.id === id)!;
    const isAimed = aim === 'enemy' || aim === 'structure';
    const struck = isAimed
      ? within(foes, mark, areaM)
      : within(foes, leader, aim === 'around' ? areaM : MELEE_M);
    if (
      readyInS > 0 ||
      healthOf(tables, struck) < WORTH_A_BLOW ||
      (isAimed && distance(leader, mark) > rangeM)
    )
      continue;
    return { type: 'ability', ability: id, at: middleOf(struck) };
  }
  return undefined;
}
