/** What is drawn over the view itself: the sight, health bars, the way to the pad, and where blows come from. */
import { clamp, distance, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { apart, DEGREE, direction, dot, minus, plus, vec, type Vec3 } from '../../rules/battle/vector.ts';
import type { Figure } from '../machines/figure.ts';
import type { Drive } from './drive.ts';
import { lifeOf, type Gauges } from './gauges.ts';
import { healthInk, INK, type Pen } from './pen.ts';

const PART_BAR_SECONDS = 1.1;
const FLASH_SECONDS = 0.1;
const MARKED_WITHIN_M = 170;
const SHOWN_AFTER_HURT_SECONDS = 5;
/** Half of the angle that each of the two gauges beside the sight spans. */
const GAUGE_SPAN = 0.55;

export class Visor {
  /** In pixels: the distance at which the picture would be life size. */
  private focal = 1;

  constructor(
    private readonly pen: Pen,
    private readonly drive: Drive,
  ) {}

  draw(own: Figure, gauges: Gauges): void {
    const { pen, drive } = this;
    this.focal = pen.height / 2 / Math.tan((drive.chase.eye.fovDegrees * DEGREE) / 2);
    for (const figure of drive.fleet.figures.values()) this.mark(figure, own);
    this.pointToPad(own);
    this.showBlows(own);
    this.showSight(own, gauges);
  }

  private project(at: Vec3): { x: number; y: number } | undefined {
    const { pen, focal } = this;
    const { eye } = this.drive.chase;
    const from = minus(at, eye);
    const depth = dot(from, direction(eye.heading, eye.pitch));
    const [right, up] = [
      direction(eye.heading + Math.PI / 2),
      direction(eye.heading, eye.pitch + Math.PI / 2),
    ];
    const [x, y] = [
      pen.width / 2 + (focal * dot(from, right)) / depth,
      pen.height / 2 - (focal * dot(from, up)) / depth,
    ];
    return depth > 1 && x > 0 && x < pen.width && y > 0 && y < pen.height ? { x, y } : undefined;
  }

  private mark(figure: Figure, own: Figure): void {
    const { pen, drive } = this;
    const { machine, sinceHurt, position } = figure;
    if (machine.isAsleep || apart(position, own.position) > 2 * MARKED_WITHIN_M) return;
    sinceHurt.forEach((seconds, part) => {
      const at = seconds < PART_BAR_SECONDS && machine.health[part] > 0 && this.project(figure.placeOf(part));
      if (!at) return;
      const ink = seconds < FLASH_SECONDS && !drive.isCalm ? '#fff' : healthInk(machine.health[part]);
      pen.faded(3 * (PART_BAR_SECONDS - seconds), () =>
        pen.bar(ink, machine.health[part], at.x, at.y - 14, 26, 3.5),
      );
    });
    if (figure === own || machine.base === 'loose') return;
    const top = plus(position, vec(0, 0, machine.layout.topM + 0.8));
    const at = this.project(top);
    const isEngaged =
      machine === drive.sighting?.machine || Math.min(...sinceHurt) < SHOWN_AFTER_HURT_SECONDS;
    if (!at || (!isEngaged && apart(position, own.position) > MARKED_WITHIN_M)) return;
    if (drive.play.battle.cast(drive.chase.eye, top, { landOnly: true })) return;
    const name = drive.play.driverOf?.(machine)?.name;
    if (isEngaged || name) pen.bar(INK.alarm, lifeOf(machine), at.x, at.y - 22, 46, 5);
    else pen.arrow(INK.enemy, at.x, at.y - 9, 5.5, Math.PI);
    if (name) pen.text(INK.paper, name, at.x, at.y - 24 - 0.6 * pen.em, 0.75);
  }

  private pointToPad({ position }: Figure): void {
    const { pen, drive } = this;
    const pad = drive.nearestPad;
    const at = pad && distance(pad, position) > 15 && this.project(plus(pad, vec(0, 0, 9)));
    if (!at) return;
    pen.arc(INK.pad, 2, at.x, at.y, 7);
    pen.arrow(INK.pad, at.x, at.y + 14, 4, Math.PI);
  }

  private showBlows({ position }: Figure): void {
    const { pen, drive } = this;
    const radius = 0.3 * pen.height;
    for (const { from, left } of drive.news.blows.values()) {
      const angle = wrapAngle(Math.atan2(from.x - position.x, from.y - position.y) - drive.chase.heading);
      const [x, y] = [pen.width / 2, pen.height / 2];
      pen.faded(1.5 * left, () => {
        pen.arc(INK.alarm, 4, x, y, radius, angle - 0.16, angle + 0.16);
        pen.arrow(
          INK.alarm,
          x + (radius + 9) * Math.sin(angle),
          y - (radius + 9) * Math.cos(angle),
          9,
          angle,
        );
      });
    }
  }

  private showSight({ machine }: Figure, { power, heat, charge }: Gauges): void {
    const { pen, drive, focal } = this;
    const { sighting, news, outfit } = drive;
    const [x, y] = [pen.width / 2, pen.height / 2];
    const radius = Math.min(0.22 * pen.height, focal * Math.tan(outfit.armoury.tuning.sightDeg * DEGREE));
    const isOnEnemy = sighting?.part !== undefined;
    pen.arc(isOnEnemy ? INK.alarm : INK.paper, 2.5, x, y, 0.8);
    if (outfit.choices.peek().aimMode) pen.arc(INK.paper, 1.5, x, y, radius);
    else
      pen.faded(0.8, () =>
        [0.25, 0.75, 1.25, 1.75].forEach((turn) =>
          pen.arc(INK.paper, 1.2, x, y, radius, turn * Math.PI - 0.3, turn * Math.PI + 0.3),
        ),
      );

    for (const { gun, flight } of drive.flights) {
      const at = this.project(flight.path.at(-1)!);
      if (!at) continue;
      const spread = focal * Math.tan(gun.weapon.spreadDeg * (1 - machine.totals.steadies) * DEGREE);
      const ink = gun.weapon.blastM > 0 ? INK.power : INK.paper;
      const loaded = gun.weapon.reloadS > 0.5 ? clamp(1 - gun.reload / gun.weapon.reloadS, 0, 1) : 1;
      if (gun.isBlocked) pen.faded(0.7, () => pen.cross(INK.alarm, 1.2, at.x, at.y, 4));
      else
        pen.faded(gun.isOnAim ? 0.6 : 0.35, () =>
          pen.arc(ink, 1.1, at.x, at.y, Math.max(6, spread), 0, 2 * Math.PI * loaded),
        );
    }

    const gauge = (ink: string, share: number, side: number, isShown: boolean) => {
      const [foot, span] = [side * (Math.PI / 2 + GAUGE_SPAN), -2 * side * GAUGE_SPAN];
      pen.faded(isShown ? 0.25 : 0, () => pen.arc(INK.paper, 3, x, y, radius + 12, foot, foot + span));
      pen.faded(isShown ? 0.95 : 0, () => pen.arc(ink, 3, x, y, radius + 12, foot, foot + span * share));
    };
    gauge(INK.power, power, -1, power < 0.97);
    gauge(machine.isOverheated ? INK.alarm : INK.heat, heat, 1, heat > 0.05);
    if (charge)
      pen.arc(charge < 1 ? INK.power : '#fff', charge < 1 ? 3 : 5, x, y, radius - 6, 0, 2 * Math.PI * charge);

    pen.faded(1.5 - 8 * news.sinceHit, () => pen.cross('#fff', 1.8, x, y, 19, 13));
    pen.faded(2 - 5 * news.sinceBreak, () =>
      pen.cross(INK.alarm, 3, x, y, 0.8 * radius + 8, 0.8 * radius - 4),
    );
    if (!isOnEnemy) return;
    const { layout, health } = sighting.machine!;
    const left = health[sighting.part!];
    pen.text(
      INK.paper,
      outfit.say(`gauntlet.part.${layout.parts[sighting.part!].part.id}.name`),
      x,
      y + radius + 0.9 * pen.em,
    );
    pen.bar(healthInk(left), left, x, y + radius + 1.7 * pen.em, 60, 4);
  }
}
