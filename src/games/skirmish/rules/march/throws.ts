import { length } from '../../../../kit/sim/exact-math.ts';
import { GAP, OPEN } from '../field/grounds.ts';
import { STEP_S, type Units } from '../units.ts';

const THROW_SPEED = 13;
/** A thrown body clears ground that is up to this much higher than where it left it. */
const LIFT_M = 0.9;

export interface Landing {
  unit: number;
  /** How far it dropped over edges that cannot be walked. */
  fallM: number;
  /** It came down in water or a chasm. It has been set back on the bank, for combat to deal with. */
  isLost: boolean;
  hitWall: boolean;
}

interface Flight extends Landing {
  serial: number;
  east: number;
  north: number;
  leftM: number;
  /** The last firm ground that it was over. */
  bank: { x: number; y: number; cell: number };
}

/** Bodies that have been knocked off their feet. They use the edges that span gaps and cliffs. */
export class Throws {
  /** Of the latest step. */
  readonly landings: Landing[] = [];
  readonly isThrown: Uint8Array;
  private flights: Flight[] = [];

  constructor(private readonly units: Units) {
    this.isThrown = units.column(Uint8Array);
  }

  add(unit: number, fromX: number, fromY: number, metres: number): void {
    const { x, y, cell, faceX, faceY, speed, serial } = this.units;
    if (speed[unit] === 0 || this.isThrown[unit] || metres <= 0) return;
    const apart = length(x[unit] - fromX, y[unit] - fromY);
    this.isThrown[unit] = 1;
    this.flights.push({
      unit,
      serial: serial[unit],
      east: apart > 0 ? (x[unit] - fromX) / apart : -faceX[unit],
      north: apart > 0 ? (y[unit] - fromY) / apart : -faceY[unit],
      leftM: metres,
      bank: { x: x[unit], y: y[unit], cell: cell[unit] },
      fallM: 0,
      isLost: false,
      hitWall: false,
    });
  }

  step(): void {
    this.landings.length = 0;
    if (this.flights.length === 0) return;
    this.flights = this.flights.filter((flight) => {
      if (this.units.serial[flight.unit] !== flight.serial) return false;
      for (let half = 0; half < 2 && flight.leftM > 0; half++) this.fly(flight, (THROW_SPEED * STEP_S) / 2);
      if (flight.leftM > 0) return true;
      this.land(flight);
      return false;
    });
  }

  private fly(flight: Flight, mostM: number): void {
    const { units } = this;
    const { field } = units;
    const { unit, bank } = flight;
    const metres = Math.min(mostM, flight.leftM);
    const x = units.x[unit] + flight.east * metres;
    const y = units.y[unit] + flight.north * metres;
    const cell = field.cellAt(x, y);
    const form = field.form[cell];
    const dropM = field.height[bank.cell] - field.height[cell];
    const isWalked = cell === bank.cell || field.mayStep(bank.cell, cell, units.radiusM[unit]);
    const fits = form === GAP || (form === OPEN && field.freeM[cell] >= units.radiusM[unit]);
    flight.hitWall = !isWalked && !(fits && dropM > -LIFT_M);
    flight.leftM = flight.hitWall ? 0 : flight.leftM - metres;
    if (flight.hitWall) return;
    units.moveTo(unit, x, y, cell);
    if (form === GAP) return;
    if (!isWalked) flight.fallM += Math.max(0, dropM);
    Object.assign(bank, { x, y, cell });
  }

  private land({ unit, bank, fallM, hitWall }: Flight): void {
    const { units } = this;
    const isLost = units.field.form[units.cell[unit]] === GAP;
    if (isLost) units.moveTo(unit, bank.x, bank.y, bank.cell);
    this.isThrown[unit] = 0;
    this.landings.push({ unit, fallM, isLost, hitWall });
  }
}
