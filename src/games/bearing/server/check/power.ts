import { distance } from '../../../../kit/sim/exact-math.ts';
import { newWalker } from '../../../../world/ground/walk.ts';
import { gazeAt, wayBetween } from '../../bot/way-finding.ts';
import type { Setting } from '../../rules/play.ts';
import { canTouch, TARGET_HEIGHT_M } from '../../rules/reach.ts';

/** From the nearest Guide one must be able to walk to each piece of a source, and up its tower. */
export function checkPower({ field, layer }: Setting): string[] {
  return layer.power.sources.flatMap(({ id, pieces, tower }) => {
    const faults: string[] = [];
    let from = layer.guides.reduce(
      (a, b) => (distance(b, pieces[0]) < distance(a, pieces[0]) ? b : a),
      layer.camp,
    );
    for (const [i, piece] of pieces.entries()) {
      const end = wayBetween(field.solids, from, piece)?.at(-1);
      const walker = end && newWalker(end.x, end.y, end.z, 0);
      if (
        walker &&
        canTouch(field, walker, gazeAt(walker, { ...piece, z: piece.z + TARGET_HEIGHT_M }), piece)
      )
        from = walker;
      else faults.push(`Piece ${i} of power source ${id} cannot be reached on foot.`);
    }
    if (tower && !wayBetween(field.solids, from, tower.top))
      faults.push(`The tower of power source ${id} cannot be climbed.`);
    return faults;
  });
}
