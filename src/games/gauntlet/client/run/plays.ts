/** The three things that the run's screens drive: a level, the test ground, and a show behind the menus. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { storedSettings } from '../../../../stage/ui/settings.ts';
import { RoadBot } from '../../bot/road-bot.ts';
import { IDLE, STEP_SECONDS, type BattleEvent, type Controls } from '../../rules/battle/types.ts';
import type { Design } from '../../rules/design/design.ts';
import { priceOf } from '../../rules/design/figures.ts';
import type { Level } from '../../rules/levels/level.ts';
import type { Report } from '../../rules/run/career.ts';
import { packControls } from '../../rules/run/commands.ts';
import { Sortie } from '../../rules/run/sortie.ts';
import type { Desk } from '../desk.ts';
import type { Play } from '../driving/play.ts';
import type { Session } from './session.ts';

/** How long a wreck or a lift is watched before a sheet comes over it. */
const LINGER_STEPS = { driving: 0, evacuated: 20, wrecked: 75, late: 0 };

export interface Progress extends Pick<Report, 'outcome' | 'kills' | 'destroyed'> {
  seconds: number;
  isLingering: boolean;
}

export class RunPlay implements Play {
  readonly level;
  readonly battle;
  readonly own;
  private readonly shown = signal<Progress>(undefined!);
  readonly progress: ReadonlySignal<Progress> = this.shown;
  private lingered = 0;
  /** What was said before a reload is not said again. */
  private callsTaken: number;

  constructor(
    readonly kind: 'level' | 'test' | 'show',
    readonly sortie: Sortie,
    private readonly drive: (controls: Controls) => readonly BattleEvent[],
  ) {
    this.level = sortie.level;
    this.battle = sortie.battle;
    this.own = sortie.machine.id;
    this.callsTaken = sortie.stagehands.calls.length;
    this.show();
  }

  get evacShare(): number {
    return this.sortie.evacShare;
  }

  step(controls: Controls): readonly BattleEvent[] {
    const isOver = this.sortie.outcome !== 'driving';
    if (isOver) this.lingered++;
    const events = isOver ? this.sortie.step(IDLE) : this.drive(controls);
    this.show();
    return events;
  }

  takeCalls(): string[] {
    const calls = this.sortie.stagehands.calls.slice(this.callsTaken);
    this.callsTaken += calls.length;
    return calls;
  }

  private show(): void {
    const { outcome, kills, destroyed, battle } = this.sortie;
    const was = this.shown.peek() as Progress | undefined;
    const seconds = this.lingered > 0 ? was!.seconds : Math.floor(battle.ticks * STEP_SECONDS);
    const now = { outcome, kills, destroyed, seconds, isLingering: this.lingered < LINGER_STEPS[outcome] };
    if (JSON.stringify(now) !== JSON.stringify(was)) this.shown.value = now;
  }
}

export const levelPlay = (session: Session, isWanted: () => boolean): RunPlay =>
  new RunPlay('level', session.game.sortie!, (controls) =>
    isWanted() && !session.isWaiting.peek() ? (session.apply(packControls(controls)) ?? []) : [],
  );

export function testPlay({ rulebook }: Desk, level: Level, design: Design): RunPlay {
  const sortie = new Sortie(rulebook, level, design, 1);
  return new RunPlay('test', sortie, (controls) => sortie.step(controls));
}

/** The bot drives a grand vehicle down the road that the player has got to. */
export function showPlay({ rulebook, session }: Desk, level: Level): RunPlay {
  const { armoury } = rulebook;
  const { seed } = session.game.career;
  const [design] = Object.values(armoury.designs)
    .filter(({ role }) => role === 'rival')
    .sort((a, b) => priceOf(armoury.parts, b) - priceOf(armoury.parts, a));
  const sortie = new Sortie(rulebook, level, design, seed);
  const bot = new RoadBot(armoury, sortie, seed);
  const settings = storedSettings();
  return new RunPlay('show', sortie, () => sortie.step(settings.peek().reducedMotion ? IDLE : bot.think()));
}
