import type { Point } from '../../debug-shapes.ts';
import { atan2, cos, length, sin, wrapAngle } from '../../sim/exact-math.ts';
import type { FormationOrder, Reach } from './options.ts';
import type { Pose, Ranks } from './ranks.ts';
import { newStation, Track, type Station } from './track.ts';

/** A turn of more than this is made by facing about, and not by wheeling. */
const MOST_WHEEL = (100 * Math.PI) / 180;
/** In spacings: a shorter move is a side-step, with no turn. */
const SIDE_STEP = 2.5;
/** A new path within about 45 degrees of the old one carries on from it. */
const CARRYING_ON = 0.7;

/** With room at the end for less than this share of the slots, members turn where they stand, and keep their order. */
const CRAMPED = 0.6;

export interface CoursePlan extends FormationOrder {
  path: readonly Point[];
  /** The way that the slots face now. */
  facing: number;
  ranks: Ranks;
  spacing: number;
  reach: Reach;
  /** The course that this one replaces. */
  before?: Course;
}

/** One order: its track, how far along that the formation is, and how its slots face on the way and at the end. */
export class Course implements Pose {
  readonly track: Track;
  along = 0;
  skew: number;
  dressing: number;
  readonly endHeading: number;
  readonly isRetreat: boolean;
  /** Whether there is room at the end for the slots just as they were drawn. */
  readonly isRoomy: boolean;
  private readonly isSideStep: boolean;
  private readonly marchSkew: number;
  private readonly endSkew: number;
  private isEnding: boolean;
  private readonly station = newStation();

  constructor({ path, facing, heading, isRetreat = false, ranks, spacing, reach, before }: CoursePlan) {
    const fileLength = ranks.places.length * spacing;
    const carriesOn = before?.leadsInto(path, spacing) ? before : undefined;
    const trail =
      carriesOn?.track.between(carriesOn.along - fileLength, carriesOn.along, spacing / 2).slice(0, -1) ?? [];
    const direction: Point = [sin(facing), cos(facing)];
    this.track = new Track({ path, trail, direction, radius: ranks.radius, fileLength, spacing, reach });
    this.dressing = before?.dressing ?? 0;
    this.skew = wrapAngle(facing - this.directionAt(0));
    this.isRetreat = isRetreat;
    this.isSideStep = this.remaining < SIDE_STEP * spacing;
    this.marchSkew = this.isSideStep ? this.skew : isRetreat ? Math.PI : 0;
    const endDirection = this.directionAt(this.track.length);
    this.endHeading = heading ?? (this.isSideStep ? facing : endDirection + this.marchSkew);
    const { x, y } = this.at(this.track.length);
    const fitting = ranks
      .drawn({ x, y }, this.endHeading)
      .filter((slot) => reach(x, y, ...slot) === 1).length;
    this.isRoomy = fitting === ranks.places.length;
    const isCramped = !this.isSideStep && fitting < CRAMPED * ranks.places.length;
    this.endSkew = isCramped ? this.marchSkew : wrapAngle(this.endHeading - endDirection);
    // It is quicker to turn once than twice, on a move that is no longer than the wheel itself.
    this.isEnding = heading !== undefined && this.remaining < Math.PI * ranks.radius;
    ranks.restart(carriesOn !== undefined);
  }

  get remaining(): number {
    return this.track.length - this.along;
  }

  /** The way that the slots face. */
  get facing(): number {
    return this.directionAt(this.along) + this.skew;
  }

  /** The way that the members should look. */
  get heading(): number {
    return this.remaining === 0 && this.skew === this.endSkew ? this.endHeading : this.facing;
  }

  /** An attack turns before it moves. A retreat, a side-step and the last turn of all do both at once. */
  get turnsFirst(): boolean {
    return !this.isRetreat && !this.isSideStep && !this.isEnding;
  }

  /** It is good until the next call. */
  at(along: number): Station {
    return this.track.read(along, this.station);
  }

  directionAt(along: number): number {
    const { east, north } = this.at(along);
    return atan2(east, north);
  }

  /** Turns the slots half round if wheeling would take too long, and says so. The members then need new slots. */
  faceAbout(speed: number, rate: number): boolean {
    const lastTurn = Math.min(Math.abs(wrapAngle(this.endSkew - this.marchSkew)), MOST_WHEEL);
    this.isEnding ||= this.remaining <= (speed * lastTurn) / rate;
    if (Math.abs(wrapAngle(this.wantedSkew - this.skew)) <= MOST_WHEEL) return false;
    this.skew = wrapAngle(this.skew + Math.PI);
    return true;
  }

  /** Gives the angle that is left. */
  wheel(most: number): number {
    const angle = wrapAngle(this.wantedSkew - this.skew);
    const left = Math.max(0, Math.abs(angle) - most);
    this.skew = this.wantedSkew - Math.sign(angle) * left;
    return left;
  }

  private get wantedSkew(): number {
    return this.isEnding ? this.endSkew : this.marchSkew;
  }

  leadsInto(path: readonly Point[], spacing: number): boolean {
    const [x, y] = path[0];
    const [aimX, aimY] =
      path.find((point) => length(point[0] - x, point[1] - y) > 2 * spacing) ?? path.at(-1)!;
    const here = this.at(this.along);
    const onward = (aimX - x) * here.east + (aimY - y) * here.north;
    return length(x - here.x, y - here.y) < spacing / 2 && onward >= CARRYING_ON * length(aimX - x, aimY - y);
  }
}
