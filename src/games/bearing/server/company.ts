import { distance } from '../../../kit/sim/exact-math.ts';
import type { Walker } from '../../../world/ground/walker.ts';
import { CLOSE_M, FAR_NEWS_MS } from '../rules/pacing.ts';
import type { Player } from '../rules/player.ts';
import { GEAR, POSES, type Passerby } from '../rules/protocol.ts';
import { isRiding } from '../rules/transport/riding.ts';
import type { Visitor } from './visitor.ts';

export const TELL_EVERY_MS = 200;
export const NEAR_M = 600;
export const MOST_PASSERSBY = 24;
const TURNS_PER_LOOK = FAR_NEWS_MS / TELL_EVERY_MS;
/** In a crowd, those already in view count as this much nearer, so that figures do not come and go. */
const IN_VIEW_SHARE = 0.7;

interface Member {
  readonly visitor: Visitor;
  readonly walker: Walker;
  readonly id: number;
  readonly look: number;
  near: Member[];
  isClose: boolean;
  /** The turn at which `near` is chosen afresh, and that of the last telling. */
  looksAt: number;
  toldAt: number;
  /** How others see this player, if at all, since when, and as of which step and revision. */
  seen?: Passerby;
  changedAt: number;
  stamp: number;
}

/** Tells each player of the other players who are near them, when that changes: promptly if any is close. */
export class Company {
  private members: Member[] = [];
  private nextId = 0;
  private turn = 0;

  add(visitor: Visitor, look: number): void {
    const { walker } = visitor.play.player;
    const times = { looksAt: 0, toldAt: 0, changedAt: 0, stamp: -1 };
    const member = { visitor, walker, id: this.nextId++, look, near: [], isClose: false, ...times };
    for (const other of this.members) if (distance(other.walker, walker) < CLOSE_M) other.looksAt = 0;
    this.members.push(member);
  }

  remove(visitor: Visitor): void {
    this.members = this.members.filter((member) => member.visitor !== visitor);
    for (const other of this.members) if (other.near.some((it) => it.visitor === visitor)) other.looksAt = 0;
  }

  /** Call it every `TELL_EVERY_MS`. */
  tell(): void {
    const turn = ++this.turn;
    for (const member of this.members) {
      const isDue = turn >= member.looksAt;
      if (!isDue && !member.isClose) continue;
      let isNews = isDue && this.lookAbout(member);
      for (const other of member.near) isNews = this.lastChangeOf(other) > member.toldAt || isNews;
      if (!isNews) continue;
      member.toldAt = turn;
      const passersby = member.near.map(({ seen }) => seen).filter((seen) => seen !== undefined);
      member.visitor.seat.send('passersby', passersby);
    }
  }

  /** Says whether those who are near have changed. */
  private lookAbout(member: Member): boolean {
    const { walker, near: before } = member;
    let near = this.members.filter(
      (other) =>
        distance(other.walker, walker) < NEAR_M && other !== member && !isRiding(other.visitor.play.player),
    );
    if (near.length > MOST_PASSERSBY) {
      const inView = new Set(before);
      near = near
        .map((other) => ({
          other,
          awayM: distance(other.walker, walker) * (inView.has(other) ? IN_VIEW_SHARE : 1),
        }))
        .sort((a, b) => a.awayM - b.awayM)
        .slice(0, MOST_PASSERSBY)
        .map(({ other }) => other);
    }
    member.near = near;
    member.isClose = near.some((other) => distance(other.walker, walker) < CLOSE_M);
    // Each has a turn of their own, so that the work is spread.
    member.looksAt = this.turn + TURNS_PER_LOOK - ((this.turn + member.id) % TURNS_PER_LOOK);
    return near.length !== before.length || near.some((other) => !before.includes(other));
  }

  private lastChangeOf(member: Member): number {
    const { player, revision } = member.visitor.play;
    if (member.stamp === player.clock + revision) return member.changedAt;
    member.stamp = player.clock + revision;
    const seen = isRiding(player) ? undefined : passerby(member, player);
    const isSame = seen ? seen.every((value, i) => value === member.seen?.[i]) : !member.seen;
    member.seen = seen;
    return isSame ? member.changedAt : (member.changedAt = this.turn);
  }
}

/** Lengths go in centimetres and angles in hundredths, which are small on the wire. */
function passerby({ id, look }: Member, { walker, progress }: Player): Passerby {
  const { x, y, z, heading, stance, medium } = walker;
  const has = (it: (typeof GEAR)[number]) =>
    it === 'chair' ? progress.chairInHand !== null : progress.unlocked.includes(it);
  const gear = GEAR.reduce((bits, it, bit) => bits | (Number(has(it)) << bit), 0);
  const pose =
    medium === 'ladder' ? 'climb' : medium === 'water' || medium === 'underwater' ? 'swim' : stance;
  const hundredths = (value: number) => Math.round(100 * value);
  return [
    id,
    look,
    hundredths(x),
    hundredths(y),
    hundredths(z),
    hundredths(heading),
    POSES.indexOf(pose),
    gear,
  ];
}
