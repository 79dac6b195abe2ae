import { cos, sin } from '../../../../kit/sim/exact-math.ts';
import type { Battle } from '../battle.ts';
import type { Thing } from '../board.ts';
import { FOR_GOOD } from '../combat/states.ts';
import { MOST_SOLDIERS } from '../formations.ts';
import type { Company } from '../squads/company.ts';
import type { Point } from '../squads/manoeuvres.ts';
import type { Interaction } from '../tables.ts';
import { TEAMS } from '../teams.ts';
import { Duties } from './duties.ts';
import type { Duty, NamedUnit, Spawner } from './schema.ts';

const RADIANS = Math.PI / 180;
/** Newcomers stand as the seeds of a sunflower do, each turned this far from the last. */
const GOLDEN_ANGLE = 2.399963229728653;
/** The ground that each takes, as a multiple of its own. */
const ELBOW_ROOM = 3.2;
/** Each seat is sure of this many, however many the spawners bring. */
export const PLACES_A_SQUAD = 1 + MOST_SOLDIERS;

/** A spawner's units, or one named unit. */
export interface Force {
  id: string;
  spawner?: Spawner;
  named?: NamedUnit;
  duty: Duty;
  members: Set<number>;
  timesBrought: number;
  isUsed: boolean;
  isLocked: boolean;
}

/** The fact that changes when anything befalls a force. */
export const newsOf = (id: string): string => `force:${id}`;

export function spawnCount(
  { base, perAlly, perEnemy }: Spawner['units'][number],
  { allies, enemies }: { allies: number; enemies: number },
  difficulty: number,
): number {
  return Math.max(0, Math.round((base + perAlly * allies + perEnemy * enemies) * difficulty));
}

/** Every unit that the scenario brings, by the names that its triggers use. */
export class Forces {
  readonly duties: Duties;
  private readonly byId = new Map<string, Force>();
  private readonly forceOf = new Map<number, Force>();
  /** The trigger group that a unit is counted in. */
  private readonly groupOf = new Map<number, string>();
  /** Told to the triggers once the step's fighting is over. */
  private readonly stirred = new Set<Force>();
  private readonly leavers: string[] = [];

  constructor(private readonly battle: Battle) {
    this.duties = new Duties(battle, this.forceOf);
    const fresh = () => ({ members: new Set<number>(), timesBrought: 0, isUsed: false, isLocked: false });
    for (const named of battle.plan.units)
      this.byId.set(named.id, {
        ...fresh(),
        id: named.id,
        named,
        duty: {},
        isLocked: named.isLocked ?? false,
      });
    for (const spawner of battle.plan.spawners)
      this.byId.set(spawner.id, { ...fresh(), id: spawner.id, spawner, duty: spawner });
  }

  named(id: string): Force {
    const force = this.byId.get(id);
    if (!force) throw new Error(`The scenario "${this.battle.plan.id}" has no unit or spawner "${id}".`);
    return force;
  }

  bringOpening(): void {
    for (const { id, named, spawner } of this.byId.values())
      if (named ? !named.isLater : spawner!.isThereAtStart) this.bring(id);
  }

  /** Gives how many came. A named unit that is already there does not come again. */
  bring(id: string, group?: string): number {
    const force = this.named(id);
    const { named, spawner, members } = force;
    if (named && members.size > 0) return 0;
    const plan = (named ?? spawner)!;
    const team = TEAMS.indexOf(plan.team);
    const { combat, compendium, units, seats, field } = this.battle;
    const classes = named ? [named.class] : this.classesOf(spawner!, force.timesBrought === 0);
    const before = members.size;
    let area = 0;
    for (const [turn, ofClass] of classes.entries()) {
      if (this.forceOf.size >= this.battle.plan.mostUnits) break;
      const breed = compendium.breed(ofClass);
      const east = Math.sqrt(area) * sin(turn * GOLDEN_ANGLE);
      const north = Math.sqrt(area) * cos(turn * GOLDEN_ANGLE);
      area += ELBOW_ROOM * breed.row.radiusM * breed.row.radiusM;
      const { x, y } = plan.at;
      const share = field.walkableShare(x, y, x + east, y + north, 0);
      const heading = plan.heading * RADIANS;
      const unit = combat.add({ breed, team, x: x + east * share, y: y + north * share, heading });
      if (unit < 0) continue;
      members.add(unit);
      this.forceOf.set(unit, force);
      if (group) this.groupOf.set(unit, group);
      const stacks = seats.count(team).enemies;
      if (spawner?.perHostilePlayer)
        combat.states.hold(unit, compendium.state(spawner.perHostilePlayer), FOR_GOOD, stacks);
      this.duties.begin(unit, { x: units.x[unit] - x, y: units.y[unit] - y });
    }
    force.timesBrought++;
    this.stirred.add(force);
    const count = members.size - before;
    if (spawner && count > 0 && combat.now > 0)
      this.battle.tell({ kind: 'arrival', team, count, ...plan.at });
    return count;
  }

  remove(id: string): void {
    const { seats, combat } = this.battle;
    for (const unit of this.named(id).members) {
      seats.all[combat.seatOf[unit]]?.company?.strikeOff(unit);
      this.forget(unit);
      combat.remove(unit);
    }
  }

  /** It has died, or left the field. */
  forget(unit: number): void {
    const force = this.forceOf.get(unit);
    if (!force) return;
    force.members.delete(unit);
    this.forceOf.delete(unit);
    this.stirred.add(force);
    if (this.groupOf.has(unit)) this.leavers.push(this.groupOf.get(unit)!);
    this.groupOf.delete(unit);
  }

  /** What a commander of a team can do to a unit just now. */
  interactionFor(unit: number, team: number): Interaction | undefined {
    const force = this.forceOf.get(unit);
    const id = force?.named?.interaction;
    if (!force || id === undefined || force.isLocked) return undefined;
    const { tables, units, combat } = this.battle;
    const interaction = tables.interactions.find((row) => row.id === id)!;
    if (force.isUsed && !interaction.isRepeatable) return undefined;
    const isTaken = combat.seatOf[unit] >= 0 && (units.team[unit] === team || units.speed[unit] > 0);
    return interaction.effect === 'join' && isTaken ? undefined : interaction;
  }

  use(unit: number, { effect }: Interaction, company: Company): void {
    const { battle } = this;
    const { seat, team } = company;
    const force = this.forceOf.get(unit)!;
    force.isUsed = true;
    this.stirred.add(force);
    if (effect !== 'join') return;
    battle.units.team[unit] = team;
    battle.combat.seatOf[unit] = seat;
    battle.combat.leashM[unit] = 0;
    if (battle.units.speed[unit] > 0) company.takeIn(unit);
    if (!force.named!.isControlPoint) return battle.tell({ kind: 'joined', seat, unit });
    battle.score.captured(company);
    battle.tell({ kind: 'captured', seat, team, id: force.id });
  }

  controlPointsOf(team: number): Point[] {
    const { plan, units } = this.battle;
    const isHeld = (id: string) => [...this.named(id).members].some((unit) => units.team[unit] === team);
    return plan.units.filter(({ id, isControlPoint }) => isControlPoint && isHeld(id)).map(({ at }) => at);
  }

  thingsFor(team: number): Thing[] {
    const { plan, units, combat } = this.battle;
    return plan.units.flatMap(({ id, class: ofClass, isWatched, isControlPoint = false }) =>
      [...this.named(id).members].map((unit) => {
        const interaction = this.interactionFor(unit, team)?.id;
        const health = combat.health[unit] / (combat.fullHealth[unit] || 1);
        return {
          id,
          unit,
          class: ofClass,
          team: units.team[unit],
          x: units.x[unit],
          y: units.y[unit],
          isControlPoint,
          ...(interaction && { interaction }),
          ...(isWatched && (units.team[unit] === team || health < 1) && { health }),
        };
      }),
    );
  }

  step(): void {
    const { triggers } = this.battle;
    this.duties.step();
    for (const group of this.leavers.splice(0)) triggers.leave(group);
    const stirred = [...this.stirred];
    this.stirred.clear();
    for (const { id } of stirred) triggers.changed(newsOf(id));
  }

  private classesOf({ units, team }: Spawner, isFirstTime: boolean): string[] {
    const { seats, difficulty } = this.battle;
    const players = seats.count(TEAMS.indexOf(team));
    return units.flatMap((terms) => {
      const count = terms.isOneOff ? Number(isFirstTime) : spawnCount(terms, players, difficulty.count);
      return Array.from({ length: Math.min(count, this.battle.plan.mostUnits) }, () => terms.class);
    });
  }
}
