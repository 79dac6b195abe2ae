import { signal } from '@preact/signals';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import { Shell } from '../../../../stage/shell/shell.ts';
import { IDLE, STEP_SECONDS } from '../../rules/battle/types.ts';
import { dot, FORWARD, headingOf, rotate, size, type Vec3 } from '../../rules/battle/vector.ts';
import type { Outfit } from '../outfit.ts';
import { Scenery } from '../scenery/scenery.ts';
import { airOf } from '../sound/running.ts';
import { BINDINGS, type Action } from './bindings.ts';
import { Chase, type Quarry } from './chase.ts';
import { drawPlan, drawRadar } from './dials.ts';
import { Fireworks } from './fireworks.ts';
import { Fleet } from './fleet.ts';
import { gaugesOf, type Gauges } from './gauges.ts';
import { News } from './news.ts';
import { Pen } from './pen.ts';
import { controlsOf, look, lookByPad } from './pilot.ts';
import type { Play } from './play.ts';
import { sight, traceGuns, type Sighting } from './sight.ts';
import { teach } from './teaching.ts';
import { drawArc, drawShots } from './tracers.ts';
import { Visor } from './visor.ts';
import { nearestTo, wayTo } from './way.ts';

/** After a longer frame the game falls behind the clock, rather than leaping. */
const MOST_FRAME_SECONDS = 0.5;
const READ_EVERY_TICKS = 2;
/** Menus lie on the left, so the view behind them is turned by this many radians to put the vehicle on the right. */
const BESIDE_MENU = 0.36;

/** One play, from its first frame to its last: steps it, and shows and sounds it. */
export class Drive {
  readonly shell: Shell<Action>;
  readonly view: Scenery;
  readonly fleet: Fleet;
  readonly chase: Chase;
  readonly news: News;
  readonly pens = { visor: new Pen(), radar: new Pen(), plan: new Pen() };
  readonly gauges = signal<(Gauges & { evac: number; pad?: { metres: number; angle: number } }) | undefined>(
    undefined,
  );
  isCovered = false;
  onEscape: (() => boolean) | undefined;
  sighting: Sighting | undefined;
  flights: ReturnType<typeof traceGuns> = [];
  nearestPad: Vec3 | undefined;
  stuckSeconds = 0;
  private readonly fireworks: Fireworks;
  private readonly visor = new Visor(this.pens.visor, this);
  private readonly loops: Emitter[];
  private quarry: Quarry;
  private followed: number | undefined = -1;
  private owedSeconds = 0;
  private time = 0;

  constructor(
    readonly outfit: Outfit,
    readonly play: Play,
  ) {
    const { say, sound } = outfit;
    const { level } = play;
    this.shell = new Shell({
      say,
      game: 'gauntlet',
      bindings: BINDINGS,
      hooks: {
        press: (action) => this.press(action),
        escape: () => this.onEscape?.() ?? false,
        look: (right, down) => look(this.shell, this.chase, right, down),
        wheel: (notches) => (this.chase.reach = clamp(this.chase.reach * 0.9 ** notches, 0.7, 1.7)),
      },
    });
    this.view = new Scenery(this.shell.canvas, level, { quality: this.shell.quality });
    this.fleet = new Fleet(outfit, play, this.view.quality.startsWith('low') ? 0 : 3);
    this.view.add(this.fleet.object);
    this.view.dress(this.fleet.foundry.material);
    const [spawn] = level.spawns;
    this.quarry = { position: spawn, heading: spawn.heading, speed: 0, radiusM: 6, topM: 3 };
    this.chase = new Chase(spawn.heading);
    this.fireworks = new Fireworks(this.fleet, this.chase);
    this.news = new News(say, this.fleet);
    this.loops = [sound.play(airOf(level.world)), ...level.pads.map((at) => sound.play('pad', { at }))];
  }

  get isCalm(): boolean {
    return this.shell.settings.peek().reducedMotion;
  }

  advance(frameSeconds: number): void {
    const { shell, fleet, chase, play, outfit } = this;
    const isHalted = shell.isPaused.peek() && !play.isLive;
    const seconds = isHalted ? 0 : Math.min(frameSeconds, MOST_FRAME_SECONDS);
    lookByPad(shell, chase, this.sighting?.machine !== undefined, Math.min(seconds, 0.1));
    for (this.owedSeconds += seconds; this.owedSeconds >= STEP_SECONDS; this.owedSeconds -= STEP_SECONDS)
      this.step();
    this.time += seconds;
    fleet.pose(this.owedSeconds / STEP_SECONDS, seconds);
    this.follow(seconds);
    fleet.effects.isCalm = this.isCalm;
    fleet.trail(chase.eye, seconds, isHalted);
    this.news.pass(seconds);
    Object.assign(outfit.ear, chase.pivot, { heading: chase.heading });
    outfit.sound.volume = shell.settings.peek().volume / 100;
    outfit.sound.update(frameSeconds);
  }

  draw(): void {
    const { fleet, chase, play, view, pens } = this;
    const own = this.isCovered ? undefined : fleet.own;
    fleet.draw(chase.eye, this.isCalm);
    drawShots(fleet.strokes, play.battle.shots, this.owedSeconds / STEP_SECONDS, play.own, chase.eye);
    this.flights = own ? traceGuns(play.battle, own, this.sighting) : [];
    for (const { gun, flight } of this.flights)
      if (gun.weapon.blastM > 3 && !gun.isBlocked)
        drawArc(fleet.strokes, flight, gun.weapon.blastM, fleet.heightAt);
    fleet.strokes.end();
    view.isCalm = this.isCalm;
    view.setEye(chase.eye);
    view.draw(this.time);
    pens.visor.em = 0.18 * this.shell.settings.peek().textSize;
    if (pens.visor.begin() && own) this.visor.draw(own, gaugesOf(own.machine));
    if (own && pens.radar.begin()) drawRadar(pens.radar, play, own, chase.heading);
    if (own && pens.plan.begin()) drawPlan(pens.plan, own, this.isCalm);
  }

  dispose(): void {
    this.shell.close();
    for (const loop of this.loops) this.outfit.sound.stop(loop);
    this.fleet.dispose();
    this.view.dispose();
    // A page may hold only a few contexts, and each play has its own.
    this.view.renderer.forceContextLoss();
  }

  private press(action: Action): boolean {
    if (this.isCovered) return false;
    if (action !== 'aimMode' && action !== 'radar') return true;
    const { choices, say } = this.outfit;
    const isOn = !choices.value[action];
    choices.value = { ...choices.value, [action]: isOn };
    if (action === 'aimMode') this.news.add('part', say(isOn ? 'gauntlet.hud.aimOn' : 'gauntlet.hud.aimOff'));
    return true;
  }

  private step(): void {
    const { shell, fleet, chase, play } = this;
    const own = fleet.own?.machine;
    const isDriven = own && !this.isCovered && !shell.isPaused.peek();
    this.sighting = isDriven ? sight(play.battle, own, chase.pivot, chase.heading, chase.pitch) : undefined;
    const controls = isDriven
      ? controlsOf(shell, this.sighting, this.outfit.choices.peek().aimMode)
      : { ...IDLE, brake: true };
    shell.controls.endStep();
    if (controls.fire || controls.firePlasma || this.sighting?.machine) chase.turn(0, 0);
    const events = play.step(controls);
    this.fireworks.show(events, play.battle.ticks);
    if (fleet.own) this.fireworks.lift(fleet.own, play.evacShare ?? 0, play.battle.ticks);
    this.news.hear(events);
    for (const line of play.takeCalls?.() ?? [])
      this.news.add('call', this.outfit.say(`gauntlet.call.${line}`));
    fleet.muster();
    this.stuckSeconds =
      own && controls.throttle && size(own.velocity) < 0.6 ? this.stuckSeconds + STEP_SECONDS : 0;
    if (isDriven) teach(this, own, events);
    if (play.battle.ticks % READ_EVERY_TICKS === 0 || !fleet.own) this.read();
  }

  private read(): void {
    const { play, chase } = this;
    const own = this.fleet.own?.machine;
    if (!own) return void (this.gauges.value = undefined);
    const { position } = own;
    const { pads, road, number } = play.level;
    this.nearestPad = nearestTo(position, pads);
    const { towards, metres } = wayTo(this.nearestPad, position, number > 0 ? road : undefined);
    const angle = Math.atan2(towards.x - position.x, towards.y - position.y) - chase.heading;
    this.gauges.value = { ...gaugesOf(own), evac: play.evacShare ?? 0, pad: { metres, angle } };
  }

  private follow(seconds: number): void {
    const { shell, chase, isCalm } = this;
    const { own } = this.fleet;
    const isWatching = !own || this.isCovered;
    if (own) {
      const { position, rotation, machine } = own;
      const { radiusM, topM } = machine.layout;
      const [heading, speed] = [headingOf(rotation), dot(machine.velocity, rotate(rotation, FORWARD))];
      this.quarry = { position, heading, speed, radiusM, topM };
    }
    const driven = isWatching ? undefined : own.machine.id;
    if (driven !== this.followed) chase.face(this.quarry.heading + (own && isWatching ? 2.3 : 0));
    this.followed = driven;
    if (isWatching) chase.turn(isCalm ? 0 : 0.09 * seconds, 0);
    const quarry = isWatching ? { ...this.quarry, topM: -0.4 } : this.quarry;
    const { fovDegrees } = shell.settings.peek();
    chase.follow(quarry, this.play.battle, seconds, {
      fovDegrees,
      isCalm,
      isZoomed: shell.controls.isHeld('zoom'),
    });
    if (own && isWatching) chase.eye.heading -= BESIDE_MENU;
  }
}
