/** Chooses the fittings, litter and marks that a sector's look calls for, where there is room for them. */
import { lerp, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { boundsOf, type Prop } from '../../../rules/props.ts';
import type { Side } from '../../../rules/schema/names.ts';
import { placedBounds, type Room } from './room.ts';
import { grown, overlaps, type Patch, type Sheet } from './sheet.ts';
import { facing, type Frame } from './vectors.ts';

export interface Placed {
  id: string;
  frame: Frame;
}

export interface PlacedDecal {
  sheet: Sheet;
  patch: Patch;
  decal: string;
  isFlipped: boolean;
}

const TRIES = 6;
/** What is flatter than this may lie anywhere, since it is walked over. */
const FLAT_M = 0.09;

const howMany = (perTenM: number, room: Room, random: Random) =>
  Math.floor((perTenM * room.wallM) / 10 + random.next());

/** Longer walls are chosen more often. */
function anyWall(room: Room, random: Random): Sheet {
  const { width, depth } = room.sector;
  const sides: Side[] = random.chance(width / (width + depth)) ? ['north', 'south'] : ['east', 'west'];
  return room.sheets[random.pick(sides)];
}

function anyFrame(room: Room, prop: Prop, random: Random): Frame {
  const wall = anyWall(room, random);
  const { low, high } = boundsOf(prop);
  const { left, right, bottom, top } = wall.extent;
  const u = random.between(left, right);
  const inward = Math.atan2(wall.normal[0], wall.normal[1]);
  const across = Math.max(wall.clearance(room.low), wall.clearance(room.high));
  if (prop.mount === 'wall') return facing(wall.at(u, bottom + prop.heightM), inward);
  if (prop.mount === 'ceiling') {
    const heading = inward + (prop.axis ? 0 : random.between(-1.2, 1.2));
    return facing(wall.at(u, top, across * random.between(0.3, 0.5)), heading);
  }
  if (high[2] < FLAT_M)
    return facing(wall.at(u, bottom, 0.35 + 0.5 * across * random.next() ** 2), TAU * random.next());
  return facing(wall.at(u, bottom, 0.07 - low[1]), inward + random.between(-0.2, 0.2));
}

export function chooseDressing(room: Room): Placed[] {
  const placed: Placed[] = [];
  const random = room.dice('dressing');
  const given = new Set([...room.sector.props, ...room.sector.things].map(({ prop }) => prop));
  for (const [id, perTenM] of Object.entries(room.look.props)) {
    const prop = room.props[id];
    if (!prop || (!room.isRoofed && prop.mount === 'ceiling')) continue;
    // A second clock or telephone would look like a mistake, or like something to use.
    if (prop.mount === 'wall' && given.has(id)) continue;
    const isLitter = prop.mount === 'floor' && boundsOf(prop).high[2] < FLAT_M;
    let wanted = howMany(perTenM * (isLitter ? 1.5 * room.sector.wear : 1), room, random);
    for (let tries = TRIES * wanted; tries > 0 && wanted > 0; tries--) {
      const frame = anyFrame(room, prop, random);
      const bounds = placedBounds(prop, frame);
      const isInside = [0, 1].every(
        (axis) =>
          (prop.mount === 'wall' && Math.abs(frame.axes[1][axis]) > 0.5) ||
          (bounds.low[axis] > room.low[axis] && bounds.high[axis] < room.high[axis]),
      );
      // A lead that runs up to the ceiling may pass behind what hangs there.
      bounds.high[2] = Math.min(bounds.high[2], Math.max(frame.origin[2] + 0.3, room.low[2] + 2.1));
      if (!isInside || !room.isFree(bounds)) continue;
      room.reserve(bounds, isLitter ? 0 : 0.1);
      placed.push({ id, frame });
      wanted--;
    }
  }
  return placed;
}

/** Wear's marks keep clear of each other, and of those in `given`. */
export function chooseDecals(room: Room, given: readonly { sheet: Sheet; patch: Patch }[]): PlacedDecal[] {
  const chosen: PlacedDecal[] = [];
  const random = room.dice('decals');
  for (const [decal, perTenM] of Object.entries(room.look.decals)) {
    const kind = room.looks.decals[decal];
    let wanted = kind ? howMany(1.3 * perTenM * room.sector.wear, room, random) : 0;
    for (let tries = TRIES * wanted; tries > 0 && wanted > 0; tries--) {
      const sheet = kind.on === 'floor' ? room.sheets.floor : anyWall(room, random);
      const half = (kind.sizeM * random.between(0.75, 1.2)) / 2;
      const { left, right, bottom, top } = sheet.extent;
      const u = lerp(left + half, right - half, random.next());
      const anywhere = lerp(bottom + 1.4 * half, top - 1.4 * half, random.next());
      const v = { top: top - half, foot: bottom + half, wall: anywhere, floor: anywhere }[kind.on];
      const patch = grown({ left: u, right: u, bottom: v, top: v }, half);
      const core = grown(patch, -0.3 * half);
      const isHit = (other: (typeof given)[number]) => other.sheet === sheet && overlaps(other.patch, core);
      if (given.some(isHit) || chosen.some(isHit) || sheet.holes.some((hole) => overlaps(hole, core)))
        continue;
      chosen.push({ sheet, patch, decal, isFlipped: random.chance(0.5) });
      wanted--;
    }
  }
  return chosen;
}
