import { freeId } from '../../../editor/placing.ts';
import type { Editor } from '../../../editor/plugin.ts';
import { KINDS } from '../rules/levels/kinds.ts';
import type { Piece } from '../rules/levels/schema.ts';
import type { Land } from '../rules/worlds/land-schema.ts';
import { fileWith } from './desk.ts';

const ROAD = { points: 41, stepM: 100, swayM: 90, upM: 8 };
/** Floor, wall and water. */
const SIDE = [45, 35, 0];

/** A winding valley, in the look of the run's first world, with copies of the set pieces that fit on its road. */
export function makeWorld({ files, say }: Editor, { id, title }: { id: string; title: string }): void {
  const [model] = files.sound(KINDS.plan)!.worlds;
  const partOf = <Value>(kind: (typeof KINDS)['worlds' | 'pieces']) =>
    files.get<Value>({ file: fileWith(files, kind, model)!, path: [model] })!;
  const { road: _, strokes: __, landmarks: ___, ...land } = partOf<Land>(KINDS.worlds);
  const up = (land.liquid?.z ?? 0) + ROAD.upM;
  const road = Array.from({ length: ROAD.points }, (_point, i) => [
    Math.round(ROAD.swayM * Math.sin(0.6 * i)),
    ROAD.stepM * i,
    up,
    [...SIDE],
    [...SIDE],
  ]);
  files.set(`worlds/${id}.yaml`, { [id]: { ...land, seed: land.seed + id.length, road } });

  const taken = Object.values(files.sound(KINDS.pieces) ?? {}).flatMap((list) =>
    list.map((piece) => piece.id),
  );
  const pieces = partOf<Piece[]>(KINDS.pieces).flatMap((piece) => {
    const places = piece.places.filter((place) => Math.abs(place) < ROAD.stepM * (ROAD.points - 1));
    return places.length > 0 ? { ...piece, id: freeId(`${id}-${piece.id}`, taken), places } : [];
  });
  files.set(`pieces/${id}.yaml`, { [id]: pieces });
  files.setMessage(`gauntlet.world.${id}.name`, title);
  files.setMessage(`gauntlet.world.${id}.about`, say('gauntlet.editor.first-about'));
}
