import { Random } from '../../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { WALL_M, type Opening, type Sector } from '../../../rules/building/layout.ts';
import type { Look, Looks } from '../../../rules/looks.ts';
import { boundsOf, type Bounds, type Prop, type Props } from '../../../rules/props.ts';
import { SIDES, type Side } from '../../../rules/schema/names.ts';
import { coatOf, type Coat } from './coats.ts';
import type { SectorJob } from './job.ts';
import { Sheet, type Patch } from './sheet.ts';
import { cross, plus, UP, within, type Frame } from './vectors.ts';

export interface Catalogue {
  props: Props;
  looks: Looks;
}

export const INWARD: Record<Side, Point3> = {
  north: [0, -1, 0],
  east: [-1, 0, 0],
  south: [0, 1, 0],
  west: [1, 0, 0],
};
const STRIPE_M = 0.04;

export const boundsRound = (points: Point3[]): Bounds => ({
  low: [0, 1, 2].map((axis) => Math.min(...points.map((point) => point[axis]))) as Point3,
  high: [0, 1, 2].map((axis) => Math.max(...points.map((point) => point[axis]))) as Point3,
});

export function placedBounds(prop: Prop, frame: Frame): Bounds {
  const { low, high } = boundsOf(prop);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (bits) => [0, 1, 2].map((axis) => (bits & (1 << axis) ? high : low)[axis]) as Point3,
  );
  return boundsRound(corners.map((corner) => within(frame, corner)));
}

/** A sector while it is being built: its six surfaces, and the space that is already spoken for. */
export class Room {
  readonly sector: Sector;
  readonly look: Look;
  readonly looks: Looks;
  readonly props: Props;
  /** Of the inside. */
  readonly low: Point3;
  readonly high: Point3;
  readonly sheets: Record<Side | 'floor' | 'ceiling', Sheet>;
  readonly isRoofed: boolean;
  private readonly taken: Bounds[] = [];

  constructor(
    readonly job: SectorJob,
    { props, looks }: Catalogue,
  ) {
    const sector = (this.sector = job.sector);
    this.props = props;
    this.looks = looks;
    this.look = looks.looks[sector.look] ?? Object.values(looks.looks)[0];
    this.isRoofed = sector.parapet === undefined;
    const low = (this.low = [sector.west + WALL_M, sector.south + WALL_M, sector.z]);
    const top = sector.z + (sector.parapet ?? sector.height);
    const high = (this.high = [sector.east - WALL_M, sector.north - WALL_M, top]);
    const wall = (side: Side) => {
      const [corner, opposite] = side === 'south' || side === 'west' ? [low, high] : [high, low];
      return new Sheet(INWARD[side], cross(UP, INWARD[side]), corner, opposite);
    };
    this.sheets = {
      north: wall('north'),
      east: wall('east'),
      south: wall('south'),
      west: wall('west'),
      floor: new Sheet(UP, [1, 0, 0], low, high),
      ceiling: new Sheet([0, 0, -1], [1, 0, 0], high, low),
    };
    for (const side of SIDES) this.sheets[side].bands = this.wallBands();
    this.sheets.floor.bands = [{ top: Infinity, coat: this.coat(this.look.floor) }];
    this.sheets.ceiling.bands = [{ top: Infinity, coat: this.coat(this.look.ceiling) }];
    for (const opening of sector.openings) this.sheets[opening.side].holes.push(this.holeOf(opening));
  }

  get wallM(): number {
    return 2 * (this.sector.width + this.sector.depth);
  }

  /** The same numbers every time for one purpose, and others in every other sector. */
  dice(purpose: string): Random {
    return new Random(1, `${this.sector.id}/${purpose}`);
  }

  /** A finish has one colour throughout the room. */
  coat(finish: string): Coat {
    return coatOf(this.looks, finish, this.dice(finish));
  }

  holeOf({ side, from, to, bottom, top }: Opening): Patch {
    const { extent } = this.sheets[side];
    const hole = this.sheets[side].patchOf([from, from, bottom], [to, to, top]);
    return { ...hole, left: Math.max(hole.left, extent.left), right: Math.min(hole.right, extent.right) };
  }

  /** The space in front of part of a surface. */
  spaceAt(sheet: Sheet, { left, right, bottom, top }: Patch, outM: number): Bounds {
    return boundsRound([sheet.at(left, bottom), sheet.at(right, top, outM)]);
  }

  reserve({ low, high }: Bounds, marginM = 0): void {
    this.taken.push({ low: plus(low, [1, 1, 1], -marginM), high: plus(high, [1, 1, 1], marginM) });
  }

  isFree({ low, high }: Bounds): boolean {
    return !this.taken.some((it) => low.every((at, axis) => at < it.high[axis] && it.low[axis] < high[axis]));
  }

  private wallBands(): Sheet['bands'] {
    const { wall, dado, dadoM, stripe } = this.look;
    const line = this.sector.z + dadoM;
    return [
      ...(dado ? [{ top: line, coat: this.coat(dado) }] : []),
      ...(dado && stripe ? [{ top: line + STRIPE_M, coat: this.coat(stripe) }] : []),
      { top: Infinity, coat: this.coat(wall) },
    ];
  }
}
