/** Writes the clips that ship, from key poses: `npx tsx scripts/make-clips.ts`. */
import { contentPath } from '../src/loader/content-folder.ts';
import { cutClip } from '../src/mocap/cut/cut-clip.ts';
import { clipPath } from '../src/mocap/play/moves.ts';
import { writeGlb } from '../src/mocap/write-glb.ts';
import { mimed, type Keys } from '../src/stage/models/people/mime.fixture.ts';
import type { Gesture } from '../src/stage/models/people/pastimes.ts';
import { writeWholeFile } from '../src/world/format/whole-file.ts';

const bent = (depth: number) => ({ legSwing: depth, knee: 2 * depth });

/** A Guide's left hand always has something in it. */
function guide(right: Gesture['right'], trunk: Gesture['trunk'], depth = 0.05): Gesture {
  const holding = { armSwing: 0.15, armSpread: 0.14, elbow: 1.42, forearmSpread: -0.3 };
  return { left: { ...holding, ...bent(depth) }, right: { ...right, ...bent(depth) }, trunk };
}
const shading = { armSwing: 2.3, armSpread: 0.4, elbow: 1.05, forearmSpread: -0.75 };
const flap = (way: number, hipY = 0) =>
  guide(
    { armSwing: 0.15, armSpread: 2.35 + 0.15 * way, elbow: 0.1, forearmSpread: 0.4 + 0.35 * way },
    { tilt: 0.1, roll: -0.03 - 0.03 * way, nod: -0.1, hipY },
    hipY ? 0.03 : 0.16,
  );
const beckon = (elbow: number) =>
  guide(
    { armSwing: 1.35 - 0.25 * elbow, armSpread: 0.35, elbow },
    { stoop: 0.16 - 0.1 * elbow, twist: 0.2, look: -0.2 },
  );

/** They peer at who is coming, jump and wave, and beckon. */
const WAVE: Keys = [
  [0, guide({}, {})],
  [0.45, guide(shading, { stoop: 0.3, nod: -0.3 }, 0.15)],
  [0.9, guide(shading, { stoop: 0.36, nod: -0.36, twist: 0.1 }, 0.2)],
  [1.1, guide({ armSpread: 1.2, elbow: 1 }, { stoop: 0.2 }, 0.5)],
  [1.35, flap(1, 0.16)],
  [1.6, flap(-1)],
  [1.85, flap(1, 0.08)],
  [2.1, flap(-1)],
  [2.35, flap(1)],
  [2.6, flap(-1)],
  [2.85, flap(1)],
  [3.25, beckon(0.2)],
  [3.55, beckon(1.9)],
  [3.85, beckon(0.3)],
  [4.15, beckon(1.9)],
  [4.7, guide({}, {})],
];

function cheer(armSwing: number, elbow: number, depth: number, trunk: Gesture['trunk']): Gesture {
  const limbs = { armSwing, elbow, armSpread: 0.45, legSpread: 0.16, ...bent(depth) };
  return { left: { ...limbs, armSwing: 0.75 * armSwing }, right: limbs, trunk };
}

/** They gather themselves, and leap with their arms flung up. */
const RALLY: Keys = [
  [0, cheer(1.5, 1.5, 0.2, { stoop: 0.1 })],
  [0.14, cheer(0.9, 1.9, 0.6, { stoop: 0.35, nod: -0.2 })],
  [0.36, cheer(2.9, 0.15, 0.12, { stoop: -0.2, nod: -0.35, hipY: 0.24 })],
  [0.56, cheer(1.5, 1.5, 0.2, { stoop: 0.1 })],
];

for (const [game, name, keys] of [
  ['bearing', 'wave', WAVE],
  ['skirmish', 'rally', RALLY],
] as const) {
  const take = mimed(keys);
  const file = contentPath(game, clipPath(name));
  await writeWholeFile(file, await writeGlb([cutClip(take, name, { fromS: 0, toS: take.seconds })]));
  console.log(file);
}
