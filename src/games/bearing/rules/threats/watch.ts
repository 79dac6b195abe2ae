import { Meter } from '../../../../kit/ai/index.ts';
import { atan2, clamp, distance } from '../../../../kit/sim/exact-math.ts';
import { boxAround, boxesTouch } from '../../../../world/format/plane.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import type { Position, Station } from '../layer.ts';
import type { Field, Player } from '../player.ts';
import type { Eyes, WatchingKind } from './eyes.ts';
import { poseOf, surfaceAt } from './motion.ts';
import type { Flight, Pylon, Watcher } from './state.ts';

/** A pylon looks five times a second, which is plenty for a meter that takes many seconds to fill. */
const LOOK_EVERY_STEPS = 6;
/** Someone who lies flat shows less than this. */
const WORTH_CHASING = 0.05;
/** Any nearer, and a Watchdog would be overhead and out of the picture. */
const STAND_OFF_M = 10;
const NEARLY_HOME_M = 4;
/** A Watchdog off its beat looks this far ahead for roofs to rise over. */
const FEELER_M = 2;

interface Dash extends Flight {
  /** Where it last saw the player. */
  quarry: Position;
  chasesUntil: number;
}

export interface SavedWatch {
  pylon: number;
  meter: number;
  dash?: Dash;
}

/** What one seeing pylon makes of one player. */
export class Watch {
  readonly meter: Meter;
  /** Whether the player has been told that it has noticed them. */
  hasNoticed = false;
  private visibility = 0;
  private dash: Dash | undefined;
  private readonly kind: WatchingKind;

  constructor(
    private readonly field: Field,
    private readonly eyes: Eyes,
    readonly pylon: Pylon,
    saved?: SavedWatch,
  ) {
    this.kind = pylon.kind as WatchingKind;
    const { gain, drain } = field.tuning.threats.pylons[this.kind];
    this.meter = new Meter({ gain, drain, value: saved?.meter });
    this.dash = saved?.dash && { ...saved.dash };
  }

  get isRoused(): boolean {
    return this.meter.value > 0 || this.dash !== undefined;
  }

  pose(clock: number): Station {
    return this.dash ?? poseOf(this.field.tuning.threats.pylons, this.pylon, clock);
  }

  step({ walker, clock }: Player, isHidden: boolean): void {
    const { watchdog } = this.field.tuning.threats.pylons;
    if (isHidden) this.visibility = 0;
    else if ((clock + this.pylon.id) % LOOK_EVERY_STEPS === 0)
      this.visibility = this.eyes.ofPylon(this.kind, this.pose(clock), walker);
    this.meter.update(this.visibility, STEP_SECONDS);
    if (this.kind !== 'watchdog') return;
    if (this.visibility > WORTH_CHASING && this.meter.value >= watchdog.chaseAt) {
      const quarry = { x: walker.x, y: walker.y, z: walker.z };
      const chasesUntil = clock + Math.round(watchdog.chaseSeconds / STEP_SECONDS);
      this.dash ??= { ...this.pose(clock), vx: 0, vy: 0, vz: 0, quarry, chasesUntil };
      this.dash.quarry = quarry;
    }
    if (this.dash) this.fly(this.dash, clock);
  }

  told(clock: number): Watcher {
    const watcher: Watcher = { pylon: this.pylon.id, meter: this.meter.value, visibility: this.visibility };
    if (!this.dash) return watcher;
    const { x, y, z, heading, vx, vy, vz, chasesUntil } = this.dash;
    return { ...watcher, dash: { x, y, z, heading, vx, vy, vz, isChasing: clock < chasesUntil } };
  }

  saved(): SavedWatch {
    return { pylon: this.pylon.id, meter: this.meter.value, ...(this.dash && { dash: { ...this.dash } }) };
  }

  private fly(dash: Dash, clock: number): void {
    const { pylons } = this.field.tuning.threats;
    const speed = pylons.watchdog.chaseSpeed;
    const isChasing = clock < dash.chasesUntil;
    const goal = isChasing ? dash.quarry : poseOf(pylons, this.pylon, clock);
    const awayM = distance(dash, goal);
    if (!isChasing && awayM + Math.abs(goal.z - dash.z) < 2 * speed * STEP_SECONDS) {
      this.dash = undefined;
      return;
    }
    const [east, north] = awayM > 0 ? [(goal.x - dash.x) / awayM, (goal.y - dash.y) / awayM] : [0, 0];
    const roof = Math.max(
      this.roofAt(dash.x, dash.y),
      this.roofAt(dash.x + FEELER_M * east, dash.y + FEELER_M * north),
    );
    const lowest = roof + pylons.heightM / 2;
    const isNearlyHome = !isChasing && awayM < NEARLY_HOME_M;
    const hover = surfaceAt(this.field.solids.ground, dash.x, dash.y) + pylons.hoverM;
    const height = isNearlyHome ? goal.z : Math.max(hover, lowest + 0.5);
    const isHeldBack = !isNearlyHome && dash.z < lowest;
    const pace = isHeldBack ? 0 : clamp((awayM - (isChasing ? STAND_OFF_M : 0)) / STEP_SECONDS, 0, speed);
    if (awayM > 0) dash.heading = atan2(east, north);
    [dash.vx, dash.vy] = [pace * east, pace * north];
    dash.vz = clamp((height - dash.z) / STEP_SECONDS, -speed, speed);
    dash.x += dash.vx * STEP_SECONDS;
    dash.y += dash.vy * STEP_SECONDS;
    dash.z += dash.vz * STEP_SECONDS;
  }

  private roofAt(x: number, y: number): number {
    const { colliders, scenery } = this.field.solids.near(x, y);
    const box = boxAround(x, y, 1.5);
    let highest = -Infinity;
    for (let i = scenery.length; i < colliders.length; i++)
      if (colliders[i].highest > highest && boxesTouch(box, colliders[i])) highest = colliders[i].highest;
    return highest;
  }
}
