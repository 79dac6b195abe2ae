/** What runs along a room overhead: beams, pipes, cables and a duct. */
import { lerp } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { coatOf } from './coats.ts';
import { boundsRound, type Room } from './room.ts';
import type { Sheet } from './sheet.ts';
import { writeBetween, writeRod } from './solids.ts';
import type { MeshWriter } from './writer.ts';

const BEAM_DROP_M = 0.2;
/** Nothing hangs lower than this in the way of people. */
const HEADROOM_M = 2.16;

const some = (random: Random, [fewest, most]: [number, number]) => fewest + random.below(most - fewest + 1);

function every(left: number, right: number, stepM: number): number[] {
  const count = Math.max(1, Math.round((right - left) / stepM));
  return Array.from({ length: count }, (_, i) => lerp(left, right, (i + 0.5) / count));
}

export function writeServices(writer: MeshWriter, room: Room): void {
  if (!room.isRoofed) return;
  const { sector, sheets, look } = room;
  const isLong = sector.width >= sector.depth;
  const random = room.dice('services');
  const walls = random.shuffled(isLong ? [sheets.north, sheets.south] : [sheets.east, sheets.west]);
  if (random.chance(look.beams)) writeBeams(writer, room, walls[0], random);
  if (sector.decks.length > 0) {
    writeRisers(writer, room, walls[0], some(random, look.pipes), random);
    return;
  }
  const pipes = some(random, look.pipes);
  const first = Math.min(pipes, 2 + random.below(3));
  writePipes(writer, room, walls[0], first, random);
  if (random.chance(look.duct) && pipes - first < 2) writeDuct(writer, room, walls[1]);
  else writePipes(writer, room, walls[1], pipes - first, random);
  if (writer.isFine) writeCables(writer, room, walls[1], some(random, look.cables), random);
}

function writeBeams(writer: MeshWriter, room: Room, wall: Sheet, random: Random): void {
  const { left, right, top } = wall.extent;
  const across = Math.min(room.sector.width, room.sector.depth) - 0.2;
  for (const u of every(left, right, random.between(2.4, 3.6))) {
    const [a, b] = [wall.at(u - 0.14, top - BEAM_DROP_M), wall.at(u + 0.14, top + 0.02, across)];
    if (!room.isFree(boundsRound([a, b]))) continue;
    writer.coat = room.coat(room.look.ceiling);
    writeBetween(writer, a, b);
    room.reserve(boundsRound([a, b]));
  }
}

function writePipe(writer: MeshWriter, room: Room, points: Point3[], radius: number, random: Random): void {
  writer.coat = coatOf(room.looks, 'pipes', random);
  writeRod(writer, points, radius);
}

/** Side by side under the ceiling. Some turn down the wall before the end. */
function writePipes(writer: MeshWriter, room: Room, wall: Sheet, count: number, random: Random): void {
  const { left, right, bottom, top } = wall.extent;
  const level = Math.max(bottom + HEADROOM_M + 0.08, top - BEAM_DROP_M - random.between(0.08, 0.14));
  let out = 0.03;
  for (let i = 0; i < count; i++) {
    const radius = random.pick([0.018, 0.026, 0.04, 0.055, 0.075]);
    const away = (out += radius);
    out += radius + random.between(0.025, 0.06);
    const turn = lerp(left, right, random.between(0.55, 0.95));
    const drop = boundsRound([wall.at(turn - 0.1, bottom), wall.at(turn + 0.1, level - 0.3, out)]);
    const drops = i === 0 && room.isFree(drop);
    const end = drops
      ? [
          wall.at(turn - 0.12, level, away),
          wall.at(turn - 0.035, level - 0.035, away),
          wall.at(turn, level - 0.12, away),
          wall.at(turn, bottom, away),
        ]
      : [wall.at(right, level, away)];
    writePipe(writer, room, [wall.at(left, level, away), ...end], radius, random);
    if (drops) room.reserve(drop);
    const joints = every(left, drops ? turn - 0.2 : right, random.between(1.7, 3));
    for (const u of writer.isFine ? joints : [])
      writeRod(
        writer,
        [wall.at(u - 0.03, level, away), wall.at(u + 0.03, level, away)],
        1.2 * radius + 0.006,
      );
  }
  if (count === 0) return;
  room.reserve(boundsRound([wall.at(left, level - 0.09), wall.at(right, top, out)]));
  writer.coat = room.coat('iron');
  for (const u of writer.isFine ? every(left, right, 2.1) : []) {
    writeBetween(writer, wall.at(u - 0.015, level - 0.085), wall.at(u + 0.015, level - 0.07, out));
    writeRod(writer, [wall.at(u, level - 0.08, out), wall.at(u, top, out)], 0.006);
  }
}

function writeRisers(writer: MeshWriter, room: Room, wall: Sheet, count: number, random: Random): void {
  const { left, bottom, top } = wall.extent;
  for (let i = 0; i < count; i++) {
    const u = left + 0.08 + 0.13 * i;
    writePipe(
      writer,
      room,
      [wall.at(u, bottom, 0.07), wall.at(u, top, 0.07)],
      i === 0 ? 0.055 : 0.03,
      random,
    );
  }
}

function writeDuct(writer: MeshWriter, room: Room, wall: Sheet): void {
  const { left, right, bottom, top } = wall.extent;
  const under = Math.max(bottom + HEADROOM_M + 0.08, top - 0.42);
  writer.coat = room.coat('steel');
  writeBetween(writer, wall.at(left, under, 0.06), wall.at(right, top - 0.1, 0.48), 0.015);
  for (const u of writer.isFine ? every(left, right, 1.2) : [])
    writeBetween(writer, wall.at(u - 0.015, under - 0.015, 0.045), wall.at(u + 0.015, top, 0.495));
  room.reserve(boundsRound([wall.at(left, under), wall.at(right, top, 0.5)]));
}

/** They sag from clip to clip, each by its own amount. */
function writeCables(writer: MeshWriter, room: Room, wall: Sheet, count: number, random: Random): void {
  const { left, right, bottom, top } = wall.extent;
  const level = Math.max(bottom + HEADROOM_M + 0.14, top - 0.45);
  const clips = [left, ...every(left, right, random.between(1.2, 1.9)), right];
  writer.coat = room.coat('rubber');
  for (let cable = 0; cable < count; cable++) {
    const points = clips.slice(1).flatMap((to, i) => {
      const isOverHole = wall.holes.some((hole) => hole.left < to && clips[i] < hole.right);
      const sag = isOverHole ? 0.04 * random.next() : 0.03 + 0.4 * random.next() ** 3;
      return [0, 0.15, 0.35, 0.5, 0.65, 0.85, ...(to === right ? [1] : [])].map((share) =>
        wall.at(
          lerp(clips[i], to, share),
          level + 0.014 * cable - 4 * sag * share * (1 - share),
          0.02 + 0.007 * cable,
        ),
      );
    });
    writeRod(writer, points, random.pick([0.005, 0.007, 0.011]));
  }
}
