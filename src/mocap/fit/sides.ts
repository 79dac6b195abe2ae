/** Which side is which. A camera takes an actor who has turned their back to be facing it, and swaps the sides. */
import { across, add, apart, cross, dot, minus, mix, size, spread, towards, unit } from '../numbers.ts';
import { chestAt, lengthOf, lineAt, PAIRED, seenAt, type Body, type Paired } from './body.ts';

/** From 1, if knees and toes point the way that the named sides make the front, to -1 if they point behind. */
function frontness(body: Body, frame: number, trunk: number): number {
  const [right, , back] = chestAt(body, frame, seenAt);
  let sum = 0;
  for (const side of [0, 1]) {
    const place = (part: Paired) => seenAt(body[part][side], frame);
    const isSure = body.knee[side].weights[frame] + body.ankle[side].weights[frame] === 2;
    const ahead = cross(towards(place('ankle'), place('hip')), right);
    if (isSure) sum += 2 * dot(minus(place('knee'), mix(place('hip'), place('ankle'))), ahead) || 0;
    if (isSure)
      sum +=
        dot(minus(place('toe'), place('ankle')), cross(towards(place('ankle'), place('knee')), right)) || 0;
    sum -= 0.3 * dot(minus(place('wrist'), place('elbow')), back) || 0;
  }
  return Math.tanh((3 * sum) / trunk);
}

/**
 * The frames in which to swap some parts, by Viterbi's method: swapping or unswapping costs the leap that it
 * makes or saves, and `bias` is what a swapped frame costs over one left alone.
 */
function swapsOf(body: Body, parts: readonly Paired[], trunk: number, bias: (frame: number) => number) {
  const count = body.times.length;
  const cameFromOther = new Uint8Array(2 * count);
  const lastSeen = parts.map(() => -1);
  let [kept, swapped] = [0, 1];
  for (let frame = 0; frame < count; frame++) {
    let [leap, seen, isFresh] = [0, 0, false];
    for (const [i, part] of parts.entries()) {
      const [left, right] = body[part];
      if (!left.weights[frame] || !right.weights[frame]) continue;
      const before = lastSeen[i];
      lastSeen[i] = frame;
      if (before < 0 || before < frame - 8) continue;
      isFresh ||= before === frame - 1;
      const [now, then] = [lineAt(body[part], frame), lineAt(body[part], before)];
      leap += Math.min(1, size(add(now, then)) / trunk) - Math.min(1, apart(now, then) / trunk);
      seen++;
    }
    const change = 0.25 + (seen && (isFresh ? 3 : 1.5) * (leap / seen));
    cameFromOther[2 * frame] = Number(swapped + change < kept);
    cameFromOther[2 * frame + 1] = Number(kept + change < swapped);
    [kept, swapped] = [Math.min(kept, swapped + change), Math.min(swapped, kept + change) + bias(frame)];
  }
  const swaps = new Uint8Array(count);
  for (let frame = count - 1, state = Number(swapped < kept); frame >= 0; frame--) {
    swaps[frame] = state;
    state ^= cameFromOther[2 * frame + state];
  }
  return swaps;
}

function swap(body: Body, parts: readonly Paired[], swaps: Uint8Array): void {
  for (const [left, right] of parts.map((part) => body[part])) {
    for (let frame = swaps.indexOf(1); frame >= 0; frame = swaps.indexOf(1, frame + 1)) {
      [left.weights[frame], right.weights[frame]] = [right.weights[frame], left.weights[frame]];
      for (let i = 3 * frame; i < 3 * frame + 3; i++)
        [left.places[i], right.places[i]] = [right.places[i], left.places[i]];
    }
  }
}

const LIMBS = [
  ['knee', 'ankle', 'toe'],
  ['elbow', 'wrist'],
] as const;

/** Puts left on the left in every frame. Gives how many frames it mended, and whether the file's axes are mirrored. */
export function sortSides(body: Body, areSidesKnown: boolean, isExact: boolean) {
  const trunk = lengthOf(body.hip[0], body.shoulder[0]);
  const mended = new Uint8Array(body.times.length);
  const mend = (parts: readonly Paired[], bias: (frame: number) => number) => {
    const swaps = swapsOf(body, parts, trunk, bias);
    swap(body, parts, swaps);
    swaps.forEach((each, frame) => (mended[frame] |= each));
  };
  const usualFrontness = (count: number) => {
    const frames = spread(count, 500);
    return frames.reduce((sum, frame) => sum + frontness(body, frame, trunk), 0) / frames.length;
  };
  if (!isExact) {
    // An actor starts by facing the camera, so the first frames show which way round the file has it.
    const sense = Math.sign(usualFrontness(Math.min(body.times.length, 60)));
    mend(PAIRED, (frame) => 0.004 + 0.05 * sense * frontness(body, frame, trunk));
    for (const parts of LIMBS) {
      const [starts, middles] = [parts[0] === 'knee' ? body.hip : body.shoulder, body[parts[0]]];
      mend(parts, (frame) => {
        const sideways = unit(across(lineAt(starts, frame, seenAt), chestAt(body, frame, seenAt)[1]));
        return 0.02 + (0.3 * Math.tanh((3 * dot(lineAt(middles, frame, seenAt), sideways)) / trunk) || 0);
      });
    }
  }
  const isBackwards = usualFrontness(body.times.length) < (areSidesKnown ? -0.1 : 0);
  if (isBackwards && !areSidesKnown) for (const part of PAIRED) body[part].reverse();
  return {
    swappedFrames: mended.reduce((sum, each) => sum + each, 0),
    isMirrored: isBackwards && areSidesKnown,
  };
}
