/** Stairs and landings, with a handrail wherever there is a drop. */
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../../rules/building/layout.ts';
import { INWARD, type Room } from './room.ts';
import { writeBetween, writeBox, writeRod } from './solids.ts';
import { cross, dot, plus, scaled, SITE, sizeOf, unit, UP } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

type Deck = Sector['decks'][number];

const RISER_M = 0.18;
const SLAB_M = 0.2;
const RAIL_M = 0.95;
const BALUSTER_M = 0.16;

function heightOn(deck: Deck, [x, y]: Point3): number {
  const offset: Point3 = [(x - deck.x) / deck.width - 0.5, (y - deck.y) / deck.depth - 0.5, 0];
  return deck.z + deck.rise * (0.5 - dot(offset, INWARD[deck.towards]));
}

const covers = ({ x, y, width, depth }: Pick<Deck, 'x' | 'y' | 'width' | 'depth'>, at: Point3) =>
  at[0] >= x && at[0] <= x + width && at[1] >= y && at[1] <= y + depth;

export function writeDeck(writer: MeshWriter, room: Room, deck: Deck): void {
  const { x, y, z, width, depth, rise } = deck;
  const [tread, body] = [room.coat(room.look.floor), room.coat('concrete')];
  room.reserve({ low: [x, y, z - SLAB_M], high: [x + width, y + depth, z + rise + (rise > 0 ? 1 : 0)] });
  if (rise === 0) {
    writer.coat = tread;
    writeBetween(writer, [x, y, z - 0.04], [x + width, y + depth, z]);
    writer.coat = body;
    writeBetween(writer, [x, y, z - SLAB_M], [x + width, y + depth, z - 0.04]);
  } else {
    const ahead = scaled(INWARD[deck.towards], -1);
    const across = cross(ahead, UP);
    const [run, breadth] = ahead[0] === 0 ? [depth, width] : [width, depth];
    const foot = plus([x + width / 2, y + depth / 2, z], ahead, -run / 2);
    const steps = Math.max(1, Math.round(rise / RISER_M));
    const [going, riser] = [run / steps, rise / steps];
    writer.frame = { origin: foot, axes: [across, ahead, UP] };
    for (let i = 1; i <= steps; i++) {
      writer.coat = tread;
      writeBox(writer, [0, (i - 0.5) * going - 0.012, i * riser - 0.02], [breadth, going + 0.024, 0.04]);
      writer.coat = body;
      writeBox(writer, [0, (i - 0.5) * going, (i - 0.5) * riser - 0.04], [breadth - 0.01, going, riser]);
    }
    const slope = plus(scaled(ahead, run), UP, rise);
    writer.frame = {
      origin: plus(foot, slope, 0.5),
      axes: [across, unit(slope), cross(across, unit(slope))],
    };
    writeBox(writer, [0, 0, -0.08], [breadth - 0.02, sizeOf(slope), 0.2]);
    writer.frame = SITE;
  }
  const corners: Point3[] = [
    [x, y, 0],
    [x + width, y, 0],
    [x + width, y + depth, 0],
    [x, y + depth, 0],
  ];
  corners.forEach((corner, i) => writeRails(writer, room, deck, corner, corners[(i + 1) % 4]));
}

function writeRails(writer: MeshWriter, room: Room, deck: Deck, from: Point3, to: Point3): void {
  const edge = plus(to, from, -1);
  const out = cross(unit(edge), UP);
  const count = Math.ceil(sizeOf(edge) / BALUSTER_M);
  const { sector, low, high } = room;
  const inside = { x: low[0], y: low[1], width: high[0] - low[0], depth: high[1] - low[1] };
  let rail: Point3[] = [];
  const finish = () => {
    writer.coat = room.coat('handrail');
    if (rail.length > 1) writeRod(writer, [rail[0], rail.at(-1)!], 0.026);
    rail = [];
  };
  for (let i = 0; i < count; i++) {
    const foot = plus(plus(from, edge, (i + 0.5) / count), out, -0.04);
    foot[2] = heightOn(deck, foot);
    const beyond = plus(foot, out, 0.09);
    const isLevel = (other: Deck) =>
      covers(other, beyond) && Math.abs(heightOn(other, beyond) - foot[2]) < 0.3;
    const isWalled = !covers(inside, beyond) || sector.blocks.some((block) => covers(block, beyond));
    if (isWalled || foot[2] - sector.z < 0.3 || sector.decks.some(isLevel)) {
      finish();
      continue;
    }
    rail.push(plus(foot, UP, RAIL_M));
    writer.coat = room.coat('iron');
    if (writer.isFine) writeBox(writer, plus(foot, UP, RAIL_M / 2), [0.014, 0.014, RAIL_M]);
  }
  finish();
}
