import { wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { metresBetween } from '../../../../stage/effects/painter.ts';
import type { Effect } from '../../../../stage/effects/particle.ts';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { poseOf } from '../../rules/threats/motion.ts';
import type { Pylon } from '../../rules/threats/state.ts';
import { foreseen } from './foresight.ts';
import { easePoint, easing, type Moment, type Theatre } from './moment.ts';
import { watcherIn } from './playback.ts';
import { drawPylon, type PylonLook } from './pylon-bodies.ts';
import { PylonMarks } from './pylon-marks.ts';
import { newPoint, TINTS } from './sketch.ts';

/** Only the nearest few mark the land, which keeps a crowd of them both cheap and legible. */
const MOST_MARKING = 4;
/** So does any other whose range comes this near. */
const WARNING_M = 15;
const CHEST_BELOW_EYE_M = 0.55;

interface ShownPylon extends PylonLook {
  pylon: Pylon;
  awayM: number;
  /** How well it sees the player, eased. */
  stare: number;
  /** From 0 on its beat to 1 off it. */
  straying: number;
  dashAt: PylonLook | undefined;
  isChasing: boolean;
  motes: Effect | undefined;
}

const byDistance = (a: ShownPylon, b: ShownPylon) => a.awayM - b.awayM;

/** The pylons in the landscape. */
export class ShownPylons {
  /** The nearest first. */
  all: ShownPylon[] = [];
  readonly marks: PylonMarks;
  private told: Moment['pylons'] | undefined;
  private readonly place = newPoint();

  constructor(private readonly theatre: Theatre) {
    this.marks = new PylonMarks(theatre);
  }

  update(moment: Moment): void {
    const { sketch, field } = this.theatre;
    const { eye } = moment;
    if (moment.pylons !== this.told) this.cast(moment.pylons);
    const { all } = this;
    let isInOrder = true;
    for (let i = 0; i < all.length; i++) {
      this.move(all[i], moment);
      isInOrder &&= i === 0 || all[i - 1].awayM <= all[i].awayM;
    }
    if (!isInOrder) all.sort(byDistance);
    this.marks.lineM = Infinity;
    for (let i = 0; i < all.length; i++) {
      const shown = all[i];
      drawPylon(sketch, shown);
      if (i < MOST_MARKING || shown.awayM < field.tuning.threats.pylons[shown.kind].rangeM + WARNING_M)
        this.marks.draw(shown.pylon, shown, eye);
      const chest = sketch.point(eye.x, eye.y, eye.z - CHEST_BELOW_EYE_M);
      sketch.strokes
        .ink('veil', TINTS[shown.kind], shown.stare)
        .line(shown, chest, 0.07 + 0.12 * shown.meter, 0.004);
    }
  }

  private cast(pylons: Moment['pylons']): void {
    const before = new Map(this.all.map((shown) => [shown.pylon.id, shown]));
    this.told = pylons;
    this.all = pylons.map((pylon) => {
      const { id, kind, x, y, z, spin } = pylon;
      const known = before.get(id);
      before.delete(id);
      const calm = { seconds: 0, meter: 0, lunge: 0, stare: 0, straying: 0, isChasing: false };
      return (
        known ?? {
          pylon,
          kind,
          x,
          y,
          z,
          heading: 0,
          spin,
          awayM: 0,
          dashAt: undefined,
          motes: undefined,
          ...calm,
        }
      );
    });
    for (const { motes } of before.values()) if (motes) motes.isStopped = true;
  }

  private move(shown: ShownPylon, moment: Moment): void {
    const { seconds, clockSeconds, live, eye } = moment;
    const { field, playback, effects, engine } = this.theatre;
    const { pylon } = shown;
    const watcher = watcherIn(live, pylon.id);
    const ease = easing(6, seconds);
    const pose = poseOf(field.tuning.threats.pylons, pylon, clockSeconds / STEP_SECONDS);
    const dash = playback.dash(pylon.id, this.place);
    if (dash) {
      const dashAt = (shown.dashAt ??= { ...shown });
      easePoint(dashAt, this.place, easing(10, seconds));
      dashAt.heading += ease * wrapAngle(dash.heading - dashAt.heading);
    }
    shown.straying = dash ? 1 : shown.straying * (1 - easing(3, seconds));
    if (shown.straying < 0.001) shown.dashAt = undefined;
    easePoint(shown, pose, 1);
    shown.heading = pose.heading;
    if (shown.dashAt) {
      easePoint(shown, shown.dashAt, shown.straying);
      shown.heading += shown.straying * wrapAngle(shown.dashAt.heading - pose.heading);
    }
    const isChasing = dash?.isChasing === true;
    if (isChasing && !shown.isChasing) engine.play('watchdog-bays', { at: shown });
    shown.isChasing = isChasing;
    shown.seconds = clockSeconds;
    shown.awayM = metresBetween(shown, eye);
    const gain = pylon.kind === 'maypole' ? 0 : field.tuning.threats.pylons[pylon.kind].gain;
    const meter = watcher ? foreseen(moment, watcher.meter, gain * watcher.visibility) : 0;
    shown.meter += ease * (meter - shown.meter);
    shown.stare += ease * (Math.sqrt(watcher?.visibility ?? 0) - shown.stare);
    shown.lunge += ease * (Number(isChasing) - shown.lunge);
    shown.motes ??= effects.spawn('pylon-motes', shown, { tint: TINTS[pylon.kind] });
    shown.motes.parameters.dash = shown.lunge;
  }
}
