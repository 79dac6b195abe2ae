import { distance } from '../../../kit/sim/exact-math.ts';
import type { Player } from '../rules/player.ts';
import { GEAR, POSES, type Passerby } from '../rules/protocol.ts';
import { isRiding } from '../rules/transport/riding.ts';
import type { Visitor } from './visitor.ts';

const NEAR_M = 600;
const MOST_PASSERSBY = 24;

interface Known {
  id: number;
  look: number;
  passersby: string;
}

/** Tells each player of the other players who are near them, when that changes. */
export class Company {
  private readonly known = new Map<Visitor, Known>();
  private nextId = 0;

  add(visitor: Visitor, look: number): void {
    const known = { id: this.nextId++, look, passersby: '' };
    this.known.set(visitor, known);
  }

  remove(visitor: Visitor): void {
    this.known.delete(visitor);
  }

  tell(): void {
    const everyone = [...this.known].flatMap(([{ play }, known]) => {
      const { walker } = play.player;
      const seen = passerby(known, play.player);
      return isRiding(play.player) ? [] : { walker, seen, text: seen.join() };
    });
    for (const [visitor, known] of this.known) {
      const { walker } = visitor.play.player;
      const near = everyone
        .filter((other) => other.walker !== walker && distance(other.walker, walker) < NEAR_M)
        .sort((a, b) => distance(a.walker, walker) - distance(b.walker, walker))
        .slice(0, MOST_PASSERSBY);
      const news = near.map(({ text }) => text).join();
      if (news === known.passersby) continue;
      known.passersby = news;
      visitor.seat.send(
        'passersby',
        near.map(({ seen }) => seen),
      );
    }
  }
}

/** Lengths go in centimetres and angles in hundredths, which are small on the wire. */
function passerby({ id, look }: Known, { walker, progress }: Player): Passerby {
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
