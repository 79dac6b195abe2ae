import { distance } from '../../../../kit/sim/exact-math.ts';
import { Triggers, type TriggerRun } from '../../../../kit/triggers/index.ts';
import { STEP_SECONDS, type BattleEvent, type Machine } from '../battle/types.ts';
import type { Level, Placed } from '../levels/level.ts';
import { STAGING, type Stage } from '../levels/staging.ts';

/** A reserve waits while the driver is this near to its place. */
const ROOM_M = 10;

/** Runs the triggers of a level's set pieces, and brings their machines on. */
export class Stagehands {
  /** The lines that triggers have said, oldest first. */
  readonly calls: string[] = [];
  private readonly stages = new Map<string, { stage: Stage; run: TriggerRun<Stage> }>();
  private readonly placings = new Map<number, Placed>();
  private reserves: Placed[] = [];
  private due: Placed[] = [];

  /** `bringOn` puts a machine in the battle. Those of no reserve are brought on at once. */
  constructor(
    level: Level,
    machines: Placed[],
    private readonly driver: Machine,
    seed: number,
    private readonly bringOn: (placed: Placed) => Machine,
  ) {
    for (const placed of machines) {
      if (placed.reserve === undefined) this.enter(placed);
      else this.reserves.push(placed);
    }
    for (const piece of level.staged) {
      const stage: Stage = {
        piece,
        driver,
        enemiesLeft: level.enemies.filter((it) => it.piece === piece.id).length,
        say: (line) => void this.calls.push(line),
        release: (reserve) => this.release(piece.id, reserve),
      };
      const run = new Triggers({ triggers: piece.triggers }, STAGING).start(stage, { seed });
      this.stages.set(piece.id, { stage, run });
    }
  }

  /** The triggers of a piece, or else of the nearest that has any. */
  runOf(piece?: string): TriggerRun<Stage> | undefined {
    const awayM = ({ stage }: { stage: Stage }) => distance(stage.piece, this.driver.position);
    const nearest = [...this.stages.values()].sort((a, b) => awayM(a) - awayM(b)).at(0);
    return (this.stages.get(piece ?? '') ?? nearest)?.run;
  }

  step(events: readonly BattleEvent[]): void {
    if (this.stages.size === 0) return;
    for (const event of events) this.hear(event);
    for (const { run } of this.stages.values()) run.tick(STEP_SECONDS);
    if (this.due.length === 0) return;
    const hasRoom = (placed: Placed) => distance(placed, this.driver.position) > ROOM_M;
    for (const placed of this.due.filter(hasRoom)) this.enter(placed);
    this.due = this.due.filter((placed) => !hasRoom(placed));
  }

  private enter(placed: Placed): void {
    this.placings.set(this.bringOn(placed).id, placed);
  }

  private release(piece: string, reserve: string): void {
    const isCalled = (placed: Placed) => placed.piece === piece && placed.reserve === reserve;
    this.due.push(...this.reserves.filter(isCalled));
    this.reserves = this.reserves.filter((placed) => !isCalled(placed));
  }

  private hear(event: BattleEvent): void {
    if (event.type !== 'damaged' && event.type !== 'destroyed') return;
    const placed = this.placings.get(event.machine);
    const staged = placed && this.stages.get(placed.piece);
    if (!staged) return;
    if (event.type === 'destroyed') {
      if (!event.isCrate) staged.stage.enemiesLeft--;
      staged.run.raise(event.isCrate ? 'crate-destroyed' : 'enemy-destroyed', { design: placed.design });
    } else if (event.by === this.driver.id) staged.run.raise('hit');
  }
}
