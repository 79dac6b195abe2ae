import type { DebugShape, Point } from '../../debug-shapes.ts';
import { requireFinite, requireNotNegative, requireObject, requireWhole } from '../../sim/arguments.ts';
import { clamp, length, lerp, smoothstep, wrapAngle } from '../../sim/exact-math.ts';
import { assignSlots } from './assign.ts';
import { Course } from './course.ts';
import { decide, type FormationDecision, type FormationFoe } from './decide.ts';
import {
  readOptions,
  requireFoe,
  requireMembers,
  requirePath,
  requireSlots,
  type FormationMember,
  type FormationOptions,
  type FormationOrder,
  type FormationSlot,
} from './options.ts';
import { Ranks, type Place } from './ranks.ts';
import { formationShapes } from './shapes.ts';

/** Members should be able to go this many times the formation's speed, to regain their slots. */
export const FORMATION_HURRY = 1.4;

/** Radians a second: of the heading, and the least of a wheel, however wide the formation is. */
const FACING_RATE = 6;
const LEAST_WHEEL_RATE = 0.9;
/** An attack stands while it has more than the first to turn, and has its full speed from the second. */
const TURN_FIRST = [1.4, 0.5] as const;
/** One that is already under way keeps this share of its speed as it turns. */
const MOMENTUM = 0.5;
const SECONDS_TO_SPEED = 0.3;
const SECONDS_TO_DRESS = 0.7;
/** In spacings: with its members on average between these from their slots, the estimate slows to a stop. */
const WAITING = [0.8, 4.5] as const;
/** In spacings: one who is farther off counts as no more, so that a few who are cut off do not stop the rest. */
const MOST_MISSED = 6;
/** How much of that average is the one who is farthest off, such as the outer end of a wheel. */
const HEED = 0.3;

/** A squad's slots, the estimate of where it is and how it faces, and what each member should do about them. */
export class Formation {
  x: number;
  y: number;
  /** Radians clockwise from +y. It turns smoothly. */
  heading: number;
  /** False once the slots have come to rest. */
  isMoving = false;
  private readonly options: Required<FormationOptions>;
  private readonly ranks: Ranks;
  private readonly spot = { x: 0, y: 0 };
  private slots: readonly FormationSlot[] = [];
  private course: Course;
  private speed = 0;
  private isHeld = false;

  constructor(options: FormationOptions) {
    const { x, y, heading, spacing, reach } = (this.options = readOptions(options));
    [this.x, this.y, this.heading] = [x, y, heading];
    this.ranks = new Ranks(spacing, reach);
    this.course = new Course({ path: [[x, y]], facing: heading, ranks: this.ranks, spacing, reach });
  }

  /** How much of its path is left. */
  get remaining(): number {
    return this.course.remaining;
  }

  /** The direction of its path where it is, which in a retreat or a side-step is not its heading. */
  get direction(): number {
    return this.course.directionAt(this.course.along);
  }

  /** How far its slots reach to either side. */
  get halfWidth(): number {
    return this.ranks.places.reduce((most, { slot }) => Math.max(most, Math.abs(slot.right)), 0);
  }

  /** Gives each member a slot, and carries on with the order in hand. From then on a member is known by its index. */
  arrange(members: readonly FormationMember[], slots: readonly FormationSlot[] = this.slots): void {
    requireMembers(members);
    requireSlots(slots);
    this.slots = slots.map((slot) => ({ ...slot }));
    this.assign(members);
    this.follow(this.path(), { heading: this.course.endHeading, isRetreat: this.course.isRetreat });
  }

  /** Takes a member out, and leaves a gap. Those after it move down one index. */
  dismiss(member: number): void {
    this.ranks.dismiss(this.placeOf(member));
  }

  /** Sets off along a path, which should begin where the formation is. An empty one halts it, or turns it. */
  follow(path: readonly Point[], order: FormationOrder = {}): void {
    requirePath(path);
    requireObject('order', order);
    const { heading, isRetreat } = order;
    if (heading !== undefined) requireFinite('order.heading', heading);
    const { ranks, course: before } = this;
    const { spacing, reach } = this.options;
    const way: readonly Point[] = path.length > 0 ? path : [[this.x, this.y]];
    this.course = new Course({
      path: way,
      facing: before.facing,
      heading,
      isRetreat,
      ranks,
      spacing,
      reach,
      before,
    });
    [this.x, this.y] = way[0];
    this.isMoving = true;
    ranks.lay(this.course, 0, 0, 0);
  }

  /** Moves the estimate on, at the slowest member's speed times `pace`, and no faster than the members follow. */
  step(seconds: number, pace = 1): void {
    requireNotNegative('seconds', seconds);
    requireNotNegative('pace', pace);
    const { course, ranks } = this;
    const { slowest } = ranks;
    if (!this.isMoving || seconds === 0 || slowest === Infinity) return;
    const [top, brisk] = [slowest * pace, slowest * Math.max(1, pace)];
    const toTurn = this.turn(seconds, brisk);
    const turning = course.turnsFirst
      ? Math.max(this.speed > 0 ? MOMENTUM : 0, smoothstep(...TURN_FIRST, toTurn))
      : 1;
    this.speed = Math.min(top * turning * this.cohesion(), this.speed + (top * seconds) / SECONDS_TO_SPEED);
    this.isHeld = pace === 0;
    const before = course.along;
    course.along = Math.min(before + this.speed * seconds, course.track.length);
    const advance = course.along - before;
    const dressed = course.isRoomy && course.remaining <= top * SECONDS_TO_DRESS ? 1 : 0;
    course.dressing = clamp(course.dressing + ((2 * dressed - 1) * seconds) / SECONDS_TO_DRESS, 0, 1);
    const isShaped = course.remaining === 0 && toTurn === 0 && course.dressing === dressed;
    const hurried = FORMATION_HURRY * brisk * seconds;
    const isFiling = ranks.lay(course, advance, hurried - advance, isShaped ? hurried : 0);
    ({ x: this.x, y: this.y } = course.at(course.along));
    if (course.remaining === 0) this.speed = 0;
    this.isMoving = !isShaped || isFiling;
  }

  /**
   * Where a member should walk now. With no foe that it could fight from within its leeway, it keeps to its very
   * slot. Pass `into` to have that object filled, in place of a new one.
   */
  decide(member: number, foe?: FormationFoe, into: FormationDecision = { x: 0, y: 0, rule: 'stand' }) {
    const place = this.placeOf(member);
    if (foe) requireFoe(foe);
    const { leeway = 0 } = place.member;
    place.isFighting =
      !!foe && length(foe.x - place.x, foe.y - place.y) <= foe.farthest + leeway + this.options.spacing;
    if (place.isFighting) return decide(place.member, place, this.targetOf(place), leeway, foe, into);
    const meeting = this.meetingOf(place);
    return decide(place.member, meeting, meeting, 0, undefined, into);
  }

  presentSlot(member: number): Point {
    const { x, y } = this.placeOf(member);
    return [x, y];
  }

  /** Where its slot will be once the estimate has come to the target. */
  targetSlot(member: number): Point {
    const { x, y } = this.targetOf(this.placeOf(member));
    return [x, y];
  }

  /** The slots at the end of the path, as far as there is room for them. */
  endSlots(): Point[] {
    const { course, ranks } = this;
    if (!this.isMoving) return ranks.places.map(({ x, y }) => [x, y]);
    const { x, y } = course.at(course.track.length);
    return ranks.drawn({ x, y }, course.endHeading).map(([toX, toY]) => {
      const clear = this.options.reach(x, y, toX, toY);
      return [lerp(x, toX, clear), lerp(y, toY, clear)];
    });
  }

  /** What is left of its path. */
  path(): Point[] {
    const { track, along } = this.course;
    return track.between(along, track.length, this.options.spacing / 2);
  }

  debugShapes(): DebugShape[] {
    return formationShapes(this, this.ranks.places, this.options.spacing);
  }

  private placeOf(member: number): Place {
    requireWhole('member', member, 0, this.ranks.places.length - 1);
    return this.ranks.places[member];
  }

  private targetOf(place: Place): { x: number; y: number } {
    if (this.isHeld || this.remaining === 0) return place;
    this.ranks.locate(place, this.course, Math.min(this.options.lookAhead, this.remaining), this.spot);
    return this.spot;
  }

  /** Its present slot, unless that is on its way to where the member is: nobody walks back only to walk on again. */
  private meetingOf(place: Place): { x: number; y: number } {
    const { member, x, y, east, north, lag, isFighting } = place;
    const { lookAhead, reach } = this.options;
    if (isFighting || this.isHeld || this.remaining === 0) return place;
    const ahead = (member.x - x) * east + (member.y - y) * north;
    if (ahead <= 0 || ahead >= Math.min(this.remaining + lag, 2 * lookAhead)) return place;
    const clear = ahead * reach(x, y, x + east * ahead, y + north * ahead);
    this.spot.x = x + east * clear;
    this.spot.y = y + north * clear;
    return this.spot;
  }

  /** From 1, with everyone in place, down to 0. */
  private cohesion(): number {
    let [sum, worst, count] = [0, 0, 0];
    for (const place of this.ranks.places) {
      const { member, isFighting } = place;
      if (member.speed <= 0) continue;
      const { x, y } = this.meetingOf(place);
      const off = length(member.x - x, member.y - y) - (isFighting ? (member.leeway ?? 0) : 0);
      const missed = clamp(off / this.options.spacing, 0, MOST_MISSED);
      sum += missed;
      worst = Math.max(worst, missed);
      count++;
    }
    return smoothstep(WAITING[1], WAITING[0], lerp(sum / count, worst, HEED));
  }

  private assign(members: readonly FormationMember[]): void {
    const pose = { x: this.x, y: this.y, heading: this.course.facing };
    this.ranks.fill(members, assignSlots(members, this.slots, pose, this.options.spacing));
  }

  /** Wheels the slots and turns the heading. Gives the angle that is left. */
  private turn(seconds: number, speed: number): number {
    const { course, ranks } = this;
    const rate = clamp((FORMATION_HURRY * speed) / (ranks.radius || 1), LEAST_WHEEL_RATE, FACING_RATE);
    if (course.faceAbout(speed, rate)) this.assign(ranks.places.map(({ member }) => member));
    const toWheel = course.wheel(rate * seconds);
    const toFace = wrapAngle(course.heading - this.heading);
    const most = FACING_RATE * seconds;
    this.heading = wrapAngle(this.heading + clamp(toFace, -most, most));
    return toWheel + Math.max(0, Math.abs(toFace) - most);
  }
}
