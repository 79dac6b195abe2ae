import type { Point } from '../../../../kit/debug-shapes.ts';
import type { FormationDecision, FormationFoe } from '../../../../kit/nav/formation/decide.ts';
import { Formation } from '../../../../kit/nav/formation/formation.ts';
import type { FormationMember, FormationSlot } from '../../../../kit/nav/formation/options.ts';
import { cos, length, sin } from '../../../../kit/sim/exact-math.ts';
import { STEP_S, type Units } from '../units.ts';
import { MANNER, type Gait } from './gait.ts';
import { squadPath } from './squad-path.ts';

/** `pace` and `leeway` are shares of the members' own. One that `stopsToFight` halts for a foe across its way. */
export const MODES = {
  charge: { pace: 1.6, leeway: 1, manner: MANNER.charging, stopsToFight: false },
  advance: { pace: 1, leeway: 1, manner: MANNER.inRank, stopsToFight: true },
  defend: { pace: 1, leeway: 0.6, manner: MANNER.inRank, stopsToFight: true },
  retreat: { pace: 1.25, leeway: 0, manner: MANNER.fleeing, stopsToFight: false },
  hold: { pace: 0, leeway: 0.25, manner: MANNER.braced, stopsToFight: true },
} as const;

export type Mode = keyof typeof MODES;

/** How close soldiers come in single file. */
const FILE_M = 0.9;
/** A few cells. */
const LOOK_AHEAD_M = 4.5;
/** Beyond its outermost slots, a formation likes this much room. */
const ELBOW_M = 0.9;
/** Those who fight from farther off shoot, and back away from a foe who comes within half their distance. */
export const MOST_MELEE_M = 3;
/** If its members are farther than this from its estimate, a new order starts from where they are. */
const MOST_ERROR_M = 3;

/** A goal that moves more than this many times a soldier's speed has jumped. */
const MOST_DRIFT = 3;

interface Soldier extends FormationMember {
  unit: number;
  serial: number;
}

/** Units that march in one formation. */
export class Squad {
  mode: Mode = 'advance';
  readonly formation: Formation;
  /** Whether a foe across its way has stopped it. */
  isEngaged = false;
  private readonly units: Units;
  private readonly soldiers: Soldier[] = [];
  private slots: readonly FormationSlot[] = [];
  private order?: { to: Point; heading?: number; isRetreat: boolean };
  private isArranged = true;
  private hasGaps = false;
  private readonly foe: FormationFoe = { x: 0, y: 0, nearest: 0, farthest: 0 };
  private readonly decision: FormationDecision = { x: 0, y: 0, rule: 'stand' };

  constructor(
    private readonly gait: Gait,
    readonly number: number,
    pose: { x: number; y: number; heading: number },
  ) {
    const { field } = (this.units = gait.units);
    const cell = field.paths.nearestRoom(field.cellAt(pose.x, pose.y), 0);
    this.formation = new Formation({
      ...pose,
      ...(cell >= 0 && cell !== field.cellAt(pose.x, pose.y) && { x: field.x[cell], y: field.y[cell] }),
      spacing: FILE_M,
      lookAhead: LOOK_AHEAD_M,
      reach: (x0, y0, x1, y1) => field.walkableShare(x0, y0, x1, y1, 0),
    });
  }

  get x(): number {
    return this.formation.x;
  }

  get y(): number {
    return this.formation.y;
  }

  get heading(): number {
    return this.formation.heading;
  }

  get members(): number[] {
    return this.soldiers.filter((soldier) => this.isAlive(soldier)).map(({ unit }) => unit);
  }

  get remainingM(): number {
    return this.formation.remaining;
  }

  /** Whether it has an order to carry out. */
  get isMoving(): boolean {
    return this.formation.isMoving;
  }

  /** Whether everyone has come to rest too. */
  get isSettled(): boolean {
    return this.isArranged && !this.isMoving && this.members.every((unit) => this.gait.isResting(unit));
  }

  join(unit: number): void {
    const { units, gait } = this;
    if (gait.squad[unit] === this.number) return;
    gait.squad[unit] = this.number;
    if (this.members.includes(unit)) return;
    this.soldiers.push({ unit, serial: units.serial[unit], kind: units.kind[unit], x: 0, y: 0, speed: 0 });
    this.isArranged = false;
  }

  leave(unit: number): void {
    if (this.gait.squad[unit] === this.number) this.gait.squad[unit] = 0;
  }

  /** Metres from the centre. Soldiers of one kind share that kind's slots, and any with none get a rank behind. */
  setFormation(slots: readonly FormationSlot[]): void {
    this.slots = slots;
    this.isArranged = false;
  }

  /** Goes there, or as near as it can. Set the mode first, as a retreat keeps its front to the rear. */
  moveTo(x: number, y: number, heading?: number): void {
    const { formation, units } = this;
    this.order = { to: [x, y], heading, isRetreat: this.mode === 'retreat' };
    if (this.hasGaps && !this.isMoving) this.isArranged = false;
    this.muster();
    const radiusM = Math.max(0, ...this.soldiers.map(({ unit }) => units.radiusM[unit]));
    formation.follow(
      squadPath(units.field, this.estimate(), [x, y], formation.halfWidth + ELBOW_M, radiusM),
      this.order,
    );
  }

  halt(): void {
    this.order = undefined;
    this.muster();
    this.formation.follow([this.estimate()]);
  }

  /** Halts, closes the gaps that the fallen have left, and faces a way. */
  reform(heading = this.heading): void {
    this.isArranged = false;
    this.halt();
    this.formation.follow([], { heading });
  }

  /** Finds its way again, as the field has changed. */
  replan(): void {
    if (this.order && this.remainingM > 0) this.moveTo(...this.order.to, this.order.heading);
    else this.formation.follow([]);
  }

  slotOf(unit: number): { x: number; y: number } | undefined {
    this.muster();
    const index = this.soldiers.findIndex((soldier) => soldier.unit === unit);
    if (index < 0) return undefined;
    const [x, y] = this.formation.presentSlot(index);
    return { x, y };
  }

  /** Moves the formation on, and gives each member its goal. `isAway` says who is not to be waited for. */
  step(isAway: (unit: number) => boolean): void {
    const { units, gait, formation, soldiers, foe } = this;
    const mode = MODES[this.mode];
    this.muster();
    let [footing, pace] = [0, 0];
    for (const { unit } of soldiers) {
      footing += (1 + gait.footing[unit]) / soldiers.length;
      pace += units.pace[unit] / soldiers.length;
    }
    const { field } = units;
    const cell = field.cellAt(formation.x, formation.y);
    // Its centre may graze a corner, and that does not cut everyone off.
    const hasReach = soldiers.some(({ unit }) => field.paths.canReach(units.cell[unit], cell));
    this.isEngaged = false;
    for (const soldier of soldiers) {
      const { unit } = soldier;
      // One who has been slowed falls behind, and holds the rest back only as any straggler does.
      const isCounted =
        !isAway(unit) && units.pace[unit] > 0 && (!hasReach || field.paths.canReach(units.cell[unit], cell));
      soldier.speed = isCounted ? units.speed[unit] * Math.max(units.pace[unit], pace) * footing : 0;
      soldier.leeway = units.leewayM[unit] * mode.leeway;
      gait.manner[unit] = mode.manner;
      this.isEngaged ||= mode.stopsToFight && soldier.speed > 0 && this.isBarred(unit);
    }
    formation.step(STEP_S, this.isEngaged ? 0 : mode.pace);
    const isMarching = formation.remaining > 0 && !this.isEngaged;
    for (let i = 0; i < soldiers.length; i++) {
      const { unit } = soldiers[i];
      // Those who shoot do so from their slots while the squad is on the march.
      const isInStep = this.mode === 'retreat' || (isMarching && units.fightM[unit] > MOST_MELEE_M);
      const target = !isInStep && units.has(units.target[unit]) ? units.target[unit] : -1;
      if (target >= 0) {
        const touchM = units.radiusM[unit] + units.radiusM[target];
        foe.x = units.x[target];
        foe.y = units.y[target];
        foe.farthest = touchM + units.fightM[unit];
        foe.nearest = units.fightM[unit] > MOST_MELEE_M ? foe.farthest / 2 : 0;
      }
      const { x, y } = formation.decide(i, target >= 0 ? foe : undefined, this.decision);
      const [east, north] = [x - gait.goalX[unit], y - gait.goalY[unit]];
      const isSteady = formation.isMoving && length(east, north) < MOST_DRIFT * soldiers[i].speed * STEP_S;
      gait.driftX[unit] = isSteady ? east : 0;
      gait.driftY[unit] = isSteady ? north : 0;
      gait.goalX[unit] = x;
      gait.goalY[unit] = y;
    }
  }

  private isAlive({ unit, serial }: Soldier): boolean {
    return this.units.serial[unit] === serial && this.gait.squad[unit] === this.number;
  }

  /** Brings the formation up to date with who is in the squad, and where they are. */
  private muster(): void {
    const { soldiers, units } = this;
    for (let i = soldiers.length - 1; i >= 0; i--) {
      soldiers[i].x = units.x[soldiers[i].unit];
      soldiers[i].y = units.y[soldiers[i].unit];
      if (this.isAlive(soldiers[i])) continue;
      soldiers.splice(i, 1);
      if (this.isArranged) this.formation.dismiss(i);
      this.hasGaps = true;
    }
    if (this.isArranged) return;
    this.formation.arrange(soldiers, this.slots);
    this.isArranged = true;
    this.hasGaps = false;
  }

  /** Whether it is at blows with a foe who stands between it and where the squad is going. */
  private isBarred(unit: number): boolean {
    const { units, formation } = this;
    const target = units.target[unit];
    if (formation.remaining === 0 || !units.has(target) || !units.areFoes(unit, target)) return false;
    if (units.gapM(unit, target) > Math.min(units.fightM[unit], MOST_MELEE_M / 2) + 0.2) return false;
    const [east, north] = [units.x[target] - units.x[unit], units.y[target] - units.y[unit]];
    return east * sin(formation.direction) + north * cos(formation.direction) > 0.5 * length(east, north);
  }

  /** Where the formation is, going by its members. Blows may have thrown them far from where it thinks. */
  private estimate(): Point {
    const { formation, units } = this;
    const { field } = units;
    const able = [...this.soldiers.entries()].filter(([, { unit }]) => units.pace[unit] > 0);
    if (able.length === 0) return [this.x, this.y];
    const middle = (axis: 0 | 1) =>
      able.map(([i, { x, y }]) => (axis ? y : x) - formation.presentSlot(i)[axis]).sort((a, b) => a - b)[
        able.length >> 1
      ];
    const [east, north] = [middle(0), middle(1)];
    const guess: Point =
      length(east, north) < MOST_ERROR_M ? [this.x, this.y] : [this.x + east, this.y + north];
    const offOf = ({ x, y }: Soldier) => length(x - guess[0], y - guess[1]);
    const [nearest] = able.map(([, soldier]) => soldier).sort((a, b) => offOf(a) - offOf(b));
    const isAmongThem = able.some(([, { x, y }]) => field.canStrike(x, y, ...guess));
    return isAmongThem ? guess : [nearest.x, nearest.y];
  }
}
