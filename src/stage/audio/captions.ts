import { signal } from '@preact/signals';
import { wrapAngle } from '../../kit/sim/exact-math.ts';
import type { Hearing } from './hearing.ts';
import type { Caption } from './sound.ts';

const SIDES = ['ahead', 'right', 'behind', 'left'] as const;
const QUARTER = Math.PI / 2;
const MOST_SHOWN = 3;
/** A caption takes more to appear than to stay, and its side takes more than the least turn to change. */
const LEVEL = { appears: 0.003, stays: 0.0015 };
const SIDE_SLACK = 0.2;
const SIDE_HOLD_SECONDS = 0.4;
const LINGER_SECONDS = 1.5;
/** A brief caption shows for this long, and again only after its sound has been away for that long. */
const BRIEF = { seconds: 5, awaySeconds: 45 };

export interface ShownCaption {
  key: string;
  side?: (typeof SIDES)[number];
}

interface Entry extends ShownCaption, Caption {
  firstAt: number;
  heardAt: number;
  turnedAt: number;
  level: number;
  angle?: number;
}

/** Turns what is heard from moment to moment into a few steady lines, the oldest first. */
export class Captions {
  readonly shown = signal<ShownCaption[]>([]);
  private readonly entries = new Map<string, Entry>();

  /** Of several sounds with one caption, the loudest gives the side. */
  hear(caption: Caption, { level, angle }: Hearing, now: number): void {
    let entry = this.entries.get(caption.key);
    if (level < (entry ? LEVEL.stays : LEVEL.appears)) return;
    if (!entry) {
      entry = { ...caption, firstAt: now, heardAt: now, turnedAt: -Infinity, level };
      this.entries.set(caption.key, entry);
    }
    if (entry.heardAt === now && entry.level > level) return;
    entry.heardAt = now;
    entry.level = level;
    entry.angle = angle;
  }

  /** Call it once all that sounds at this moment has been heard. */
  settle(now: number): void {
    const current: Entry[] = [];
    for (const entry of this.entries.values()) {
      const { key, isBrief, firstAt, heardAt } = entry;
      if (now - heardAt > (isBrief ? BRIEF.awaySeconds : LINGER_SECONDS)) this.entries.delete(key);
      else if (!isBrief || now - firstAt < BRIEF.seconds) current.push(turned(entry, now));
    }
    const best = current.toSorted((a, b) => b.rank - a.rank).slice(0, MOST_SHOWN);
    const next = current.filter((entry) => best.includes(entry));
    const before = this.shown.peek();
    const isSame =
      next.length === before.length &&
      next.every(({ key, side }, i) => key === before[i].key && side === before[i].side);
    if (!isSame) this.shown.value = next.map(({ key, side }) => ({ key, side }));
  }
}

function turned(entry: Entry, now: number): Entry {
  const { angle, side } = entry;
  if (now - entry.turnedAt < SIDE_HOLD_SECONDS) return entry;
  if (angle === undefined) entry.side = undefined;
  else if (!side || Math.abs(wrapAngle(angle - QUARTER * SIDES.indexOf(side))) > QUARTER / 2 + SIDE_SLACK)
    entry.side = SIDES.at(Math.round(angle / QUARTER));
  if (entry.side !== side) entry.turnedAt = now;
  return entry;
}
