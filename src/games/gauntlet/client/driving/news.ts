import { signal } from '@preact/signals';
import type { Say } from '../../../../loader/messages.ts';
import type { BattleEvent } from '../../rules/battle/types.ts';
import type { Vec3 } from '../../rules/battle/vector.ts';
import type { Fleet } from './fleet.ts';

const LINE_SECONDS = 3;
const MOST_LINES = 4;
const BLOW_SECONDS = 1.4;

interface Line {
  id: number;
  text: string;
  tone: 'part' | 'kill' | 'loss' | 'call';
  at: number;
}

/** What the player has just done and suffered, for the instruments to show. */
export class News {
  readonly lines = signal<Line[]>([]);
  /** Where each machine that has just hurt the player is, and how fresh that is, from 1 down to 0. */
  readonly blows = new Map<number, { from: Vec3; left: number }>();
  /** Seconds since the player's shots last hurt something, and last broke something. */
  sinceHit = Infinity;
  sinceBreak = Infinity;
  private time = 0;
  private count = 0;

  constructor(
    private readonly say: Say,
    private readonly fleet: Fleet,
  ) {}

  hear(events: readonly BattleEvent[]): void {
    const { figures, own } = this.fleet;
    const me = own?.machine.id;
    for (const event of events) {
      if (!('by' in event) || (event.by !== me && event.machine !== me)) continue;
      const isOwn = event.machine === me;
      const target = figures.get(event.machine)?.machine;
      if (event.type === 'damaged') {
        const from = figures.get(event.by)?.position;
        if (!isOwn) this.sinceHit = 0;
        else if (from && event.cause !== 'heat') this.blows.set(event.by, { from, left: 1 });
      } else if (event.type === 'destroyed' && !isOwn) {
        this.sinceBreak = 0;
        if (!event.isCrate) this.add('kill', this.say('gauntlet.hud.destroyed', { value: event.value }));
      } else if (event.type === 'partLost' && target && !target.isGone && (isOwn || !event.fell)) {
        const part = this.say(`gauntlet.part.${target.layout.parts[event.part].part.id}.name`);
        if (!isOwn) this.sinceBreak = 0;
        this.add(
          isOwn ? 'loss' : 'part',
          this.say(isOwn ? 'gauntlet.hud.lost' : 'gauntlet.hud.shotOff', { part }),
        );
      }
    }
  }

  pass(seconds: number): void {
    this.time += seconds;
    this.sinceHit += seconds;
    this.sinceBreak += seconds;
    for (const [id, blow] of this.blows)
      if ((blow.left -= seconds / BLOW_SECONDS) <= 0) this.blows.delete(id);
    const lines = this.lines.peek();
    if (lines.length > 0 && this.time - lines[0].at > LINE_SECONDS) this.lines.value = lines.slice(1);
  }

  add(tone: Line['tone'], text: string): void {
    this.lines.value = [...this.lines.peek(), { id: this.count++, text, tone, at: this.time }].slice(
      -MOST_LINES,
    );
  }
}
