import { signal } from '@preact/signals';
import type { Link } from '../../../../stage/net/link.ts';
import { STEP_SECONDS, type BattleEvent, type Controls, type Machine } from '../../rules/battle/types.ts';
import type { Design } from '../../rules/design/design.ts';
import type { Level } from '../../rules/levels/level.ts';
import { Mirror } from '../../rules/melee/mirror.ts';
import type { MeleeProtocol, News, Opening, Pose, Row, Snapshot } from '../../rules/melee/protocol.ts';
import type { Rulebook } from '../../rules/rulebook.ts';
import type { Play } from '../driving/play.ts';

const FEED = { lines: 4, ticks: 8 / STEP_SECONDS };

export interface Looks {
  paint(): string;
  nameOf(row: Row, seat: number): string;
}

/** A player's part in one game of melee, from the server's opening on. It also runs under Node. */
export class Contest implements Play {
  readonly isLive = true;
  readonly mirror: Mirror;
  readonly rows = signal<Row[]>([]);
  /** The server's clock, in whole seconds. */
  readonly seconds = signal(0);
  /** The latest wrecks. */
  readonly feed = signal<{ seat: number; by: number; at: number }[]>([]);
  /** The player is in the garage. */
  readonly isBuilding = signal(false);
  /** What the player last launched in. */
  design: Design;
  private hasLaunched = false;

  constructor(
    private readonly link: Link<MeleeProtocol>,
    private readonly rulebook: Rulebook,
    readonly level: Level,
    readonly opening: Opening,
    private readonly looks: Looks,
  ) {
    const hooks = { send: (pose: Pose) => link.send('pose', pose), onNews: (news: News) => this.note(news) };
    this.mirror = new Mirror(rulebook.armoury, level, opening, hooks, performance.now());
    this.design = opening.design;
    this.seconds.value = Math.floor(opening.snapshot.tick * STEP_SECONDS);
    const { state, dueAt } = this.row;
    this.isBuilding.value = state === 'building' && (opening.buildsFirst || dueAt > 0);
  }

  get battle() {
    return this.mirror.battle;
  }

  get own() {
    return this.mirror.own;
  }

  get hasRadar() {
    return this.opening.hasRadar;
  }

  get row(): Row {
    return this.rows.value[this.opening.seat];
  }

  get evacShare(): number {
    return Math.min(
      1,
      (this.mirror.latest.pads[this.opening.seat] * STEP_SECONDS) / this.rulebook.melee.evacSeconds,
    );
  }

  driverOf({ team }: Machine) {
    const row = this.rows.peek()[team];
    return { name: this.looks.nameOf(row, team), paint: row.paint };
  }

  hear(snapshot: Snapshot): void {
    this.mirror.hear(snapshot, performance.now());
    this.seconds.value = Math.floor(snapshot.tick * STEP_SECONDS);
    if (this.feed.value[0]?.at < snapshot.tick - FEED.ticks) this.feed.value = this.feed.value.slice(1);
  }

  /** The launch waits for the first step, so that nobody is shot at while their picture loads. */
  step(controls: Controls): readonly BattleEvent[] {
    if (!this.hasLaunched && !this.isBuilding.peek()) {
      this.hasLaunched = true;
      this.link.send('play', ['launch', this.design, this.looks.paint()]);
    }
    return this.mirror.step(controls, performance.now());
  }

  /** Leaves the garage. */
  relaunch(design: Design): void {
    this.design = design;
    this.hasLaunched = false;
    this.isBuilding.value = false;
  }

  private note(news: News): void {
    if (news.type === 'table') this.rows.value = news.rows;
    else if (news.type === 'wrecked')
      this.feed.value = [...this.feed.value, { ...news, at: this.mirror.latest.tick }].slice(-FEED.lines);
    else if (news.type === 'left' && news.isLifted && news.machine === this.own) this.isBuilding.value = true;
  }
}

/** Follows a match's link, and gives the contest in hand, which each opening replaces. */
export function followMelee(link: Link<MeleeProtocol>, rulebook: Rulebook, arena: Level, looks: Looks) {
  const contest = signal<Contest | undefined>(undefined);
  link.on('opening', (opening) => (contest.value = new Contest(link, rulebook, arena, opening, looks)));
  link.on('snapshot', (snapshot) => contest.peek()?.hear(snapshot));
  return contest;
}
