/** A decal is a copy of the surface under it, so it can change that surface's relief and leave its colour. */
import type { Inscription } from '../../../rules/building/inscriptions.ts';
import type { Door } from '../../../rules/building/layout.ts';
import { DECAL_PICTURES } from '../../../rules/looks.ts';
import { chooseDecals } from './dressing.ts';
import type { Room } from './room.ts';
import { Sheet, type Patch } from './sheet.ts';
import { dot } from './vectors.ts';
import type { MeshWriter } from './writer.ts';

/** The last byte of a mark. */
export const MARK_SORTS = { picture: 0, flipped: 1, scrawl: 2, stencil: 3, plate: 4 } as const;
/** A mark's depth is a byte, in which this is the whole width. */
export const DEPTH_STEPS = 2000;

function writeMark(writer: MeshWriter, sheet: Sheet, patch: Patch, bytes: number[]): void {
  const { left, right, bottom, top } = patch;
  writer.mark = { bytes, place: (u, v) => [(u - left) / (right - left), (v - bottom) / (top - bottom)] };
  sheet.write(writer, patch);
}

const layerOf = (all: Inscription[], { text, style }: Inscription) =>
  all.findIndex((it) => it.text === text && it.style === style);

/** Where the sector's own decals lie. Writing is half as high as it is wide. */
export function givenDecals(room: Room) {
  return room.sector.decals.map((plan) => {
    const sheet = room.sheets[plan.on];
    const [u, v] = [sheet.tangent, sheet.up].map((way) => dot([plan.x, plan.y, plan.z], way));
    const [across, up] = [plan.size / 2, plan.size / (plan.text ? 4 : 2)];
    return { ...plan, sheet, patch: { left: u - across, right: u + across, bottom: v - up, top: v + up } };
  });
}

export function writeDecals(writer: MeshWriter, room: Room, inscriptions: Inscription[]): void {
  const given = givenDecals(room);
  const worn = writer.isFine ? chooseDecals(room, given) : [];
  writer.role = 'drawn';
  for (const { sheet, patch, decal, ...more } of [...worn, ...given]) {
    const kind = decal && room.looks.decals[decal];
    if (kind) {
      const depth = Math.min(255, (DEPTH_STEPS * kind.depthM) / (patch.right - patch.left));
      const sort = 'isFlipped' in more && more.isFlipped ? MARK_SORTS.flipped : MARK_SORTS.picture;
      writeMark(writer, sheet, patch, [DECAL_PICTURES.indexOf(kind.picture), depth, 255 * kind.gloss, sort]);
    } else if ('text' in more && more.text) {
      const layer = layerOf(inscriptions, { text: more.text, style: more.style });
      if (layer >= 0) writeMark(writer, sheet, patch, [layer, 0, 40, MARK_SORTS[more.style]]);
    }
  }
}

/** On both faces of a leaf, whose frame has its origin at the middle of its foot. */
export function writePlate(writer: MeshWriter, room: Room, door: Door, inscriptions: Inscription[]): void {
  const layer = layerOf(inscriptions, { text: door.plate ?? '', style: 'plate' });
  const half = 0.07 + 0.012 * (door.plate?.length ?? 0);
  writer.role = 'drawn';
  for (const face of layer >= 0 ? [-1, 1] : []) {
    const y = 0.036 * face;
    const sheet = new Sheet(
      [0, face, 0],
      [-face, 0, 0],
      [-half, y, 1.72 - half / 2],
      [half, y, 1.72 + half / 2],
    );
    sheet.bands = [{ top: Infinity, coat: { ...room.coat('plaster'), peels: 0 } }];
    writeMark(writer, sheet, sheet.extent, [layer, 0, 150, MARK_SORTS.plate]);
  }
}
