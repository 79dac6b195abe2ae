import { distance } from '../../../../kit/sim/exact-math.ts';
import { withId } from '../ids.ts';
import type { Position } from '../layer.ts';
import type { Play, Setting } from '../play.ts';
import { Shortlist } from '../shortlist.ts';
import type { Eyes } from './eyes.ts';
import { placeOf, poseOf, reachOf, touchesLine } from './motion.ts';
import type { Hazard, Pylon, Watcher } from './state.ts';
import { Watch, type SavedWatch } from './watch.ts';

/** The player moves this far before the pylons about them are looked up again. */
const STRIDE_M = 20;
const NOTICED_AT = 0.1;

const reachesOfSettings = new WeakMap<Setting, Map<Pylon, number>>();

export type Catcher = { by: Hazard } & Position;

/** The pylons about one player. */
export class Pylons {
  private watches: Watch[] = [];
  private maypoles: Pylon[] = [];
  private lookedFrom = { x: Infinity, y: 0 };
  private isAnyInEarshot = false;
  private isAnyAhead = false;
  private readonly reaches: Map<Pylon, number>;
  private readonly about: Shortlist<Pylon>;

  constructor(
    private readonly play: Play,
    private readonly eyes: Eyes,
    saved: SavedWatch[] = [],
  ) {
    const { setting, layer, field } = play;
    const tuning = field.tuning.threats.pylons;
    if (!reachesOfSettings.has(setting))
      reachesOfSettings.set(setting, new Map(layer.threats.pylons.map((it) => [it, reachOf(tuning, it)])));
    this.reaches = reachesOfSettings.get(setting)!;
    this.about = new Shortlist(layer.threats.pylons, (pylon) => this.reaches.get(pylon)! + tuning.earshotM);
    for (const watch of saved) {
      // An author may have changed the layer since the save.
      const pylon = withId(play.layer.threats.pylons, watch.pylon);
      if (pylon && pylon.kind !== 'maypole') this.watches.push(new Watch(play.field, eyes, pylon, watch));
    }
  }

  get areAbout(): boolean {
    return this.isAnyInEarshot;
  }

  /** Whether any could be close after a few more seconds' running. */
  get areAhead(): boolean {
    return this.isAnyAhead;
  }

  get areClose(): boolean {
    return this.watches.length + this.maypoles.length > 0;
  }

  get areRoused(): boolean {
    return this.watches.some((watch) => watch.isRoused);
  }

  inEarshot(): Pylon[] {
    const { pylons } = this.play.field.tuning.threats;
    return this.within((pylon) => pylons.earshotM - pylons[pylon.kind].rangeM);
  }

  lookAbout(): void {
    const { field, player } = this.play;
    if (distance(this.lookedFrom, player.walker) < STRIDE_M || !this.play.has('pylons')) return;
    this.lookedFrom = { x: player.walker.x, y: player.walker.y };
    this.isAnyInEarshot = this.inEarshot().length > 0;
    this.isAnyAhead = this.within(() => 2 * STRIDE_M).length > 0;
    const close = this.within(() => STRIDE_M);
    this.maypoles = close.filter(({ kind }) => kind === 'maypole');
    this.watches = this.watches.filter((watch) => watch.isRoused || close.includes(watch.pylon));
    for (const pylon of close) {
      if (pylon.kind !== 'maypole' && !this.watches.some((watch) => watch.pylon === pylon))
        this.watches.push(new Watch(field, this.eyes, pylon));
    }
  }

  /** Returns what has caught the player, if anything. */
  step(isHidden: boolean): Catcher | undefined {
    const { field, player } = this.play;
    const { pylons } = field.tuning.threats;
    for (const watch of this.watches) {
      watch.step(player, isHidden);
      const { kind } = watch.pylon;
      if (watch.meter.isFull) return { by: kind, ...placeOf(watch.pose(player.clock)) };
      if (watch.hasNoticed ? watch.isRoused : watch.meter.value < NOTICED_AT) continue;
      watch.hasNoticed = !watch.hasNoticed;
      this.play.happen(watch.hasNoticed ? { type: 'noticed', by: kind } : { type: 'escaped', from: kind });
    }
    if (isHidden) return undefined;
    for (const pylon of this.maypoles) {
      if (touchesLine(pylons, field.solids.ground, pylon, player.clock, player.walker))
        return { by: 'maypole', ...placeOf(poseOf(pylons, pylon, player.clock)) };
    }
    return undefined;
  }

  forget(): void {
    [this.watches, this.maypoles, this.lookedFrom] = [[], [], { x: Infinity, y: 0 }];
  }

  told(): Watcher[] {
    return this.watches.flatMap((watch) => (watch.isRoused ? watch.told(this.play.player.clock) : []));
  }

  saved(): SavedWatch[] {
    return this.watches.flatMap((watch) => (watch.isRoused ? watch.saved() : []));
  }

  private within(beyondReachM: (pylon: Pylon) => number): Pylon[] {
    const { field, player } = this.play;
    const { earshotM } = field.tuning.threats.pylons;
    return this.about.around(player.walker).filter((pylon) => {
      const gapM = distance(pylon, player.walker) - this.reaches.get(pylon)!;
      return gapM < earshotM && gapM < beyondReachM(pylon);
    });
  }
}
