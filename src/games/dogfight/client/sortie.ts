import { effect } from '@preact/signals';
import type { Say } from '../../../loader/messages.ts';
import { Speakers } from '../../../stage/audio/speakers.ts';
import { isProbed } from '../../../stage/shell/frames.ts';
import { Shell } from '../../../stage/shell/shell.ts';
import { stored } from '../../../stage/ui/settings.ts';
import type { WorldManifest } from '../../../world/format/tile.ts';
import type { Airframe } from '../rules/flight/airframe.ts';
import type { Flight } from '../rules/flight/flight.ts';
import { Vector } from '../rules/flight/vector.ts';
import { ORDERS } from '../rules/missions/commands.ts';
import { BINDINGS, type Action } from './flying/bindings.ts';
import { Hands, RADIANS_PER_PIXEL } from './flying/hands.ts';
import { Targeting } from './flying/targeting.ts';
import { teach } from './flying/teaching.ts';
import { Viewpoint } from './flying/viewpoint.ts';
import { warningFor, type Warning } from './flying/warnings.ts';
import { HudState } from './hud/hud-state.ts';
import { probeOf } from './probe.ts';
import { AirView } from './scene/air-view.ts';
import type { Looks } from './scene/cast.ts';
import type { Session } from './session/session.ts';
import type { ShownAircraft } from './session/shown.ts';
import { AirSound } from './sound/air-sound.ts';

const ORBIT_PER_S = 3;
const THROTTLE_PER_NOTCH = 0.1;
/** The mission starts once the land is built, or after this long. */
const MOST_LOADING_S = 5;
const VEIL_LIFTS_S = 1.2;
const LONGEST_FRAME_S = 0.25;
const NO_PUSH = { right: 0, up: 0 };

/** One game in the air, from the first frame to the debriefing: what the player does, sees and hears. */
export class Sortie {
  readonly shell: Shell<Action>;
  readonly view: AirView;
  readonly viewpoint: Viewpoint;
  readonly sound: AirSound;
  readonly hud: HudState;
  readonly hands = new Hands();
  readonly targeting = new Targeting();
  readonly ways = stored('dogfight.ways', { isDirect: false });
  /** The aircraft that the player has or last had. */
  flown: ShownAircraft | undefined;
  warning: Warning | undefined;
  seconds = 0;
  private isLoaded = isProbed();
  private isSettling = false;
  private readonly sight = new Vector();

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(
    readonly say: Say,
    readonly session: Session,
    island: WorldManifest,
    looks: Looks,
  ) {
    const hooks = {
      press: this.press,
      look: this.look,
      wheel: (notches: number) => this.hands.moveThrottle(THROTTLE_PER_NOTCH * notches),
    };
    const shell = (this.shell = new Shell({ say, game: 'dogfight', bindings: BINDINGS, hooks }));
    try {
      this.view = new AirView(shell.canvas, island, looks, shell.quality);
    } catch (error) {
      shell.close();
      throw error;
    }
    this.viewpoint = new Viewpoint(session, this.view.surfaceAt);
    const startWorker = () =>
      new Worker(new URL('./sound/sound.worker.ts', import.meta.url), { type: 'module' });
    this.sound = new AirSound(this.viewpoint.camera.eye, new Speakers(startWorker, shell.lifetime));
    this.view.cast.onFlak = (at) => void this.sound.engine.play('flak', { at });
    this.hud = new HudState(this);
    // A hidden tab has no frames, so a pause cannot wait for one.
    shell.lifetime.addEventListener(
      'abort',
      effect(() => session.pause(shell.isPaused.value && session.board.value?.canPause === true)),
    );
    shell.holdMouse(true);
    shell.run(this, probeOf(this));
  }

  /** The player's aircraft, while it can be flown. */
  get own(): ShownAircraft | undefined {
    return this.session.own?.fall ? undefined : this.session.own;
  }

  advance(realSeconds: number): void {
    const { shell, session, view, hands, viewpoint, hud } = this;
    const { volume, reducedMotion, fovDegrees } = shell.settings.peek();
    const board = session.board.peek();
    if (!board) return;
    if (this.isLoaded) session.advance(realSeconds, this.choose);
    const isStopped = shell.isPaused.peek() && board.canPause;
    const seconds = isStopped ? 0 : Math.min(realSeconds, LONGEST_FRAME_S);
    this.seconds += seconds;
    const { own } = this;
    if (own && own !== this.flown) hands.take(own.flight);
    this.flown = own ?? this.flown;
    const happenings = session.takeHappenings();

    if (own) this.targeting.update(seconds, own, hands.aim.direction(this.sight), session.bodies, hud.marked);
    else this.targeting.target = undefined;
    this.warning =
      own && !board.outcome ? warningFor(own.flight, own.airframe, board.area, view.surfaceAt) : undefined;
    const swing = this.swing();
    viewpoint.camera.orbit.turn(ORBIT_PER_S * seconds * swing.right, ORBIT_PER_S * seconds * swing.up);
    viewpoint.follow(seconds, own, happenings, {
      aim: hands.isPointing ? hands.aim : this.ways.peek().isDirect && !reducedMotion ? 'aircraft' : 'nose',
      quarry: shell.controls.isHeld('watch') ? this.targeting.target?.flight.position : undefined,
      isOrbitHeld: shell.controls.isHeld('orbit') || swing.right !== 0 || swing.up !== 0,
      fovDegrees,
      isCalm: reducedMotion,
    });
    this.load();

    view.cast.effects.isCalm = reducedMotion;
    view.cast.advance(seconds, viewpoint.camera.eye, session.bodies, happenings);
    view.clouds.veil = this.isLoaded ? Math.max(0, view.clouds.veil - realSeconds / VEIL_LIFTS_S) : 1;
    this.sound.engine.volume = isStopped ? 0 : volume / 100;
    this.sound.advance(
      realSeconds,
      {
        bodies: session.bodies,
        followed: viewpoint.followed,
        ownId: this.flown?.id ?? 0,
        warning: this.warning,
      },
      happenings,
    );
    hud.advance(seconds, happenings);
    teach(this);
  }

  draw(): void {
    if (!this.session.board.peek()) return;
    const { camera, velocity } = this.viewpoint;
    this.view.draw(this.seconds, camera.eye, velocity);
    this.hud.draw();
  }

  close(): void {
    this.shell.close();
    this.view.dispose();
  }

  private load(): void {
    this.isLoaded ||= this.seconds > MOST_LOADING_S;
    if (this.isLoaded || this.isSettling) return;
    this.isSettling = true;
    void this.view.settled(this.viewpoint.camera.eye).then(() => (this.isLoaded = true));
  }

  /** The right stick swings the camera, and so do the arrows while the player looks round or only watches. */
  private swing() {
    const { controls, pad } = this.shell;
    if (this.own && !controls.isHeld('orbit')) return pad.right;
    return {
      right: pad.right.right + controls.axis('left', 'right'),
      up: pad.right.up + controls.axis('down', 'up'),
    };
  }

  private readonly choose = (flight: Flight, airframe: Airframe) => {
    const { controls, pad, settings } = this.shell;
    const { hands } = this;
    // Controls are first asked for just before the session shows a fresh aircraft.
    if (!this.own) hands.take(flight);
    const grip = {
      keys: controls.isHeld('orbit')
        ? NO_PUSH
        : { right: controls.axis('left', 'right'), up: controls.axis('down', 'up') },
      pad: pad.left,
      roll: controls.axis('rollLeft', 'rollRight'),
      throttle: controls.axis('slower', 'faster'),
      brake: controls.isHeld('brake'),
      fire: controls.isHeld('fire'),
    };
    controls.endStep();
    const { target } = this.targeting;
    return hands.choose(
      flight,
      airframe,
      grip,
      { ...this.ways.peek(), invertLook: settings.peek().invertLook },
      target?.flight,
    );
  };

  private readonly look = (right: number, down: number): void => {
    const { sensitivity, invertLook } = this.shell.settings.peek();
    const gain = RADIANS_PER_PIXEL * sensitivity;
    const up = gain * (invertLook ? down : -down);
    if (this.own && !this.shell.controls.isHeld('orbit')) this.hands.point(gain * right, up);
    else this.viewpoint.camera.orbit.turn(gain * right, up);
  };

  private readonly press = (action: Action): boolean => {
    const { own, session, targeting } = this;
    const order = ORDERS.find((it) => it === action);
    if (action === 'target' && own) targeting.next(own, this.hands.aim.direction(this.sight), session.bodies);
    else if (!own && (action === 'target' || action === 'fire')) this.viewpoint.watchNext();
    else if (order && session.board.peek()?.order && (order !== 'attack' || targeting.target))
      session.order(order, order === 'attack' ? targeting.target!.id : undefined);
    else return true;
    this.shell.lessons.learn(order ? 'orders' : 'target');
    this.sound.engine.play('click');
    return true;
  };
}
