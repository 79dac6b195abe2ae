/** Makes all of a sector's meshes. It needs no browser, and runs in a worker. */
import type { Inscription } from '../../../rules/building/inscriptions.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Door } from '../../../rules/building/layout.ts';
import { boundsOf, type Prop } from '../../../rules/props.ts';
import { givenDecals, writeDecals, writePlate } from './decals.ts';
import { writeDeck } from './decks.ts';
import { chooseDressing } from './dressing.ts';
import type { Detail, SectorJob } from './job.ts';
import { MOST_LAMPS } from '../../../rules/schema/building.ts';
import { placeLamp } from './lamp-place.ts';
import { Occlusion } from './occlusion.ts';
import { writeOpening, writePanes, writePlug } from './openings.ts';
import { writeProp } from './prop-mesh.ts';
import { placedBounds, Room, type Catalogue } from './room.ts';
import { writeServices } from './services.ts';
import { writeShell } from './shell.ts';
import { facing, plus, scaled, SITE, within, type Frame } from './vectors.ts';
import { MeshWriter, type MeshData } from './writer.ts';

export interface Spinner {
  /** About its axis, in a frame that has this origin and heading. */
  mesh: MeshData;
  origin: Point3;
  heading: number;
  along: 'x' | 'y' | 'z';
  turnsPerSecond: number;
}

export interface SectorData {
  body: MeshData;
  decals: MeshData;
  panes: MeshData;
  spinners: Spinner[];
  /** By the portal's id. */
  plugs: Record<string, MeshData>;
  /** By the door's id, about the middle of its foot. */
  doors: Record<string, { leaf: MeshData; plate: MeshData }>;
}

const STEP_M = { near: 0.24, far: 0.9 };
/** A large room has no more vertices along its floor than about this. */
const MOST_STEPS = 48;
/** Litter lower than this casts no shadow. */
const SHADOWLESS_M = 0.09;

export function buildSector(
  job: SectorJob,
  detail: Detail,
  catalogue: Catalogue,
  inscriptions: Inscription[],
): SectorData {
  const room = new Room(job, catalogue);
  const { sector, props, looks } = room;
  const stepM =
    STEP_M[detail] * Math.max(1, Math.sqrt(sector.width * sector.depth) / MOST_STEPS / STEP_M.near);
  const written = (write: (writer: MeshWriter) => void) => {
    const writer = new MeshWriter(stepM, detail === 'near');
    write(writer);
    return writer.finish();
  };
  const spinners: Spinner[] = [];
  const body = written((writer) => {
    const put = (prop: Prop | undefined, frame: Frame, casts = true) => {
      if (!prop) return;
      const paints = { looks, random: room.dice(frame.origin.join()) };
      writer.role = casts && boundsOf(prop).high[2] - boundsOf(prop).low[2] > SHADOWLESS_M ? 'both' : 'drawn';
      writeProp(writer, prop, frame, paints);
      writer.role = 'both';
      room.reserve(placedBounds(prop, frame), 0.03);
      const turnsPerSecond = prop.shapes.find(({ spins }) => spins)?.spins;
      if (!prop.axis || !turnsPerSecond) return;
      const { at, along } = prop.axis;
      const mesh = written((part) => {
        Object.assign(part, { role: casts ? 'both' : 'drawn', lamp: writer.lamp });
        writeProp(part, prop, facing(scaled(at, -1)), paints, true);
      });
      const heading = Math.atan2(frame.axes[1][0], frame.axes[1][1]);
      spinners.push({ mesh, origin: within(frame, at), heading, along, turnsPerSecond });
    };
    writeShell(writer, room);
    for (const opening of sector.openings) writeOpening(writer, room, opening);
    for (const deck of sector.decks) writeDeck(writer, room, deck);
    for (const { prop, x, y, z, heading } of sector.props) put(props[prop], facing([x, y, z], heading));
    sector.lamps.forEach((lamp, i) => {
      writer.lamp = i < MOST_LAMPS ? i + 1 : 0;
      if (props[lamp.prop]) put(props[lamp.prop], placeLamp(lamp, sector, props[lamp.prop]).frame, false);
    });
    writer.lamp = 0;
    reserveForStory(room);
    writeServices(writer, room);
    for (const { id, frame } of chooseDressing(room))
      if (writer.isFine || props[id].mount === 'wall') put(props[id], frame);
  });
  const decals = written((writer) => writeDecals(writer, room, inscriptions));
  if (detail === 'near') {
    const occlusion = new Occlusion(body, room.low, room.isRoofed ? room.high : plus(room.high, [0, 0, 2]));
    for (const mesh of [body, decals]) occlusion.shade(mesh);
  } else for (const { traits } of [body, decals]) for (let i = 0; i < traits.length; i += 4) traits[i] = 205;
  const doorways = sector.openings.filter(({ portal }) => job.portals[portal].kind !== 'window');
  return {
    body,
    decals,
    panes: written((writer) => writePanes(writer, room)),
    spinners,
    plugs: Object.fromEntries(
      doorways.map((opening) => [opening.portal, written((writer) => writePlug(writer, room, opening))]),
    ),
    doors: Object.fromEntries(
      job.doors.map((door) => [
        door.id,
        {
          leaf: written((writer) => writeLeaf(writer, door, catalogue)),
          plate: written((writer) => writePlate(writer, room, door, inscriptions)),
        },
      ]),
    ),
  };
}

/** Dressing keeps clear of what must be seen. */
function reserveForStory(room: Room): void {
  for (const { sheet, patch } of givenDecals(room)) room.reserve(room.spaceAt(sheet, patch, 0.3));
  for (const { prop, x, y, z, heading } of room.sector.things)
    if (room.props[prop]) room.reserve(placedBounds(room.props[prop], facing([x, y, z], heading)), 0.35);
}

function writeLeaf(writer: MeshWriter, door: Door, { props, looks }: Catalogue): void {
  const prop = props[door.type.prop];
  if (!prop) return;
  const fitted: Frame = {
    origin: [-door.width / 2, 0, 0],
    axes: [[door.width, 0, 0], SITE.axes[1], [0, 0, door.height / 2]],
  };
  writeProp(writer, prop, prop.mount === 'hinge' ? fitted : SITE, { looks, random: new Random(1, door.id) });
}

/** A thing that can be moved, about its own origin. */
export function buildThing(id: string, { props, looks }: Catalogue): MeshData {
  const writer = new MeshWriter(STEP_M.near, true);
  for (const spinning of [false, true])
    writeProp(writer, props[id], SITE, { looks, random: new Random(1, id) }, spinning);
  return writer.finish();
}
