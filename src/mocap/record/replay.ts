import { MOST_UNNAMED_POINTS } from '../recognise/by-geometry.ts';
import { recognise } from '../recognise/recognise.ts';
import type { Take } from '../take.ts';
import type { Frame } from './stream.ts';

/** Gives a take's frames as a camera would stream them. Throws an `InputError` unless it is of a humanoid. */
export function replayOf(take: Take): (frame: number) => Frame['points'] {
  const { names, positions, confidence } = take;
  const { halves, head, spine } = recognise(take);
  // A stream has no hierarchy, without which a rig's many fingers and toes would hide its limbs.
  const isWhole = names.length <= MOST_UNNAMED_POINTS;
  const body = [head, spine, ...halves.flatMap((half) => Object.values(half))];
  const sent = isWhole ? [...names.keys()] : body.filter((point) => point !== undefined);
  const isNamed = isWhole && names.every(Boolean) && new Set(names).size === names.length;
  return (frame) => {
    const points = sent.map((i) => {
      const point = frame * names.length + i;
      const at = [
        ...positions.subarray(3 * point, 3 * point + 3),
        ...(confidence ? [confidence[point]] : []),
      ];
      return at.every(Number.isFinite) ? at.map((value) => Number(value.toPrecision(6))) : null;
    });
    return isNamed ? Object.fromEntries(names.map((name, i) => [name, points[i]])) : points;
  };
}
