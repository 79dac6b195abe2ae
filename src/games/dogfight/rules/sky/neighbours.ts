import { GRAVITY } from '../flight/flight.ts';
import type { Point } from '../flight/vector.ts';
import type { Aircraft, Body } from './bodies.ts';
import { attacks, canHurt, TEAMS, type Team } from './teams.ts';

const SMALLEST_CELL_M = 60;
/** A turn is taken to go on for this long. */
const TURN_S = 0.7;

/** A body's numbers in `Neighbours.data`: its place, the velocity that its turn is about to give it, and its radius. */
export const STRIDE = 7;
export const [PATH, RADIUS] = [3, 6];

/** Which bodies to find: a bit for each team's aircraft, and one for each team's targets. */
export const ANY_AIRCRAFT = 0x0f;
const bitsWhere = (holds: (team: Team, other: Team) => boolean) =>
  new Map(
    TEAMS.map((team) => [
      team,
      TEAMS.reduce((bits, other, i) => (holds(team, other) ? bits | (0x11 << i) : bits), 0),
    ]),
  );
export const FOES_OF = bitsWhere(attacks);
export const HUNTERS_OF = bitsWhere((team, other) => attacks(other, team));
export const HURT_BY = bitsWhere(canHurt);
const teamBit = (team: Team) => (team === 'ally' ? 2 : team === 'enemy' ? 4 : team === 'hostile' ? 8 : 1);

/** Finds what is near a place: a grid over all that is not destroyed, sorted afresh for each step. */
export class Neighbours {
  count = 0;
  /** In the order of their cells, row by row. */
  data = new Float64Array(0);
  /** What a search found, as indices for `data` and `body`. The next search overwrites it. */
  found = new Int32Array(0);
  /** The greatest radius of any body. */
  largestM = 0.5;
  private kinds = new Uint8Array(0);
  private order = new Int32Array(0);
  private starts = new Int32Array(2);
  private readonly unsorted: Body[] = [];
  private unsortedData = new Float64Array(0);
  private unsortedKinds = new Uint8Array(0);
  private cells = new Int32Array(0);
  private side = 1;
  private west = 0.5;
  private south = 0.5;
  private cellsPerM = 0.5;

  body(index: number): Body {
    return this.unsorted[this.order[index]];
  }

  /** Starts afresh, with room for this many. Then `take` each body, and `sort`. */
  clear(room: number): void {
    if (room > this.found.length) this.grow(2 * room);
    this.count = 0;
  }

  sort(): void {
    this.fit();

    const { starts, cells, data, unsortedData, side, count } = this;
    starts.fill(0, 0, side * side + 1);
    for (let i = 0; i < count; i++) {
      const row = this.line(unsortedData[i * STRIDE + 1] - this.south);
      cells[i] = row * side + this.line(unsortedData[i * STRIDE] - this.west);
      starts[cells[i]]++;
    }
    for (let cell = 0; cell < side * side; cell++) starts[cell + 1] += starts[cell];
    for (let i = count - 1; i >= 0; i--) {
      const at = --starts[cells[i]];
      this.order[at] = i;
      this.kinds[at] = this.unsortedKinds[i];
      for (let field = 0; field < STRIDE; field++)
        data[at * STRIDE + field] = unsortedData[i * STRIDE + field];
    }
  }

  /** Fills `found` with the bodies of these kinds whose middles are within the radius, and says how many there are. */
  gather(centre: Point, radiusM: number, wanted: number): number {
    const { x, y, z } = centre;
    const { starts, data, kinds, found, side } = this;
    const west = this.line(x - radiusM - this.west);
    const east = this.line(x + radiusM - this.west);
    const north = this.line(y + radiusM - this.south);
    let count = 0;
    for (let row = this.line(y - radiusM - this.south); row <= north; row++) {
      const end = starts[row * side + east + 1];
      for (let at = starts[row * side + west]; at < end; at++) {
        const dx = data[at * STRIDE] - x;
        const dy = data[at * STRIDE + 1] - y;
        const dz = data[at * STRIDE + 2] - z;
        if (dx * dx + dy * dy + dz * dz <= radiusM * radiusM && kinds[at] & wanted) found[count++] = at;
      }
    }
    return count;
  }

  /** Visits each pair of aircraft within a distance, which may be no more than 60 m. */
  eachPair<Context>(
    withinM: number,
    visit: (one: Body, other: Body, context: Context) => void,
    context: Context,
  ): void {
    const { starts, data, kinds, side } = this;
    for (let one = 0; one < this.count; one++) {
      const cell = this.cells[this.order[one]];
      // The rest of this cell and the next, then three cells of the row above. Wrapping round an edge is harmless.
      const end = starts[Math.min(cell + 2, side * side)];
      const above = Math.max(end, starts[Math.min(cell + side - 1, side * side)]);
      const last = starts[Math.min(cell + side + 2, side * side)];
      for (let other = one + 1; other < last; other++) {
        if (other === end && (other = above) === last) break;
        const dx = data[other * STRIDE] - data[one * STRIDE];
        const dy = data[other * STRIDE + 1] - data[one * STRIDE + 1];
        const dz = data[other * STRIDE + 2] - data[one * STRIDE + 2];
        if (dx * dx + dy * dy + dz * dz <= withinM * withinM && (kinds[one] | kinds[other]) <= ANY_AIRCRAFT)
          visit(this.body(one), this.body(other), context);
      }
    }
  }

  take(body: Body): void {
    if (body.health === 0) return;
    const { position } = body;
    const data = this.unsortedData;
    const at = this.count * STRIDE;
    data[at] = position.x;
    data[at + 1] = position.y;
    data[at + 2] = position.z;
    data[at + RADIUS] = body.radiusM;
    if (body.kind === 'aircraft') writePath(body, data, at + PATH);
    this.unsortedKinds[this.count] = teamBit(body.team) << (body.kind === 'aircraft' ? 0 : 4);
    this.unsorted[this.count++] = body;
  }

  private line(metres: number): number {
    const line = metres * this.cellsPerM;
    return line >= this.side ? this.side - 1 : line > 0 ? line | 0 : 0;
  }

  private grow(room: number): void {
    const side = sideFor(room);
    [this.found, this.cells, this.order] = [0, 0, 0].map(() => new Int32Array(room));
    [this.kinds, this.unsortedKinds] = [0, 0].map(() => new Uint8Array(room));
    [this.data, this.unsortedData] = [0, 0].map(() => new Float64Array(STRIDE * room));
    this.starts = new Int32Array(side * side + 1);
  }

  private fit(): void {
    const data = this.unsortedData;
    let west = Infinity;
    let south = Infinity;
    let east = -Infinity;
    let north = -Infinity;
    let largest = 0;
    for (let at = 0; at < this.count * STRIDE; at += STRIDE) {
      if (data[at] < west) west = data[at];
      if (data[at] > east) east = data[at];
      if (data[at + 1] < south) south = data[at + 1];
      if (data[at + 1] > north) north = data[at + 1];
      if (data[at + RADIUS] > largest) largest = data[at + RADIUS];
    }
    this.largestM = largest;
    this.west = this.count ? west : 0;
    this.south = this.count ? south : 0;
    this.side = sideFor(this.count);
    this.cellsPerM = 1 / Math.max(SMALLEST_CELL_M, Math.max(east - west, north - south) / this.side);
  }
}

const sideFor = (count: number) => Math.max(1, Math.floor(1.5 * Math.sqrt(count)) - 2);

/** Writes the velocity that an aircraft will have, on average, if it goes on pulling as it is. */
export function writePath({ velocity, flight }: Aircraft, into: Float64Array, at: number): void {
  const pull = (flight.load * GRAVITY * TURN_S) / 2;
  into[at] = velocity.x + flight.up.x * pull;
  into[at + 1] = velocity.y + flight.up.y * pull;
  into[at + 2] = velocity.z + flight.up.z * pull - (GRAVITY * TURN_S) / 2;
}
