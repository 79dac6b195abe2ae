import { InputError } from '../../kit/input-error.ts';
import { apart, dot, mix, towards, vectorAt } from '../numbers.ts';
import { faultAt } from '../read/faults.ts';
import type { Vector } from '../skeleton.ts';
import type { Take } from '../take.ts';
import { MOST_UNNAMED_POINTS, partsByGeometry } from './by-geometry.ts';
import { partsByHierarchy } from './by-hierarchy.ts';
import { partsByName } from './by-name.ts';
import { cheapest, Measures, type Half, type Parts } from './parts.ts';

type At = (point: number) => Vector;

export function refusal({ source }: Take, cause: string): InputError {
  return source
    ? faultAt(source.file, source.line, cause)
    : new InputError(`The take cannot be fitted: ${cause}.`);
}

function limbsOf(take: Take, measures: Measures): Parts {
  const shaped = take.parents && partsByHierarchy(take.parents, measures);
  if (shaped && 'halves' in shaped && take.rig) return shaped;
  const named = partsByName(take.names);
  if (named && 'halves' in named) return { ...named, areSidesKnown: !take.rig };
  if (shaped && 'halves' in shaped) return shaped;
  if (shaped) throw refusal(take, `this skeleton is not a humanoid: ${shaped.cause}`);
  if (named) throw refusal(take, `columns are missing: there is no point for the ${named.missing}`);
  const found = partsByGeometry(measures);
  if (found) return found;
  const advice = measures.count > MOST_UNNAMED_POINTS ? `, and over ${MOST_UNNAMED_POINTS} need names` : '';
  throw refusal(
    take,
    `these ${measures.count} points are not a humanoid with two arms and two legs, or columns are missing${advice}`,
  );
}

/** Which of a take's points are which parts of a person. Throws an `InputError` if they are not one. */
export function recognise(take: Take): Parts {
  const measures = new Measures(take);
  const parts = limbsOf(take, measures);
  const { halves } = parts;
  const middle = (at: At, part: keyof Half) => mix(at(halves[0][part]!), at(halves[1][part]!));
  const trunk = measures.usual((at) => apart(middle(at, 'hip'), middle(at, 'shoulder')));
  if (!(trunk > 0)) throw refusal(take, "the actor's hips and shoulders are hardly ever seen");
  if (take.rig) {
    const uprightness = (at: At) =>
      dot(
        towards(middle(at, 'ankle'), middle(at, 'hip')),
        towards(middle(at, 'hip'), middle(at, 'shoulder')),
      );
    const atRest = uprightness((point) => vectorAt(take.rig!.rest, point));
    if (atRest < 0.6 && measures.usual(uprightness, 0.9) < 0.6)
      throw refusal(take, 'this skeleton is not a humanoid: it goes on four legs');
  }

  const used = halves.flatMap((half) => Object.values(half));
  const free = [...take.names.keys()].filter((point) => !used.includes(point));
  /** The point that keeps nearest to a place on the line from the hips, at 0, through the shoulders, at 1. */
  const onSpine = (share: number, within: number) =>
    cheapest(
      free,
      (point) =>
        measures.usual((at) => apart(at(point), mix(middle(at, 'hip'), middle(at, 'shoulder'), share))),
      within * trunk,
    );
  parts.spine = onSpine(0.5, 0.25);
  parts.head ??= onSpine(1.5, 0.35);
  if (take.parents || parts.areSidesKnown) return parts;
  const { distance } = measures;
  for (const [side, half] of halves.entries()) {
    const toes = free.filter(
      (point) => distance(point, half.ankle) < distance(point, halves[1 - side].ankle),
    );
    half.toe = cheapest(toes, (point) => Math.abs(distance(point, half.ankle) / trunk - 0.28), 0.17);
  }
  return parts;
}
