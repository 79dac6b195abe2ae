import { clamp, cos, length, lerp, sin } from '../../sim/exact-math.ts';
import type { FormationMember, FormationSlot, Reach } from './options.ts';
import { newStation, type Station, type Track } from './track.ts';

/** Those on the wings go through a gap later, as if they stood this much farther back for each unit aside. */
const WEDGE = 0.35;
/** In spacings: how far ahead a member looks for a narrowing, to fall in before it. */
const FORESIGHT = 2.5;
/** In spacings: one who has fallen this far back keeps to the track, whatever the others do. */
const STRAGGLING = 2;

/** A member and its slot. `x` and `y` are its present slot. */
export interface Place {
  member: FormationMember;
  slot: FormationSlot;
  x: number;
  y: number;
  /** The slot, measured along the track and to its right. */
  along: number;
  aside: number;
  /** How far it has dropped back to let others through. */
  lag: number;
  /** It has backed off for another at the end of the track. It never moves up again, so the ranks come to rest. */
  hasGivenWay: boolean;
  /** The direction of the track where it is. */
  east: number;
  north: number;
  /** Whether it was last told that it may leave its slot to fight. */
  isFighting: boolean;
}

export interface Pose {
  track: Track;
  along: number;
  /** From the track's direction to the way that the slots face. */
  skew: number;
  /** From 0, with the ranks bent along the track, to 1, with them just as they were drawn. */
  dressing: number;
}

/** Lays the slots along a track: they bend round its corners, narrow to its gaps, and fall in behind each other. */
export class Ranks {
  places: Place[] = [];
  /** The same, in the order in which they go through a gap. It is strict, so nobody waits in a ring. */
  private queue: Place[] = [];
  private leftmost = 0;
  private rightmost = 0;
  private readonly here = newStation();
  private readonly there = newStation();

  constructor(
    private readonly spacing: number,
    private readonly reach: Reach,
  ) {}

  /** How far the farthest slot is from the centre. */
  get radius(): number {
    return this.places.reduce((most, { slot }) => Math.max(most, length(slot.right, slot.ahead)), 0);
  }

  /** The least speed among those who can walk. */
  get slowest(): number {
    return this.places.reduce(
      (least, { member }) => (member.speed > 0 ? Math.min(least, member.speed) : least),
      Infinity,
    );
  }

  fill(members: readonly FormationMember[], slots: FormationSlot[]): void {
    this.places = members.map((member, i) => {
      const { x, y } = member;
      return {
        member,
        slot: slots[i],
        x,
        y,
        along: 0,
        aside: 0,
        lag: 0,
        hasGivenWay: false,
        east: 0,
        north: 0,
        isFighting: false,
      };
    });
    this.queue = [...this.places];
  }

  /** For a new track. Those who have dropped back stay back only if it `carriesOn` from the old one. */
  restart(carriesOn: boolean): void {
    for (const place of this.places) {
      place.hasGivenWay = false;
      if (!carriesOn) place.lag = 0;
    }
  }

  dismiss(gone: Place): void {
    this.places = this.places.filter((place) => place !== gone);
    this.queue = [...this.places];
  }

  /**
   * Moves each present slot for a pose that has come `advance` along. One that lags makes up at most `gain`, and one
   * that is in the way of another backs off at most `give`. Says whether any lag has changed.
   */
  lay(pose: Pose, advance: number, gain: number, give: number): boolean {
    const { queue } = this;
    this.turn(pose.skew);
    let hasChanged = false;
    for (let i = 0; i < queue.length; i++) {
      const place = queue[i];
      const due = pose.along + place.along;
      const was = due - place.lag - advance;
      const wanted = Math.min(due, place.hasGivenWay ? was : was + advance + gain, pose.track.last);
      let at = Math.min(wanted, this.limitOf(i, pose, wanted));
      if (at < was) at = Math.min(was, Math.max(was - give, pose.track.first, this.limitOf(i, pose, was)));
      place.hasGivenWay ||= at < was - 1e-3 * this.spacing;
      hasChanged ||= Math.abs(due - at - place.lag) > 1e-3 * this.spacing;
      place.lag = due - at;
      this.locate(place, pose, 0, place);
      place.east = this.here.east;
      place.north = this.here.north;
    }
    return hasChanged;
  }

  /** Where a slot will be when the formation has gone `further`. */
  locate(place: Place, pose: Pose, further: number, into: { x: number; y: number }): void {
    const { track, along, dressing } = pose;
    const station = track.read(along + further + place.along - place.lag, this.here);
    const aside = this.narrowed(place.aside, station);
    let x = station.x + aside * station.north;
    let y = station.y - aside * station.east;
    const share = dressing * clamp(1 - place.lag / (STRAGGLING * this.spacing), 0, 1);
    if (share > 0) {
      const centre = track.read(along + further, this.there);
      x = lerp(x, centre.x + place.aside * centre.north + place.along * centre.east, share);
      y = lerp(y, centre.y - place.aside * centre.east + place.along * centre.north, share);
    }
    const clear = this.reach(station.x, station.y, x, y);
    into.x = lerp(station.x, x, clear);
    into.y = lerp(station.y, y, clear);
  }

  /** The slots just as they were drawn, about a place and a heading. */
  drawn({ x, y }: { x: number; y: number }, heading: number): [x: number, y: number][] {
    const [east, north] = [sin(heading), cos(heading)];
    return this.places.map(({ slot: { right, ahead } }) => [
      x + right * north + ahead * east,
      y - right * east + ahead * north,
    ]);
  }

  private turn(skew: number): void {
    const across = sin(skew);
    const forward = cos(skew);
    this.leftmost = this.rightmost = 0;
    for (const place of this.places) {
      const { right, ahead } = place.slot;
      place.along = ahead * forward - right * across;
      place.aside = ahead * across + right * forward;
      this.leftmost = Math.max(this.leftmost, -place.aside);
      this.rightmost = Math.max(this.rightmost, place.aside);
    }
    this.queue.sort(byTurnAtAGap);
  }

  private narrowed(aside: number, { left, right }: Station): number {
    if (aside > 0) return right < this.rightmost ? (aside * right) / this.rightmost : aside;
    return left < this.leftmost ? (aside * left) / this.leftmost : aside;
  }

  /** How far along the track one may be, to keep clear of those who go before it. */
  private limitOf(turn: number, { track, along }: Pose, at: number): number {
    const place = this.queue[turn];
    const room = track.read(at, this.here);
    const soon = track.read(Math.min(at + FORESIGHT * this.spacing, track.length + place.along), this.there);
    room.left = Math.min(room.left, soon.left);
    room.right = Math.min(room.right, soon.right);
    const aside = this.narrowed(place.aside, room);
    let limit = Infinity;
    for (let i = 0; i < turn; i++) {
      const other = this.queue[i];
      const gap = Math.min(this.spacing, 0.9 * length(other.along - place.along, other.aside - place.aside));
      const beside = this.narrowed(other.aside, room) - aside;
      if (Math.abs(beside) < gap)
        limit = Math.min(limit, along + other.along - other.lag - Math.sqrt(gap * gap - beside * beside));
    }
    return limit;
  }
}

/** The right wing is a hair ahead of the left, so that rounding never changes the order of a pair. */
const urgencyOf = ({ along, aside }: Place) => along - WEDGE * Math.abs(aside) + 0.01 * aside;
const byTurnAtAGap = (a: Place, b: Place) => urgencyOf(b) - urgencyOf(a);
