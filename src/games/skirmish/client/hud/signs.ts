import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { Shell } from '../../../../stage/shell/shell.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { Action } from '../orders/bindings.ts';
import type { Camera } from '../orders/camera.ts';
import type { Spot } from '../orders/orders.ts';
import type { Pointer } from '../orders/pointer.ts';
import type { Actor } from '../scene/actor.ts';
import type { Battlefield } from '../scene/battlefield.ts';
import { TEAM_COLOURS } from '../scene/colours.ts';
import type { Session } from '../session/session.ts';
import type { Herald } from './herald.ts';

const INK = '#1c1813';
const PAPER = '#f6efdd';
const BARS = { own: '#7be06a', friend: '#7db8ff', enemy: '#ff5a3c' };
/** A lesser unit shows its health for this long after a blow, and only this many do. */
const BAR_S = 2.5;
const MOST_BARS = 70;

interface Stage {
  say: Say;
  shell: Shell<Action>;
  session: Session;
  field: Battlefield;
  camera: Camera;
  pointer: Pointer;
  herald: Herald;
}

/** Health bars, names, and arrows to what is out of the picture, on a canvas over it. */
export class Signs {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'signs' });
  private readonly pen = this.canvas.getContext('2d')!;

  constructor(private readonly stage: Stage) {}

  draw(seconds: number): void {
    const { canvas, pen } = this;
    const { say, session, field, pointer, herald, shell } = this.stage;
    const { x: width, y: height } = field.lens.cssPixels;
    const scale = Math.min(2, devicePixelRatio);
    const board = session.board.peek()!;
    if (canvas.width !== Math.round(scale * width) || canvas.height !== Math.round(scale * height))
      Object.assign(canvas, { width: Math.round(scale * width), height: Math.round(scale * height) });
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, width, height);
    // A canvas that is only cleared can go on showing an earlier frame.
    pen.fillRect(0, 0, 0.1, 0.1);
    pen.font = `700 ${(clamp(height / 48, 11, 20) * shell.settings.peek().textSize) / 100}px 'Alegreya Sans'`;
    Object.assign(pen, { textAlign: 'center', lineJoin: 'round', lineWidth: 3, strokeStyle: INK });

    let bars = 0;
    for (const actor of session.actors.values()) {
      if (!actor.isInView || !actor.type.health) continue;
      const isNotable = actor.seat >= 0 || actor.isFixture || actor.type.radiusM > 0.55;
      if (
        actor === pointer.hovered ||
        (isNotable ? actor.health < 1 : actor.hurtS < BAR_S && bars++ < MOST_BARS)
      )
        this.bar(actor);
    }
    for (const { seat, unit, name, team } of board.seats) {
      const commander = session.actors.get(unit);
      if (commander && seat !== session.seat)
        this.label(commander, `${team === session.team ? '●' : '▲'} ${name}`, PAPER);
    }
    const { hovered } = pointer;
    if (hovered && hovered.seat < 0 && hovered.type.health)
      this.label(hovered, say(`skirmish.classes.${hovered.type.id}.name`), PAPER);
    for (const thing of board.things) {
      const actor = session.actors.get(thing.unit);
      if (actor && thing.interaction)
        this.label(actor, say(`skirmish.interactions.${thing.interaction}.name`), '#ffd86a');
      if (actor && thing.health !== undefined && actor.hurtS < BAR_S)
        this.arrow(thing, TEAM_COLOURS[thing.team], say(`skirmish.classes.${thing.class}.name`), seconds);
    }
    for (const { at, isDone } of board.objectives)
      if (at && !isDone)
        this.arrow(
          at,
          '#ffc83c',
          say('skirmish.hud.metres', { count: Math.round(distance(at, session.squad)) }),
          seconds,
        );
    for (const alarm of herald.alarms)
      this.arrow(alarm, BARS.enemy, say('skirmish.hud.enemies'), 2 * seconds);
  }

  private bar(actor: Actor): void {
    const { pen } = this;
    const { session, field } = this.stage;
    const at = field.project(actor.x, actor.y, actor.z + actor.heightM + 0.2);
    if (!at) return;
    const wide = Math.round((clamp(52 * actor.type.radiusM, 18, 80) * field.lens.cssPixels.y) / 720);
    const [x, y] = [Math.round(at.x - wide / 2), Math.round(at.y)];
    pen.fillStyle = INK;
    pen.fillRect(x - 1, y - 1, wide + 2, 5);
    pen.fillStyle =
      actor.seat === session.seat
        ? BARS.own
        : areEnemies(actor.team, session.team)
          ? BARS.enemy
          : BARS.friend;
    pen.fillRect(x, y, wide * actor.health, 3);
  }

  private label(actor: Actor, text: string, colour: string): void {
    const at = this.stage.field.project(actor.x, actor.y, actor.z + actor.heightM + 0.2);
    if (at) this.write(text, at.x, at.y - 7, colour);
  }

  private write(text: string, x: number, y: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.strokeText(text, x, y);
    this.pen.fillText(text, x, y);
  }

  /** It stands on an oval that keeps clear of the bars. */
  private arrow(to: Spot, colour: string, text: string, seconds: number): void {
    const { pen } = this;
    const { field, camera, shell } = this.stage;
    if (field.project(to.x, to.y, field.surfaceAt(to.x, to.y))) return;
    const { x: width, y: height } = field.lens.cssPixels;
    const turn = Math.atan2(to.x - camera.focus.x, to.y - camera.focus.y) - camera.focus.heading;
    const out = 1 + (shell.settings.peek().reducedMotion ? 0 : 0.02 * Math.sin(5 * seconds));
    const [x, y] = [
      width * (0.5 + 0.36 * out * Math.sin(turn)),
      height * (0.45 - 0.29 * out * Math.cos(turn)),
    ];
    pen.save();
    pen.translate(x, y);
    pen.rotate(turn);
    const head = new Path2D('M0-17 13 7 0 1-13 7z');
    pen.fillStyle = colour;
    pen.stroke(head);
    pen.fill(head);
    pen.restore();
    this.write(text, x - 36 * Math.sin(turn), y + 22 * Math.cos(turn) + 5, PAPER);
  }
}
