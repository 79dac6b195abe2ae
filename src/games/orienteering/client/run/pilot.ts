import { signal } from '@preact/signals';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { KEY_TURN_PER_SECOND, lookBy, pushOf, stickLook } from '../../../../stage/input/on-foot.ts';
import type { WalkCommand } from '../../../../world/ground/walker.ts';
import { isInReach, punchKind } from '../../rules/run/punching.ts';
import { hasGuessed, maySeeMap } from '../../rules/run/runner.ts';
import type { Action } from './bindings.ts';
import type { Run } from './run.ts';

const ZOOM = { notch: 1.2, perSecond: 3 };
const MAP_TURN_PER_SECOND = 2.2;
const THUMB = { keyPxPerSecond: 170, lookShare: 0.45 };
const RUNNING_PUSH = 0.75;
/** A press this early still punches, since nobody times it well at a run. */
const EARLY_PRESS_SECONDS = 0.35;
/** The finish is often beside the start, where it would be punched by mistake. */
const FINISH_OPENS_SECONDS = 30;
const CONFIRM_SECONDS = 4;

/** Turns what the player presses into moves, and into changes of what they hold. */
export class Pilot {
  /** The index of the flag that is in reach. */
  readonly flag = signal<number | undefined>(undefined);
  readonly showsDescriptions = signal(false);
  /** Something costly that a second press would do. */
  readonly asked = signal<{ what: 'finish' | 'peek'; until: number } | undefined>(undefined);
  private punchUntil = -Infinity;
  private isPunching = false;
  private isGlancing = false;

  constructor(private readonly run: Run) {}

  press(action: Action): boolean {
    const { map, session, shell } = this.run;
    if (!this.run.isAfoot) return false;
    if (action === 'descriptions') {
      this.showsDescriptions.value = !this.showsDescriptions.value;
      this.run.sounds.play('fold');
      shell.lessons.learn('descriptions');
    } else if (action === 'turning') {
      map.setTurning(!map.style.peek().turnsByItself);
      this.run.crier.tell(
        'plain',
        map.style.peek().turnsByItself ? 'turns-itself' : 'turns-by-hand',
        {},
        'tick',
      );
    } else if (session.seconds < 0) return true;
    else if (action === 'punch') this.use();
    else if (action === 'map' || action === 'glance') {
      this.isGlancing = action === 'glance';
      this.raise(this.isGlancing || !map.isRaised.peek());
    } else if (action === 'thumbBack') this.run.thumbKnownPlace();
    return true;
  }

  look(right: number, down: number): void {
    const { map, camera, shell } = this.run;
    if (map.isRaised.peek() && shell.controls.device.peek() !== 'touch')
      this.slide(right * THUMB.lookShare, down * THUMB.lookShare);
    else if (this.run.isAfoot) lookBy(camera, shell.settings.peek(), right, down);
  }

  wheel(notches: number): void {
    const sheet = this.showsDescriptions.peek() && document.querySelector('.run-descriptions');
    if (sheet) sheet.scrollBy(0, -60 * notches);
    else this.run.map.zoom(ZOOM.notch ** notches);
  }

  /** Returns whether there was something to put away. */
  escape(): boolean {
    const { isRaised } = this.run.map;
    const wasOpen = isRaised.peek() || this.showsDescriptions.peek();
    isRaised.value = this.showsDescriptions.value = false;
    return wasOpen;
  }

  update(seconds: number): void {
    const { shell, map, camera, session } = this.run;
    const { controls, pad } = shell;
    if (this.isGlancing && !controls.isHeld('glance')) map.isRaised.value = this.isGlancing = false;
    if (!maySeeMap(session.layout, session.runner)) map.isRaised.value = false;
    if (session.seconds > (this.asked.peek()?.until ?? Infinity)) this.asked.value = undefined;
    if (session.seconds < 0) controls.endStep();
    if (!this.run.isAfoot || shell.isPaused.peek()) return;
    if (controls.device.peek() === 'pad') {
      Object.assign(controls.stick, { right: pad.left.right, forward: pad.left.up });
      if (this.showsDescriptions.peek()) this.wheel(10 * seconds * pad.right.up);
      this.look(...stickLook({ ...pad.right, ...(this.showsDescriptions.peek() && { up: 0 }) }, seconds));
    }
    camera.turn(controls.axis('turnLeft', 'turnRight') * KEY_TURN_PER_SECOND * seconds, 0);
    const [turn, zoom] = [controls.axis('mapLeft', 'mapRight'), controls.axis('zoomOut', 'zoomIn')];
    if (turn) map.turn(turn * MAP_TURN_PER_SECOND * seconds);
    if (zoom) map.zoom(ZOOM.perSecond ** (zoom * seconds));
    const px = THUMB.keyPxPerSecond * seconds;
    this.slide(px * controls.axis('thumbLeft', 'thumbRight'), px * controls.axis('thumbUp', 'thumbDown'));
  }

  /** Call it before each step. */
  nextCommand(): WalkCommand {
    const { shell, camera } = this.run;
    const { controls } = shell;
    this.reach();
    const isLive = !shell.isPaused.peek();
    const { forward, right } = isLive ? pushOf(controls) : { forward: 0, right: 0 };
    const push = Math.hypot(controls.stick.right, controls.stick.forward);
    const run = !controls.isHeld('walk') && (push === 0 || push > RUNNING_PUSH);
    const jump = isLive && controls.isHeld('jump');
    controls.endStep();
    return { heading: camera.heading, pitch: camera.pitch, forward, right, run, jump, stance: 'stand' };
  }

  private slide(right: number, down: number): void {
    if (right === 0 && down === 0) return;
    this.run.map.slide(right, down);
    this.run.shell.lessons.learn('thumb');
  }

  private raise(isRaised: boolean): void {
    const { map, session } = this.run;
    if (!maySeeMap(session.layout, session.runner)) {
      if (!this.isConfirmed('peek')) return;
      session.act(['peek']);
    }
    map.isRaised.value = isRaised;
  }

  private isConfirmed(what: 'finish' | 'peek'): boolean {
    const isAsked = this.asked.peek()?.what === what;
    this.asked.value = isAsked ? undefined : { what, until: this.run.session.seconds + CONFIRM_SECONDS };
    return isAsked;
  }

  private use(): void {
    const { session, map } = this.run;
    if (session.layout.drill !== 'locate') {
      this.punchUntil = session.seconds + EARLY_PRESS_SECONDS;
      this.isPunching = true;
    } else if (hasGuessed(session.runner)) {
      session.act(['next']);
      if (!session.runner.ending) this.run.arrive();
    } else if (map.isRaised.peek()) session.act(['mark', map.thumb.x, map.thumb.y]);
    else this.raise(true);
  }

  /** The key punches once for each press, as soon as there is a flag to punch. */
  private reach(): void {
    const { session, shell, crier } = this.run;
    const { layout, runner, solids } = session;
    const mayFinish = runner.punches.length > 0 || session.seconds > FINISH_OPENS_SECONDS;
    const near = layout.flags.filter(
      (flag) => (mayFinish || flag.kind !== 'finish') && isInReach(solids, runner.walker, flag),
    );
    const isRight = (flag: (typeof near)[0]) => Number(punchKind(layout.course, runner, flag) === 'right');
    const flag = near
      .sort((a, b) => isRight(b) - isRight(a) || distance(a, runner.walker) - distance(b, runner.walker))
      .at(0);
    const index = flag && layout.flags.indexOf(flag);
    this.flag.value = index;
    this.isPunching &&= session.seconds < this.punchUntil || shell.controls.isHeld('punch');
    if (!flag || !this.isPunching) return;
    this.isPunching = false;
    const kind = punchKind(layout.course, runner, flag);
    if (runner.isAided && (kind === 'wrong' || kind === 'early'))
      return crier.tell('bad', 'not-yours', {}, 'refusal');
    if (kind === 'early' && !this.isConfirmed('finish')) return;
    session.act(['punch', index!]);
    this.run.furniture.flash(index!);
    this.run.sounds.play('punch');
    if (kind === 'again') crier.tell('plain', 'again', { code: flag.code });
  }
}
