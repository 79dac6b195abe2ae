import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Board, Thing } from '../board.ts';
import type { Point } from '../squads/manoeuvres.ts';
import type { Order } from '../squads/orders.ts';
import type { Tables } from '../tables.ts';
import { areEnemies } from '../teams.ts';
import { abilityFor, manoeuvreFor } from './fighting.ts';
import type { Sighting } from './sightings.ts';

/** Enemies this near to the commander are fought, and so are those this near to what the squad guards. */
const ENGAGE_M = 15;
const GUARD_M = 21;
/** A guard stands this far from its ward, on its own side of it. */
const POST_M = 8;
const SIDES = [
  { x: 0, y: 1 },
  { x: -0.87, y: -0.5 },
  { x: 0.87, y: -0.5 },
  { x: 0, y: -1 },
];
const THERE_M = 3;
/** A control point that a friend is nearer to counts as this much further, for each such friend. */
const LEAVE_TO_FRIEND_M = 60;
/** Something to use is worth this much of a walk, where an objective has a place. */
const DETOUR_M = 25;
/** An order that has had no effect is given again after this long. */
const PATIENCE_S = 4;

const least = <Item>(items: Item[], costOf: (item: Item) => number): Item | undefined =>
  items.reduce<Item | undefined>(
    (best, item) => (!best || costOf(item) < costOf(best) ? item : best),
    undefined,
  );

/** Commands a squad as a player would: from the board and what is in sight, and by a player's orders alone. */
export class Tactician {
  private last = { intent: '', atS: -Infinity };
  private readonly used = new Set<string>();

  constructor(
    private readonly tables: Tables,
    private readonly seat: number,
  ) {}

  decide(board: Board, sightings: Sighting[]): Order[] {
    const { own, things } = board;
    const leader = sightings.find(({ unit }) => unit === own?.members[0].unit);
    if (!own || !leader) return [];
    if (own.isDowned) return own.reviver === undefined ? [{ type: 'revive' }] : [];
    const channel = board.channels.find(({ seat }) => seat === this.seat);
    if (channel) {
      if (channel.share > 0.5) this.used.add(things.find(({ unit }) => unit === channel.target)?.id ?? '');
      return [];
    }
    const foes = sightings.filter(({ team }) => areEnemies(team, leader.team));
    const ward = things.find(({ team, health }) => team === leader.team && health !== undefined);
    const mark = this.markAmong(foes, leader, ward);
    if (!mark)
      return own.manoeuvre ? [] : this.unlessRepeated(board, this.errand(board, sightings, leader, ward));
    const fight = { tables: this.tables, own, leader, mark, foes };
    const ability = abilityFor(fight);
    const orders = ability ? [ability] : [];
    if (own.manoeuvre) return orders;
    const order = manoeuvreFor(fight) ?? { type: 'attack', unit: mark.unit };
    return [...orders, ...this.unlessRepeated(board, order)];
  }

  private markAmong(foes: Sighting[], leader: Sighting, ward: Thing | undefined): Sighting | undefined {
    if (!ward)
      return least(
        foes.filter((foe) => distance(foe, leader) <= ENGAGE_M),
        (foe) => distance(foe, leader),
      );
    return least(
      foes.filter((foe) => distance(foe, ward) <= GUARD_M),
      (foe) => distance(foe, leader) + 2 * distance(foe, ward),
    );
  }

  /** What to do with nobody to fight. */
  private errand(
    board: Board,
    sightings: Sighting[],
    leader: Sighting,
    ward: Thing | undefined,
  ): Order | undefined {
    const goal = board.objectives.find(({ isDone, at }) => !isDone && at)?.at;
    const friends = sightings.filter(({ unit, team }) =>
      board.seats.some((other) => other.unit === unit && team === leader.team && unit !== leader.unit),
    );
    const isWanted = (thing: Thing) =>
      thing.isControlPoint ||
      (goal && distance(thing, goal) < THERE_M) ||
      (!this.used.has(thing.id) && distance(thing, leader) <= DETOUR_M);
    const thing = least(
      board.things.filter((each) => each.interaction && isWanted(each)),
      (each) =>
        distance(each, leader) +
        LEAVE_TO_FRIEND_M *
          friends.filter((friend) => distance(each, friend) < distance(each, leader)).length,
    );
    if (thing) return { type: 'interact', unit: thing.unit };
    const side = SIDES[this.seat % SIDES.length];
    const to: Point | undefined = ward ? { x: ward.x + POST_M * side.x, y: ward.y + POST_M * side.y } : goal;
    return to && distance(to, leader) > THERE_M ? { type: 'move', to } : undefined;
  }

  private unlessRepeated({ seconds }: Board, order: Order | undefined): Order[] {
    const intent = JSON.stringify(order);
    if (!order || (intent === this.last.intent && seconds < this.last.atS + PATIENCE_S)) return [];
    this.last = { intent, atS: seconds };
    return [order];
  }
}
