/** The two instruments that are drawn: the radar, and the plan of the player's own vehicle. */
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { headingOf, type Vec3 } from '../../rules/battle/vector.ts';
import type { Figure } from '../machines/figure.ts';
import { healthInk, INK, type Pen } from './pen.ts';
import type { Play } from './play.ts';

const RADAR_M = 220;
const ROAD_STRIDE = 3;
const FLASH_SECONDS = 0.18;

/** The way that the camera looks is up. Enemies are yellow crosses, and crates and scrap are blue squares. */
export function drawRadar(pen: Pen, { level, battle }: Play, own: Figure, heading: number): void {
  const middle = pen.width / 2;
  const [sine, cosine, scale] = [Math.sin(heading), Math.cos(heading), (middle - 5) / RADAR_M];
  const placeOf = ({ x, y }: Vec3, isKeptIn = false) => {
    const [east, north] = [x - own.position.x, y - own.position.y];
    const shrunk = scale * (isKeptIn ? Math.min(1, (0.95 * RADAR_M) / Math.hypot(east, north)) : 1);
    return [
      middle + shrunk * (east * cosine - north * sine),
      middle - shrunk * (east * sine + north * cosine),
    ] as const;
  };
  const isInRange = ({ x, y }: Vec3) => Math.hypot(x - own.position.x, y - own.position.y) < RADAR_M;
  pen.faded(0.3, () => {
    for (const way of [level.road, ...level.tracks])
      pen.stroke(INK.paper, way === level.road ? 5 : 2, (paper) => {
        for (let i = 0; i < way.length; i += ROAD_STRIDE) paper.lineTo(...placeOf(way[i]));
      });
    pen.arc(INK.paper, 0.6, middle, middle, middle / 2);
    for (let tick = 0; tick < 24; tick++)
      pen.arc(
        INK.paper,
        4,
        middle,
        middle,
        middle,
        (tick * TAU) / 24 - heading,
        (tick * TAU) / 24 - heading + 0.001,
      );
  });
  const square = (at: Vec3, size: number) => {
    const [x, y] = placeOf(at);
    pen.box(INK.scrap, x - size / 2, y - size / 2, size, size);
  };
  for (const { at, isToken } of battle.scrap) if (isInRange(at)) square(at, isToken ? 7 : 3);
  for (const { position, base, team } of battle.machines.values()) {
    if (team === own.machine.team || !isInRange(position)) continue;
    if (base === 'loose') square(position, 6);
    else pen.cross(INK.enemy, 2, ...placeOf(position), 3.2);
  }
  for (const pad of level.pads) pen.arc(INK.pad, 2, ...placeOf(pad, true), 4.5);
  pen.arrow(INK.paper, middle, middle, 6, headingOf(own.rotation) - heading);
}

/** From above, nose up. A part drains as it is hurt, flashes when it is hit, and is crossed out when it is lost. */
export function drawPlan(pen: Pen, { machine, sinceHurt, barrels }: Figure, isCalm: boolean): void {
  const { layout, health, guns } = machine;
  const reach = (axis: number) =>
    Math.max(...layout.parts.flatMap(({ low, high }) => [0.5 - low[axis], high[axis] - 0.5]));
  const cell = Math.min(pen.width / (2 * reach(0) + 2), pen.height / (2 * reach(1) + 0.6));
  const [left, top] = [pen.width / 2 - cell / 2, pen.height / 2 + cell / 2];
  for (const { at } of machine.wheels)
    pen.box(
      '#f6efdd50',
      left + cell * (2 * at.x + 0.15),
      top - cell * (2 * at.y + 1.4),
      0.7 * cell,
      1.8 * cell,
    );
  const lowestFirst = [...layout.parts.keys()].sort(
    (a, b) => layout.parts[a].low[2] - layout.parts[b].low[2],
  );
  for (const index of lowestFirst) {
    const { low, high, part } = layout.parts[index];
    // Upper parts are drawn smaller, so that those under them still show.
    const inset = index === 0 ? -1 : cell * Math.min(0.3, 0.14 * low[2] - 0.07);
    const [x, y] = [left + cell * low[0] + inset, top - cell * high[1] + inset];
    const [wide, long] = [cell * (high[0] - low[0]) - 2 * inset, cell * (high[1] - low[1]) - 2 * inset];
    if (health[index] === 0) {
      pen.faded(0.8, () => pen.cross(INK.alarm, 1, x + wide / 2, y + long / 2, 0.25 * cell));
      continue;
    }
    const ink = sinceHurt[index] < FLASH_SECONDS && !isCalm ? '#fff' : healthInk(health[index]);
    pen.box('#1c2226', x - 1, y - 1, wide + 2, long + 2);
    pen.faded(0.25, () => pen.box(ink, x, y, wide, long));
    if (index > 0) pen.box(ink, x, y + long * (1 - health[index]), wide, long * health[index]);
    if (part.kind === 'cockpit') pen.arc('#1c2226', 1.5, x + wide / 2, y + long / 2, 0.22 * cell);
  }
  guns.forEach(({ part }, i) => {
    const { centre } = layout.parts[part];
    const [x, y] = [left + cell * (2 * centre.x + 0.5), top - cell * (2 * centre.y + 0.5)];
    if (health[part] === 0) return;
    pen.stroke(INK.paper, 1.5, (paper) => {
      paper.moveTo(x, y);
      paper.lineTo(x + 1.3 * cell * Math.sin(barrels[i].yaw), y - 1.3 * cell * Math.cos(barrels[i].yaw));
    });
  });
}
