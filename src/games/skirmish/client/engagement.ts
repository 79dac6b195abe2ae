import { effect, signal } from '@preact/signals';
import { distance } from '../../../kit/sim/exact-math.ts';
import type { Say } from '../../../loader/messages.ts';
import { Speakers } from '../../../stage/audio/speakers.ts';
import { Shell } from '../../../stage/shell/shell.ts';
import { Herald } from './hud/herald.ts';
import { MiniMap } from './hud/mini-map.ts';
import { Signs } from './hud/signs.ts';
import type { Land } from './land/build-land.ts';
import { BINDINGS, type Action } from './orders/bindings.ts';
import { Camera } from './orders/camera.ts';
import { Orders } from './orders/orders.ts';
import { drawPlans } from './orders/plans.ts';
import { Pointer } from './orders/pointer.ts';
import { teach } from './orders/teaching.ts';
import { probeOf } from './probe.ts';
import type { Actor } from './scene/actor.ts';
import { Battlefield } from './scene/battlefield.ts';
import { Cast } from './scene/cast.ts';
import { Spectacle } from './scene/spectacle.ts';
import { lookOf } from './session/content.ts';
import type { Session } from './session/session.ts';
import { BattleSound } from './sound/battle-sound.ts';

const LONGEST_FRAME_S = 0.25;
const TURN_PER_S = 1.8;
const NOTCHES_PER_S = 6;
/** A blow this far from the squad no longer shakes the camera. */
const SHOCK_M = 22;

/** One battle, from the first frame to the result: what the player does, sees and hears. */
export class Engagement {
  readonly shell: Shell<Action>;
  readonly camera = new Camera();
  readonly field: Battlefield;
  readonly spectacle: Spectacle;
  readonly cast: Cast;
  readonly sound: BattleSound;
  readonly orders: Orders;
  readonly pointer: Pointer;
  readonly herald: Herald;
  readonly signs: Signs;
  readonly miniMap: MiniMap;
  readonly panel = signal<'editFormation' | 'scoreboard' | undefined>(undefined);
  private seconds = 0;
  private readonly unlit = new WeakSet<Actor>();

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(
    readonly say: Say,
    readonly session: Session,
    land: Land,
  ) {
    const { camera } = this;
    const { content, tables } = session;
    const hooks = {
      press: this.press,
      wheel: (notches: number) => camera.zoom(notches),
      escape: this.escape,
    };
    const shell = (this.shell = new Shell({ say, game: 'skirmish', bindings: BINDINGS, hooks }));
    try {
      this.field = new Battlefield(shell.canvas, land, shell.quality);
    } catch (error) {
      shell.close();
      throw error;
    }
    const { field } = this;
    for (const { id } of tables.classes) field.crowd.prepare(lookOf(content, id));
    const startWorker = () =>
      new Worker(new URL('./sound/sound.worker.ts', import.meta.url), { type: 'module' });
    this.sound = new BattleSound(camera.focus, new Speakers(startWorker, shell.lifetime));
    this.spectacle = new Spectacle(field, content.effects, tables, this.sound);
    this.spectacle.onShock = (at, strength) =>
      camera.shake(strength * (1 - distance(at, session.squad) / SHOCK_M));
    this.cast = new Cast(field, this.spectacle, tables);
    this.orders = new Orders(session, shell, camera);
    this.orders.onOrder = (what) => {
      shell.lessons.learn(what === 'steer' ? 'move' : what);
      if (what !== 'steer') this.sound.play('order');
    };
    this.pointer = new Pointer(shell, field, session.actors, this.orders, camera);
    session.audience = this.herald = new Herald(this);
    this.signs = new Signs(this);
    this.miniMap = new MiniMap(land, session, field);
    Object.assign(session.squad, { x: this.miniMap.widthM / 2, y: this.miniMap.heightM / 2, count: 0 });

    // A hidden tab has no frames, so a pause cannot wait for one.
    let wasPaused = false;
    const stop = effect(() => {
      const isPaused = shell.isPaused.value && session.board.value?.canPause === true;
      if (isPaused !== wasPaused) session.send({ type: 'pause', isPaused: (wasPaused = isPaused) });
    });
    shell.lifetime.addEventListener('abort', stop);
    shell.run(this, probeOf(this));
  }

  advance(realSeconds: number): void {
    const { shell, session, field, camera, spectacle, orders, sound } = this;
    const { volume, reducedMotion, fovDegrees } = shell.settings.peek();
    const { controls } = shell;
    const { squad } = session;
    const board = session.board.peek();
    if (!board) return;
    const seconds = board.isHeld ? 0 : Math.min(realSeconds, LONGEST_FRAME_S);
    const isCharging = session.drills.get(session.seat)?.category === 'charge' && squad.count > 0;
    this.seconds += seconds;
    session.advance(realSeconds);
    camera.turn(TURN_PER_S * seconds * controls.axis('turnLeft', 'turnRight'));
    camera.zoom(NOTCHES_PER_S * seconds * controls.axis('zoomOut', 'zoomIn'));
    // Until the squad has mustered, there is nothing for the camera to settle on.
    if (squad.count > 0 || this.seconds > 3)
      camera.follow(seconds, squad, { isCharging, isCalm: reducedMotion, fovDegrees });
    field.setEye(camera.eye);
    orders.advance(seconds, this.pointer.advance(seconds));

    field.marks.begin();
    spectacle.effects.isCalm = reducedMotion;
    this.cast.advance(seconds, session, this.isLit);
    spectacle.advance(seconds, camera.eye);
    session.findSquad();
    drawPlans(field.marks, session, orders, this.pointer);
    field.marks.end();

    sound.engine.volume = board.isHeld ? 0 : volume / 100;
    sound.advance(realSeconds, Math.hypot(squad.vx, squad.vy), isCharging);
    this.herald.advance(seconds);
    this.miniMap.advance(realSeconds, this.herald.alarms);
    teach(this, seconds);
  }

  draw(): void {
    if (!this.camera.isPlaced) return;
    this.field.draw(this.seconds);
    this.signs.draw(this.seconds);
  }

  close(): void {
    this.shell.close();
    this.session.audience = undefined;
    for (const part of [this.cast, this.spectacle, this.field]) part.dispose();
  }

  readonly press = (action: Action): boolean => {
    if (action === 'editFormation' || action === 'scoreboard') {
      this.panel.value = this.panel.peek() === action ? undefined : action;
      this.shell.lessons.learn(action);
    } else this.orders.press(action);
    return true;
  };

  private readonly escape = (): boolean => {
    const open = [this.orders.armed, this.panel].find((it) => it.peek());
    if (open) open.value = undefined;
    return open !== undefined;
  };

  /** A beacon burns once it has been used. */
  private readonly isLit = (beacon: Actor): boolean => {
    if (!this.orders.thingOf(beacon)) return this.unlit.has(beacon);
    this.unlit.add(beacon);
    return false;
  };
}
