/** The mission's event log, and the debriefing that is worked out from it. */
import type { Person } from '../../../../kit/net/match-run.ts';
import type { Board, Entry, Objective } from '../protocol.ts';
import type { Body } from '../sky/bodies.ts';
import type { SkyEvent } from '../sky/events.ts';
import { attacks, type Team } from '../sky/teams.ts';

/** Below this health an aircraft comes home damaged. */
const UNHURT = 0.95;

/** A person or an AI, through all the aircraft that they fly. A target is one too. */
export interface Flyer {
  callsign: string;
  team: Team;
  seat?: number;
  person?: Pick<Person, 'name' | 'number'>;
  /** The aircraft's id or the target's model, of the last that they had. */
  type: string;
  state: 'unhurt' | 'damaged' | 'lost' | 'left';
  shots: number;
  hits: number;
}

/** Something was destroyed. The numbers are indexes into the flyers. */
export interface Loss {
  seconds: number;
  flyer: number;
  type: string;
  cause: Extract<SkyEvent, { kind: 'destroyed' }>['cause'];
  by?: number;
  assists: number[];
}

export interface Debriefing {
  outcome: NonNullable<Board['outcome']>;
  /** Until it was decided. */
  seconds: number;
  objectives: Objective[];
  flyers: Flyer[];
  losses: Loss[];
}

type Log = Pick<Debriefing, 'flyers' | 'losses'>;

/** What a flyer shot down, and helped to. Only foes count. */
export function claimsOf({ flyers, losses }: Log, flyer: number): { kills: Loss[]; assists: Loss[] } {
  const foes = losses.filter(
    (loss) => loss.flyer !== flyer && attacks(flyers[flyer].team, flyers[loss.flyer].team),
  );
  return {
    kills: foes.filter(({ by }) => by === flyer),
    assists: foes.filter(({ assists }) => assists.includes(flyer)),
  };
}

export class Logbook implements Log {
  readonly flyers: Flyer[] = [];
  readonly losses: Loss[] = [];
  /** Who has each body, with its tally when that was last counted. */
  private readonly flown = new Map<number, { body: Body; flyer: number; shots: number; hits: number }>();

  /** Gives the new flyer's index. */
  enlist(
    { callsign, team }: Pick<Entry, 'callsign' | 'team'>,
    more?: Pick<Flyer, 'seat' | 'person'>,
  ): number {
    return this.flyers.push({ callsign, team, ...more, type: '', state: 'unhurt', shots: 0, hits: 0 }) - 1;
  }

  handOver(body: Body, flyer: number): void {
    const before = this.flown.get(body.id);
    if (before) {
      this.count(before);
      this.flyers[before.flyer].state = 'left';
    }
    this.flown.set(body.id, { body, flyer, shots: body.tally.shots, hits: body.tally.hits });
    Object.assign(this.flyers[flyer], {
      type: body.kind === 'aircraft' ? body.airframe.type.id : body.model,
      state: body.health < UNHURT ? 'damaged' : 'unhurt',
    });
  }

  hear(event: SkyEvent, seconds: number): void {
    const flyerOf = (id = 0) => this.flown.get(id)?.flyer;
    const flyer = flyerOf(event.id)!;
    const record = this.flyers[flyer];
    if (event.kind === 'departed') record.state = 'left';
    else if (event.kind === 'hit' && event.health < UNHURT && event.health > 0 && record.state === 'unhurt')
      record.state = 'damaged';
    else if (event.kind === 'destroyed') {
      record.state = 'lost';
      const by = flyerOf(event.by);
      const assists = [...new Set(event.assists.map((id) => flyerOf(id)!))].filter((each) => each !== by);
      this.losses.push({ seconds, flyer, type: record.type, cause: event.cause, by, assists });
    }
  }

  /** Brings every flyer's shots and hits up to date. */
  countShots(): void {
    for (const stint of this.flown.values()) this.count(stint);
  }

  private count(stint: { body: Body; flyer: number; shots: number; hits: number }): void {
    for (const key of ['shots', 'hits'] as const) {
      this.flyers[stint.flyer][key] += stint.body.tally[key] - stint[key];
      stint[key] = stint.body.tally[key];
    }
  }
}
