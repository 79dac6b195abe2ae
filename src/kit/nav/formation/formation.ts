import type { DebugShape, Point } from '../../debug-shapes.ts';
import {
  requireFinite,
  requireFunction,
  requireNotNegative,
  requireObject,
  requirePositive,
  requireWhole,
} from '../../sim/arguments.ts';
import { atan2, clamp, cos, length, lerp, sin, smoothstep, wrapAngle } from '../../sim/exact-math.ts';
import { assignSlots } from './assign.ts';
import { decide, type FormationDecision, type FormationFoe } from './decide.ts';
import {
  requireMembers,
  requirePath,
  requireSlots,
  type FormationMember,
  type FormationOptions,
  type FormationOrder,
  type FormationSlot,
  type Reach,
} from './options.ts';
import { Ranks, type Place, type Pose } from './ranks.ts';
import { formationShapes } from './shapes.ts';
import { newStation, Track } from './track.ts';

/** Members should be able to go this many times the formation's speed, to regain their slots. */
export const FORMATION_HURRY = 1.4;

/** A turn of more than this is made by facing about, and not by wheeling. */
const MOST_WHEEL = (100 * Math.PI) / 180;
/** Radians a second. */
const FACING_RATE = 6;
/** An attack stands while it has more than the first to turn, and has its full speed from the second. */
const TURN_FIRST = [1.4, 0.5] as const;
/** One that is already under way keeps this share of its speed as it turns. */
const MOMENTUM = 0.5;
const SECONDS_TO_SPEED = 0.3;
const SECONDS_TO_DRESS = 0.7;
/** In spacings: a shorter move is a side-step, with no turn. */
const SIDE_STEP = 2.5;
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
  private readonly spacing: number;
  private readonly lookAhead: number;
  private readonly reach: Reach;
  private readonly ranks: Ranks;
  private readonly station = newStation();
  private readonly target = { x: 0, y: 0 };
  private readonly meeting = { x: 0, y: 0 };
  private slots: readonly FormationSlot[] = [];
  private pose!: Pose;
  /** The order in hand: where on the track it ends, and the skews for the way there and for the end. */
  private order = { end: 0, marchSkew: 0, endSkew: 0, turnsFirst: false, isRoomy: false, isEnding: false };
  private speed = 0;
  private isHeld = false;

  constructor(options: FormationOptions) {
    requireObject('options', options);
    const { x, y, heading = 0, spacing = 1, lookAhead = 4 * spacing, reach = () => 1 } = options;
    for (const [name, value] of Object.entries({ x, y, heading })) requireFinite(name, value);
    requirePositive('spacing', spacing);
    requireNotNegative('lookAhead', lookAhead);
    requireFunction('reach', reach);
    [this.x, this.y, this.heading] = [x, y, heading];
    [this.spacing, this.lookAhead, this.reach] = [spacing, lookAhead, reach];
    this.ranks = new Ranks(spacing, reach);
    this.lay([[x, y]], [], heading, { heading });
  }

  /** How much of its path is left. */
  get remaining(): number {
    return this.order.end - this.pose.along;
  }

  /** The direction of its path where it is, which in a retreat or a side-step is not its heading. */
  get course(): number {
    return this.directionAt(this.pose.along);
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
    const { end, endSkew, marchSkew, turnsFirst } = this.order;
    const heading = this.directionAt(end) + endSkew;
    this.follow(this.path(), { heading, isRetreat: !turnsFirst && marchSkew === Math.PI });
  }

  /** Takes a member out, and leaves a gap. Those after it move down one index. */
  dismiss(member: number): void {
    this.ranks.dismiss(this.placeOf(member).member);
  }

  /** Sets off along a path, which should begin where the formation is. An empty one halts it, or turns it. */
  follow(path: readonly Point[], order: FormationOrder = {}): void {
    requirePath(path);
    requireObject('order', order);
    if (order.heading !== undefined) requireFinite('order.heading', order.heading);
    const { track, along, skew } = this.pose;
    const [x, y] = path[0] ?? [this.x, this.y];
    const [aimX, aimY] = path.find((point) => length(point[0] - x, point[1] - y) > 2 * this.spacing) ??
      path.at(-1) ?? [x, y];
    const { east, north } = track.read(along, this.station);
    const carriesOn =
      length(x - this.x, y - this.y) < this.spacing / 2 &&
      (aimX - x) * east + (aimY - y) * north >= 0.7 * length(aimX - x, aimY - y);
    const trail = carriesOn
      ? track.between(along - this.fileLength, along, this.spacing / 2).slice(0, -1)
      : [];
    this.ranks.restart(carriesOn);
    this.lay(path.length > 0 ? path : [[x, y]], trail, this.directionAt(along) + skew, order);
  }

  /** Moves the estimate on, at the slowest member's speed times `pace`, and no faster than the members follow. */
  step(seconds: number, pace = 1): void {
    requireNotNegative('seconds', seconds);
    requireNotNegative('pace', pace);
    if (!this.isMoving || seconds === 0) return;
    const { pose, order, ranks } = this;
    let [slowest, missed, worst, count] = [Infinity, 0, 0, 0];
    for (const place of ranks.places) {
      const { member, isFighting } = place;
      const { x, y } = this.meetingOf(place);
      if (member.speed <= 0) continue;
      slowest = Math.min(slowest, member.speed);
      const off = length(member.x - x, member.y - y) - (isFighting ? (member.leeway ?? 0) : 0);
      missed += clamp(off / this.spacing, 0, MOST_MISSED);
      worst = Math.max(worst, Math.min(off / this.spacing, MOST_MISSED));
      count++;
    }
    if (count === 0) return;
    const top = slowest * pace;
    const toTurn = this.turn(seconds, slowest * Math.max(1, pace));
    const wanted =
      top *
      smoothstep(WAITING[1], WAITING[0], lerp(missed / count, worst, HEED)) *
      (order.turnsFirst && !order.isEnding
        ? Math.max(this.speed > 0 ? MOMENTUM : 0, smoothstep(...TURN_FIRST, toTurn))
        : 1);
    this.speed = Math.min(wanted, this.speed + (top * seconds) / SECONDS_TO_SPEED);
    this.isHeld = pace === 0;
    const advance = Math.min(this.speed * seconds, this.remaining);
    pose.along = advance === this.remaining ? order.end : pose.along + advance;
    const isThere = this.remaining === 0;
    const dressed = order.isRoomy && this.remaining <= top * SECONDS_TO_DRESS ? 1 : 0;
    pose.dressing = clamp(pose.dressing + ((2 * dressed - 1) * seconds) / SECONDS_TO_DRESS, 0, 1);
    const stride = slowest * Math.max(1, pace) * seconds;
    const isShaped = isThere && toTurn === 0 && pose.dressing === dressed;
    const isFiling = ranks.lay(pose, advance, FORMATION_HURRY * stride - advance, isShaped ? stride : 0);
    ({ x: this.x, y: this.y } = pose.track.read(pose.along, this.station));
    if (!isThere) return;
    this.speed = 0;
    this.isMoving = !isShaped || isFiling;
  }

  /**
   * Where a member should walk now. With no foe that it could fight from within its leeway, it keeps to its very
   * slot. Pass `into` to have that object filled, in place of a new one.
   */
  decide(member: number, foe?: FormationFoe, into: FormationDecision = { x: 0, y: 0, rule: 'stand' }) {
    const place = this.placeOf(member);
    const { leeway = 0 } = place.member;
    place.isFighting =
      !!foe && length(foe.x - place.x, foe.y - place.y) <= foe.farthest + leeway + this.spacing;
    if (!place.isFighting)
      return decide(place.member, this.meetingOf(place), this.meeting, 0, undefined, into);
    this.ranks.locate(place, this.pose, this.lead, this.target);
    return decide(place.member, place, this.lead > 0 ? this.target : place, leeway, foe, into);
  }

  presentSlot(member: number): Point {
    const { x, y } = this.placeOf(member);
    return [x, y];
  }

  /** Where its slot will be once the estimate has come to the target. */
  targetSlot(member: number): Point {
    if (this.lead === 0) return this.presentSlot(member);
    this.ranks.locate(this.placeOf(member), this.pose, this.lead, this.target);
    return [this.target.x, this.target.y];
  }

  /** The slots at the end of the path, as far as there is room for them. */
  endSlots(): Point[] {
    if (!this.isMoving) return this.ranks.places.map(({ x, y }) => [x, y]);
    const { end, endSkew } = this.order;
    const { x, y } = this.pose.track.read(end, this.station);
    return this.ranks.drawn({ x, y }, this.directionAt(end) + endSkew).map(([toX, toY]) => {
      const clear = this.reach(x, y, toX, toY);
      return [x + (toX - x) * clear, y + (toY - y) * clear];
    });
  }

  /** What is left of its path. */
  path(): Point[] {
    return this.pose.track.between(this.pose.along, this.order.end, this.spacing / 2);
  }

  debugShapes(): DebugShape[] {
    return formationShapes(this, this.ranks.places, this.spacing);
  }

  private get lead(): number {
    return this.isHeld ? 0 : Math.min(this.lookAhead, this.remaining);
  }

  private get fileLength(): number {
    return this.ranks.places.length * this.spacing;
  }

  /** Its present slot, unless that is on its way to where the member is: nobody walks back only to walk on again. */
  private meetingOf({ member, x, y, east, north, lag, isFighting }: Place): { x: number; y: number } {
    const ahead = (member.x - x) * east + (member.y - y) * north;
    const isWaiting =
      !isFighting && !this.isHeld && ahead > 0 && ahead < Math.min(this.remaining + lag, 2 * this.lookAhead);
    const wait =
      isWaiting && this.remaining > 0 ? ahead * this.reach(x, y, x + east * ahead, y + north * ahead) : 0;
    this.meeting.x = x + east * wait;
    this.meeting.y = y + north * wait;
    return this.meeting;
  }

  private placeOf(member: number): Place {
    requireWhole('member', member, 0, this.ranks.places.length - 1);
    return this.ranks.places[member];
  }

  private directionAt(along: number): number {
    const { east, north } = this.pose.track.read(along, this.station);
    return atan2(east, north);
  }

  private assign(members: readonly FormationMember[]): void {
    const heading = this.directionAt(this.pose.along) + this.pose.skew;
    this.ranks.fill(
      members,
      assignSlots(members, this.slots, { x: this.x, y: this.y, heading }, this.spacing),
    );
  }

  /** `facing` is the way that the slots face now. */
  private lay(
    path: readonly Point[],
    trail: Point[],
    facing: number,
    { heading, isRetreat }: FormationOrder,
  ) {
    const { spacing, reach, ranks, fileLength } = this;
    const direction: Point = [sin(facing), cos(facing)];
    const track = new Track({ path, trail, direction, radius: ranks.radius, fileLength, spacing, reach });
    this.pose = { track, along: 0, skew: 0, dressing: this.pose?.dressing ?? 0 };
    const skew = (this.pose.skew = wrapAngle(facing - this.directionAt(0)));
    const isSideStep = track.length < SIDE_STEP * spacing;
    const marchSkew = isSideStep ? skew : isRetreat ? Math.PI : 0;
    const endDirection = this.directionAt(track.length);
    const endHeading = heading ?? (isSideStep ? facing : endDirection + marchSkew);
    const { x, y } = track.read(track.length, this.station);
    this.order = {
      end: track.length,
      marchSkew,
      endSkew: wrapAngle(endHeading - endDirection),
      turnsFirst: !isRetreat && !isSideStep,
      isRoomy: ranks.drawn({ x, y }, endHeading).every(([toX, toY]) => reach(x, y, toX, toY) === 1),
      isEnding: false,
    };
    [this.x, this.y] = path[0];
    this.isMoving = true;
    ranks.lay(this.pose, 0, 0, 0);
  }

  /** Wheels the slots and turns the heading. Gives the angle that is left. */
  private turn(seconds: number, speed: number): number {
    const { pose, order, ranks } = this;
    const rate = clamp((FORMATION_HURRY * speed) / (ranks.radius || 1), 0.9, FACING_RATE);
    const lastTurn = Math.min(Math.abs(wrapAngle(order.endSkew - order.marchSkew)), MOST_WHEEL);
    order.isEnding ||= this.remaining <= (speed * lastTurn) / rate;
    const wanted = order.isEnding ? order.endSkew : order.marchSkew;
    if (Math.abs(wrapAngle(wanted - pose.skew)) > MOST_WHEEL) {
      pose.skew = wrapAngle(pose.skew + Math.PI);
      this.assign(ranks.places.map(({ member }) => member));
    }
    const toWheel = wrapAngle(wanted - pose.skew);
    const isWheeled = Math.abs(toWheel) <= rate * seconds;
    pose.skew = isWheeled ? wanted : pose.skew + Math.sign(toWheel) * rate * seconds;
    const toFace = wrapAngle(this.directionAt(pose.along) + pose.skew - this.heading);
    const most = FACING_RATE * seconds;
    this.heading = wrapAngle(this.heading + clamp(toFace, -most, most));
    return Math.max(0, Math.abs(toWheel) - rate * seconds) + Math.max(0, Math.abs(toFace) - most);
  }
}
