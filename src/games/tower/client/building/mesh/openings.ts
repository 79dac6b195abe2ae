/** A sector's own half of each doorway and window. */
import { WALL_M, type Opening } from '../../../rules/building/layout.ts';
import type { Room } from './room.ts';
import { grown, Sheet, type Patch } from './sheet.ts';
import { writeBetween } from './solids.ts';
import { scaled, UP } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

const ARCHITRAVE_M = 0.075;
const PANE_M = 0.62;

export function writeOpening(writer: MeshWriter, room: Room, opening: Opening): void {
  const sheet = room.sheets[opening.side];
  const hole = room.holeOf(opening);
  const { kind } = room.job.portals[opening.portal];
  const { left, right, bottom, top } = hole;
  const bar = (u0: number, v0: number, u1: number, v1: number, back: number, front: number) =>
    writeBetween(writer, sheet.at(u0, v0, back), sheet.at(u1, v1, front), 0.008);
  writeReveals(writer, room, sheet, hole);
  room.reserve(room.spaceAt(sheet, grown(hole, 0.14), kind === 'window' ? 0.2 : 0.9));
  writer.coat = room.coat(room.look.frames);
  if (kind === 'doorway') {
    // The lining stands a little into the opening, which hides the gap round a shut leaf.
    bar(left - ARCHITRAVE_M, bottom, left + 0.02, top - 0.02, 0.03 - WALL_M, 0.035);
    bar(right - 0.02, bottom, right + ARCHITRAVE_M, top - 0.02, 0.03 - WALL_M, 0.035);
    bar(left - ARCHITRAVE_M, top - 0.02, right + ARCHITRAVE_M, top + ARCHITRAVE_M, 0.03 - WALL_M, 0.035);
    bar(left, bottom - 0.02, right, bottom + 0.012, -WALL_M, 0);
  } else if (kind === 'window') {
    const panes = Math.max(1, Math.round((right - left) / PANE_M));
    for (let i = 0; i <= panes; i++) {
      const u = left + ((right - left) * i) / panes;
      bar(u - 0.028, bottom, u + 0.028, top, -WALL_M, 0.05 - WALL_M);
    }
    for (const v of [bottom + 0.02, ...(top - bottom > 0.9 ? [top - 0.3 * (top - bottom)] : []), top - 0.01])
      bar(left, v - 0.025, right, v + 0.025, -WALL_M, 0.045 - WALL_M);
    bar(left - 0.06, bottom - 0.035, right + 0.06, bottom + 0.006, -WALL_M, 0.07);
  }
}

function writeReveals(
  writer: MeshWriter,
  room: Room,
  wall: Sheet,
  { left, right, bottom, top }: Patch,
): void {
  const { normal, tangent } = wall;
  const head = Math.min(top, room.high[2]);
  const sides = [
    new Sheet(tangent, scaled(normal, -1), wall.at(left, bottom), wall.at(left, head, -WALL_M)),
    new Sheet(scaled(tangent, -1), normal, wall.at(right, bottom), wall.at(right, head, -WALL_M)),
  ];
  for (const sheet of sides) sheet.bands = wall.bands;
  const sill = new Sheet(UP, [1, 0, 0], wall.at(left, bottom), wall.at(right, bottom, -WALL_M));
  sill.bands = room.sheets.floor.bands;
  const soffit = new Sheet([0, 0, -1], [1, 0, 0], wall.at(left, top), wall.at(right, top, -WALL_M));
  soffit.bands = room.sheets.ceiling.bands;
  for (const sheet of [...sides, sill, ...(head === top ? [soffit] : [])]) sheet.write(writer);
}

/** What fills a doorway that leads nowhere for now. */
export function writePlug(writer: MeshWriter, room: Room, opening: Opening): void {
  const wall = room.sheets[opening.side];
  const { left, right, bottom, top } = room.holeOf(opening);
  const plug = new Sheet(wall.normal, wall.tangent, wall.at(left, bottom, -0.04), wall.at(right, top));
  plug.bands = [{ top: Infinity, coat: room.coat('brick') }];
  plug.write(writer);
}

export function writePanes(writer: MeshWriter, room: Room): void {
  writer.role = 'drawn';
  for (const opening of room.sector.openings) {
    if (room.job.portals[opening.portal].kind !== 'window') continue;
    const wall = room.sheets[opening.side];
    const { left, right, bottom, top } = room.holeOf(opening);
    const pane = new Sheet(
      wall.normal,
      wall.tangent,
      wall.at(left, bottom, 0.02 - WALL_M),
      wall.at(right, top),
    );
    pane.bands = room.sheets.floor.bands;
    pane.write(writer, pane.extent, Infinity);
  }
}
