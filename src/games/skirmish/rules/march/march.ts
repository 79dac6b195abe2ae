import type { DebugShape } from '../../../../kit/debug-shapes.ts';
import { FORMATION_HURRY } from '../../../../kit/nav/formation/formation.ts';
import { cos, length, sin } from '../../../../kit/sim/exact-math.ts';
import { STEP_S, type Units } from '../units.ts';
import { Gait, MANNER } from './gait.ts';
import { MODES, MOST_MELEE_M, Squad } from './squad.ts';
import { Throws, type Landing } from './throws.ts';
import { Walker } from './walker.ts';

/** Radians a second. */
const TURN_RATE = 9;
const [TURN_COS, TURN_SIN] = [cos(TURN_RATE * STEP_S), sin(TURN_RATE * STEP_S)];
/** In steps: how often one that is near enough to its target looks whether something is between them. */
const LOOK = 10;
/** It closes this much past its fighting distance, so that a foe's shuffle does not start it walking again. */
const CLOSER_M = 0.15;

/** All movement: squads in formation, lone units after their targets and goals, and bodies that are thrown. */
export class March {
  readonly squads: Squad[] = [];
  private readonly gait: Gait;
  private readonly walker: Walker;
  private readonly throws: Throws;
  private readonly byNumber = new Map<number, Squad>();
  private squadsMade = 0;
  private room: unknown;
  private readonly hasErrand: Uint8Array;
  private readonly errandX: Float64Array;
  private readonly errandY: Float64Array;
  private readonly errandM: Float32Array;
  /** The target that it last found a clear line to, plus 1, or the negative of that if it found none. */
  private readonly sighted: Int32Array;

  constructor(readonly units: Units) {
    this.gait = new Gait(units);
    this.walker = new Walker(this.gait);
    this.throws = new Throws(units);
    this.room = units.field.room;
    this.hasErrand = units.column(Uint8Array);
    this.errandX = units.column(Float64Array);
    this.errandY = units.column(Float64Array);
    this.errandM = units.column(Float32Array);
    this.sighted = units.column(Int32Array);
  }

  /** The throws that ended in the latest step. */
  get landings(): readonly Landing[] {
    return this.throws.landings;
  }

  addSquad(x: number, y: number, heading = 0): Squad {
    const squad = new Squad(this.gait, ++this.squadsMade, { x, y, heading });
    this.squads.push(squad);
    this.byNumber.set(squad.number, squad);
    return squad;
  }

  /** Its members stay on the field, each alone. */
  removeSquad(squad: Squad): void {
    if (!this.byNumber.delete(squad.number)) return;
    for (const unit of squad.members) squad.leave(unit);
    this.squads.splice(this.squads.indexOf(squad), 1);
  }

  squadOf(unit: number): Squad | undefined {
    return this.byNumber.get(this.gait.squad[unit]);
  }

  /** A lone unit goes there whenever it has no target. A soldier leaves its slot and its target for it. */
  sendTo(unit: number, x: number, y: number, withinM = 0): void {
    if (!this.hasErrand[unit] || length(x - this.errandX[unit], y - this.errandY[unit]) > 0.5)
      this.gait.hasGivenUp[unit] = 0;
    this.hasErrand[unit] = 1;
    this.errandX[unit] = x;
    this.errandY[unit] = y;
    this.errandM[unit] = withinM;
  }

  release(unit: number): void {
    this.hasErrand[unit] = 0;
  }

  /** Whether it is where it was sent, or as near as it can get. */
  hasArrived(unit: number): boolean {
    return (
      !this.hasErrand[unit] ||
      this.gait.hasGivenUp[unit] === 1 ||
      this.errandLeftM(unit) <= this.errandM[unit] + 0.05
    );
  }

  /** It lands some steps later. */
  knockBack(unit: number, fromX: number, fromY: number, metres: number): void {
    this.throws.add(unit, fromX, fromY, metres);
  }

  isThrown(unit: number): boolean {
    return this.throws.isThrown[unit] === 1;
  }

  isMoving(unit: number): boolean {
    return this.gait.isMoving(unit);
  }

  step(): void {
    const { units, gait } = this;
    gait.steps++;
    if (this.room !== units.field.room) this.fieldChanged();
    this.throws.step();
    for (const squad of this.squads) squad.step(this.isAway);
    for (let unit = 0; unit < units.end; unit++) {
      if (units.serial[unit] === 0 || units.speed[unit] === 0) continue;
      if (this.throws.isThrown[unit] || gait.steps < gait.staggersUntil[unit])
        gait.movedX[unit] = gait.movedY[unit] = 0;
      else if (gait.squad[unit] > 0) this.moveSoldier(unit, this.squadOf(unit)!);
      else this.moveLoner(unit);
    }
  }

  debugShapes(): DebugShape[] {
    return this.squads.flatMap(({ formation }) => formation.debugShapes());
  }

  private readonly isAway = (unit: number): boolean => this.hasErrand[unit] === 1 || this.isThrown(unit);

  /** Whoever a gate has closed on is set down beside it. */
  private fieldChanged(): void {
    const { units } = this;
    this.room = units.field.room;
    for (let unit = 0; unit < units.end; unit++) {
      if (!units.has(unit) || units.speed[unit] === 0 || this.isThrown(unit)) continue;
      if (units.field.isOpen(units.cell[unit])) continue;
      const place = units.vacancyNear(units.x[unit], units.y[unit], units.radiusM[unit]);
      if (place) units.moveTo(unit, ...place);
    }
    for (const squad of this.squads) squad.replan();
  }

  private moveSoldier(unit: number, squad: Squad): void {
    const { units, gait } = this;
    const hasErrand = this.hasErrand[unit] === 1;
    if (hasErrand) this.aimAtErrand(unit);
    const target =
      squad.mode !== 'retreat' && !hasErrand && units.has(units.target[unit]) ? units.target[unit] : -1;
    const hurry = FORMATION_HURRY * Math.max(1, MODES[squad.mode].pace);
    this.walker.walk(unit, hurry, hasErrand || (!squad.isMoving && target < 0));
    if (units.pace[unit] === 0) return;
    const isStriding = length(gait.movedX[unit], gait.movedY[unit]) > 0.4 * STEP_S * units.speed[unit];
    if (target >= 0 && units.gapM(unit, target) < units.fightM[unit] + 1) this.faceUnit(unit, target);
    else if (isStriding) this.face(unit, gait.movedX[unit], gait.movedY[unit]);
    else if (!hasErrand) this.face(unit, sin(squad.heading), cos(squad.heading));
  }

  private moveLoner(unit: number): void {
    const { units, gait } = this;
    const target = units.has(units.target[unit]) ? units.target[unit] : -1;
    gait.manner[unit] = MANNER.alone;
    const isFighting = target >= 0 && this.aimAtTarget(unit, target);
    if (target < 0 && this.hasErrand[unit]) this.aimAtErrand(unit);
    else if (target < 0 || isFighting) this.stand(unit);
    this.walker.walk(unit, 1, target < 0);
    if (units.pace[unit] === 0) return;
    if (isFighting || (target >= 0 && gait.stalls[unit] > 0)) this.faceUnit(unit, target);
    else if (gait.isMoving(unit)) this.face(unit, gait.movedX[unit], gait.movedY[unit]);
  }

  /** Says whether it can fight from where it is. */
  private aimAtTarget(unit: number, target: number): boolean {
    const { units, gait, sighted } = this;
    const gapM = units.gapM(unit, target);
    const fightM = units.fightM[unit];
    if (gapM <= (gait.isMoving(unit) ? Math.max(fightM - CLOSER_M, fightM / 2) : fightM)) {
      if (Math.abs(sighted[unit]) !== target + 1 || gait.isDue(unit, LOOK)) {
        const isClear = fightM > MOST_MELEE_M ? units.canShoot(unit, target) : units.canStrike(unit, target);
        sighted[unit] = isClear ? target + 1 : -target - 1;
      }
      if (sighted[unit] > 0) return true;
    }
    // It walks to the near side of the body, as there may be no room for it in the middle.
    const touchM = sighted[unit] === -target - 1 ? 0 : units.radiusM[unit] + units.radiusM[target];
    const share = units.speed[target] > 0 && gapM > fightM + 1 ? 0 : touchM / (gapM + touchM || 1);
    gait.goalX[unit] = units.x[target] + (units.x[unit] - units.x[target]) * share;
    gait.goalY[unit] = units.y[target] + (units.y[unit] - units.y[target]) * share;
    return false;
  }

  private errandLeftM(unit: number): number {
    return length(this.errandX[unit] - this.units.x[unit], this.errandY[unit] - this.units.y[unit]);
  }

  private aimAtErrand(unit: number): void {
    this.gait.goalX[unit] = this.errandX[unit];
    this.gait.goalY[unit] = this.errandY[unit];
    if (this.errandLeftM(unit) <= this.errandM[unit]) this.stand(unit);
  }

  private stand(unit: number): void {
    this.gait.goalX[unit] = this.units.x[unit];
    this.gait.goalY[unit] = this.units.y[unit];
  }

  private faceUnit(unit: number, other: number): void {
    const { x, y } = this.units;
    this.face(unit, x[other] - x[unit], y[other] - y[unit]);
  }

  private face(unit: number, east: number, north: number): void {
    const { faceX, faceY } = this.units;
    const size = length(east, north);
    if (size === 0) return;
    const x = faceX[unit];
    const y = faceY[unit];
    const isNear = x * east + y * north >= TURN_COS * size;
    const aside = east * y - north * x >= 0 ? TURN_SIN : -TURN_SIN;
    faceX[unit] = isNear ? east / size : x * TURN_COS + y * aside;
    faceY[unit] = isNear ? north / size : y * TURN_COS - x * aside;
  }
}
