/** A sector's walls, floor, ceiling and pillars. */
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { WALL_M } from '../../../rules/building/layout.ts';
import { SIDES } from '../../../rules/schema/names.ts';
import { INWARD, type Room } from './room.ts';
import { Sheet } from './sheet.ts';
import { writeBetween } from './solids.ts';
import { cross, plus, scaled, UP } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

const SKIRTING_M = 0.11;
/** The outside of a roofed neighbour stands this far proud of the parapet, and above its own ceiling. */
const PROUD_M = 0.02;
const ROOF_M = 0.3;

export function writeSheet(writer: MeshWriter, sheet: Sheet): void {
  writer.role = 'drawn';
  sheet.write(writer);
  writer.role = 'casts';
  sheet.write(writer, sheet.extent, Infinity);
  writer.role = 'both';
}

/** The four upright faces of a box, seen from outside. */
function sheetsRound(low: Point3, high: Point3): Sheet[] {
  return SIDES.map((side) => {
    const normal = scaled(INWARD[side], -1);
    const [corner, opposite] = side === 'south' || side === 'west' ? [low, high] : [high, low];
    return new Sheet(normal, cross(UP, normal), corner, opposite);
  });
}

export function writeShell(writer: MeshWriter, room: Room): void {
  const { sector, sheets, look } = room;
  const walls = SIDES.map((side) => sheets[side]);
  for (const { x, y, width, depth, height = sector.height } of sector.blocks) {
    const [low, high]: Point3[] = [
      [x, y, sector.z],
      [x + width, y + depth, sector.z + height],
    ];
    walls.push(...sheetsRound(low, high).map((sheet) => Object.assign(sheet, { bands: walls[0].bands })));
    writer.coat = room.coat('concrete');
    if (height < sector.height)
      writeBetween(writer, [x - 0.02, y - 0.02, high[2]], plus(high, [0.02, 0.02, 0.03]));
    room.reserve({ low, high });
  }
  for (const sheet of [...walls, sheets.floor]) writeSheet(writer, sheet);
  if (room.isRoofed) writeSheet(writer, sheets.ceiling);
  else writeOutside(writer, room);
  if (!look.skirting || !writer.isFine) return;
  writer.coat = { ...room.coat(look.skirting), peels: 0 };
  writer.role = 'drawn';
  for (const sheet of walls) {
    for (const [left, right] of sheet.spans(sector.z, sector.z + SKIRTING_M))
      writeBetween(writer, sheet.at(left, sector.z), sheet.at(right, sector.z + SKIRTING_M, 0.018));
  }
  writer.role = 'both';
}

/** The parapet's coping, and the outsides of the rooms that open onto the sky here. */
function writeOutside(writer: MeshWriter, room: Room): void {
  const top = room.high[2];
  writer.coat = room.coat('concrete');
  for (const side of SIDES) {
    const sheet = room.sheets[side];
    for (const [left, right] of sheet.spans(top - 0.01, top + 0.1))
      writeBetween(writer, sheet.at(left, top, 0.05), sheet.at(right, top + 0.09, -3 * WALL_M), 0.015);
  }
  for (const { west, south, east, north, z, height } of room.job.houses) {
    const out = WALL_M + PROUD_M;
    const low: Point3 = [west - out, south - out, Math.max(z, room.sector.z - 3)];
    const high: Point3 = [east + out, north + out, z + height + ROOF_M];
    for (const sheet of sheetsRound(low, high)) {
      sheet.bands = room.sheets.north.bands;
      const side = SIDES.find((it) =>
        INWARD[it].every((way, axis) => Math.abs(way - sheet.normal[axis]) < 0.1),
      );
      sheet.holes.push(...room.sheets[side!].holes);
      writeSheet(writer, sheet);
    }
    writer.coat = room.coat('concrete');
    writeBetween(writer, [low[0] - 0.2, low[1] - 0.2, high[2]], plus(high, [0.2, 0.2, 0.18]), 0.02);
  }
}
