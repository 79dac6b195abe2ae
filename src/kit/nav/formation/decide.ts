import { length } from '../../sim/exact-math.ts';

interface Spot {
  x: number;
  y: number;
}

/** Whom a member wants to fight, and from how near and how far, between their centres. */
export interface FormationFoe extends Spot {
  nearest: number;
  farthest: number;
}

/** Where a member should walk, and by which rule. */
export interface FormationDecision extends Spot {
  rule: 'present-slot' | 'target-slot' | 'fight' | 'stand';
}

/** Rounding must not put one who waits on the very rim of its leeway outside it. */
const RIM = 0.999;

/** The three rules, in order. A walk that would break an earlier rule ends where it would. */
export function decide(
  at: Spot,
  present: Spot,
  target: Spot,
  leeway: number,
  foe: FormationFoe | undefined,
  into: FormationDecision,
): FormationDecision {
  const go = (rule: FormationDecision['rule'], x: number, y: number) => {
    into.rule = rule;
    into.x = x;
    into.y = y;
    return into;
  };
  const keepNear = ({ x, y }: Spot) => {
    const away = length(into.x - x, into.y - y);
    const share = (RIM * leeway) / away;
    return share < 1 ? go(into.rule, x + (into.x - x) * share, y + (into.y - y) * share) : into;
  };
  if (length(at.x - present.x, at.y - present.y) > leeway) {
    go('present-slot', at.x, at.y);
    return keepNear(present);
  }
  if (length(at.x - target.x, at.y - target.y) > leeway) {
    go('target-slot', target.x, target.y);
    return keepNear(present);
  }
  const apart = foe ? length(at.x - foe.x, at.y - foe.y) : 0;
  if (!foe || apart === 0 || (apart >= foe.nearest && apart <= foe.farthest)) return go('stand', at.x, at.y);
  const share = (apart > foe.farthest ? RIM * foe.farthest : foe.nearest / RIM) / apart;
  go('fight', foe.x + (at.x - foe.x) * share, foe.y + (at.y - foe.y) * share);
  keepNear(target);
  return keepNear(present);
}
