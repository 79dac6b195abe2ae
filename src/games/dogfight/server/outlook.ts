/** What one player is told of the sky: all that is near them, and less of what is far. */
import { STEPS_PER_SECOND, writeFlight } from '../rules/flight/flight.ts';
import type { Point } from '../rules/flight/vector.ts';
import type { Mission } from '../rules/missions/mission.ts';
import { PLAYERS } from '../rules/missions/schema.ts';
import { packMotion } from '../rules/motion.ts';
import type { Board, Dogfight, News } from '../rules/protocol.ts';
import type { Body } from '../rules/sky/bodies.ts';

type Events = Dogfight['events'];

export const STEPS_A_TICK = 2;
/** Motion is sent at every tick within the first distance, and at every third within the second. */
const NEAR_M = 900;
const MIDDLE_M = 2500;
const FAR_TICKS = 9;
const BOARD_TICKS = Math.round(STEPS_PER_SECOND / STEPS_A_TICK / 2);

export class Outlook {
  private eye: Point;
  private ticks = 0;
  private boardSent = '';
  /** In tenths. */
  private readonly healthTold = new Map<number, number>();

  constructor(
    private readonly mission: Mission,
    private readonly seat: number,
  ) {
    this.eye = mission.forces.anchorOf(PLAYERS).position;
  }

  opening(): Events['opening'] {
    const { mission, seat } = this;
    const bodies = this.bodies();
    const arrivals = bodies.map((body) => mission.arrivalOf(body));
    return {
      seat,
      step: mission.sky.steps,
      board: mission.board(seat),
      arrivals,
      motion: packMotion(bodies),
    };
  }

  tick(news: readonly News[]): Events['tick'] {
    const { sky, seats } = this.mission;
    const { aircraft, isReady } = seats.all[this.seat];
    const own = isReady ? aircraft : undefined;
    this.eye = own?.position ?? this.eye;
    this.ticks++;
    const told = news.flatMap((item) => this.asTold(item, own?.id));
    const fresh = new Set(told.map((item) => item.kind === 'arrived' && item.entry.id));
    const motion = packMotion(this.bodies().filter((body) => fresh.has(body.id) || this.isDue(body)));
    const flight: Events['tick'][2] = own ? [own.id, new Uint8Array(writeFlight(own.flight).buffer)] : null;
    return told.length > 0 ? [sky.steps, motion, flight, told] : [sky.steps, motion, flight];
  }

  /** If it has changed. Unless it is urgent, it is looked at twice a second. */
  board(isUrgent: boolean): Board | undefined {
    if (!isUrgent && this.ticks % BOARD_TICKS !== 0) return undefined;
    const board = this.mission.board(this.seat);
    const text = JSON.stringify(board);
    if (text === this.boardSent) return undefined;
    this.boardSent = text;
    return board;
  }

  private bodies(): Body[] {
    return [...this.mission.sky.aircraft, ...this.mission.sky.targets];
  }

  private isDue({ id, kind, position }: Body): boolean {
    const awayM = kind === 'target' ? Infinity : position.distanceTo(this.eye);
    return (this.ticks + id) % (awayM < NEAR_M ? 1 : awayM < MIDDLE_M ? 3 : FAR_TICKS) === 0;
  }

  private asTold(news: News, own: number | undefined): News[] {
    if (news.kind === 'stalled' || news.kind === 'reachedWaypoint' || news.kind === 'finishedPath')
      return news.id === own ? [news] : [];
    if (news.kind !== 'hit' && news.kind !== 'shot') return [news];
    const { x, y, z } = news.at;
    const awayM = Math.hypot(x - this.eye.x, y - this.eye.y, z - this.eye.z);
    if (news.kind === 'shot') return awayM < MIDDLE_M ? [news] : [];
    if (awayM < NEAR_M || news.by === own) return [news];
    const tenths = Math.ceil(10 * news.health);
    if (this.healthTold.get(news.id) === tenths) return [];
    this.healthTold.set(news.id, tenths);
    return [{ kind: 'weakened', id: news.id, health: news.health }];
  }
}
