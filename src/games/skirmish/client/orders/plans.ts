/** Draws on the ground what the squad has been told, and what the player is about to tell it. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Tint } from '../../../../stage/effects/particle.ts';
import type { Board, OwnSquad } from '../../rules/board.ts';
import { DYES, INKS } from '../scene/colours.ts';
import { MARK, type GroundMarks } from '../scene/ground-marks.ts';
import type { Session } from '../session/session.ts';
import { ABILITY_ACTIONS } from './bindings.ts';
import type { Orders, Spot } from './orders.ts';
import type { Pointer } from './pointer.ts';

const SLOT_M = 0.55;
const SLOTS_SHOWN_S = 2.2;
const CONTROL_POINT_M = 4;

export function drawPlans(marks: GroundMarks, session: Session, orders: Orders, pointer: Pointer): void {
  const board = session.board.peek();
  if (board) drawPlaces(marks, board, session);
  const own = board?.own;
  if (!own) return;
  const { squad, tables } = session;
  const { placed, quarry } = orders;
  const { placing, hovered } = pointer;
  if (placing)
    drawSlots(marks, own, placing, placing.facing ?? Math.atan2(placing.x - squad.x, placing.y - squad.y), 1);
  else if (placed && placed.ageS < SLOTS_SHOWN_S) {
    drawSlots(marks, own, placed, placed.facing, Math.min(1, SLOTS_SHOWN_S - placed.ageS));
    marks.ink(MARK.wave, INKS.white, 1, Math.min(1, placed.ageS / 0.4)).put(placed, 1.8);
  }
  for (const actor of [quarry, hovered])
    if (actor)
      marks
        .ink(MARK.target, orders.thingOf(actor) ? INKS.gold : INKS.danger)
        .put(actor, actor.type.radiusM + 0.7);

  const halfWideM =
    0.7 +
    Math.max(
      ...own.formations[own.formation].slice(0, own.members.length).map(({ right }) => Math.abs(right)),
    );
  const lane = (to: Spot, mostM: number, tint: Tint, opacity: number, share: number) => {
    const heading = Math.atan2(to.x - squad.x, to.y - squad.y);
    const halfM = Math.min(distance(to, squad), mostM) / 2;
    const middle = { x: squad.x + halfM * Math.sin(heading), y: squad.y + halfM * Math.cos(heading) };
    if (halfM > 1.5) marks.ink(MARK.lane, tint, opacity, share, heading).put(middle, halfWideM, halfM);
  };
  const rowOf = (id?: string) => tables.manoeuvres.find((row) => row.id === id);
  const armed = orders.armed.peek();
  const armedRow = rowOf(own.manoeuvres.find(({ category }) => category === armed)?.id);
  const ability =
    armed && tables.abilities.find(({ id }) => id === own.abilities[ABILITY_ACTIONS.indexOf(armed)]?.id);
  if (armedRow) lane(orders.through(armedRow.category, orders.aim()), armedRow.rangeM, INKS.white, 0.8, 0);
  else if (ability) marks.ink(MARK.zone, INKS.gold).put(orders.aim(), Math.max(1.4, ability.areaM));
  if (!own.manoeuvre) return;
  const { id, phase, share, to } = own.manoeuvre;
  const { category, rangeM } = rowOf(id)!;
  const isWinding = phase === 'wind-up';
  if (rangeM > 0)
    lane(
      to,
      rangeM,
      category === 'charge' ? INKS.flame : INKS.white,
      isWinding ? 1 : 0.75,
      isWinding ? share : 1,
    );
  else marks.ink(MARK.zone, INKS.gold, 0.8, isWinding ? share : 1 - share).put(squad, halfWideM + 1.5);
}

function drawSlots(marks: GroundMarks, own: OwnSquad, { x, y }: Spot, facing: number, opacity: number): void {
  const [sine, cosine] = [Math.sin(facing), Math.cos(facing)];
  own.members.forEach(({ unit }, i) => {
    const { right, forward } = own.formations[own.formation][i];
    const at = { x: x + right * cosine + forward * sine, y: y + forward * cosine - right * sine };
    if (unit >= 0) marks.ink(MARK.slot, i ? INKS.white : INKS.gold, opacity, 0, facing).put(at, SLOT_M);
  });
}

function drawPlaces(
  marks: GroundMarks,
  { regions, things, objectives, channels, seats }: Board,
  { tables, actors }: Session,
): void {
  for (const region of regions) {
    const isKind = tables.states.some(({ id, kind }) => id === region.states[0] && kind === 'buff');
    marks.ink(MARK.zone, isKind ? INKS.healing : INKS.danger, 0.55).put(region, region.radiusM);
  }
  for (const thing of things) {
    if (thing.isControlPoint) marks.ink(MARK.zone, DYES[thing.team]).put(thing, CONTROL_POINT_M);
    else if (thing.interaction) marks.ink(MARK.zone, INKS.gold).put(actors.get(thing.unit) ?? thing, 2.2);
  }
  for (const { at, isDone } of objectives)
    if (at && !isDone && !things.some((thing) => distance(thing, at) < 2))
      marks.ink(MARK.zone, INKS.gold).put(at, 3);
  for (const { target, share, seat } of channels) {
    const actor = actors.get(target);
    const team = seats.find((it) => it.seat === seat)?.team ?? 0;
    if (actor)
      marks.ink(MARK.zone, DYES[team], 1, share).put(actor, actor.isFixture ? CONTROL_POINT_M - 0.6 : 2);
  }
}
