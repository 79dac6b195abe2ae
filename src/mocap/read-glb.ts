/** Content is read without waiting, and pages load no glTF library, so clips have a small reader of their own. */
import { InputError } from '../kit/input-error.ts';
import type { Track } from '../kit/motion/track.ts';
import type { Clip } from './clip.ts';
import { MOVED_BONES, NODE, NODES, type MovedBone } from './skeleton.ts';

export const CLIP_FORMAT = 1;

interface Gltf {
  nodes?: { name?: string; translation?: number[]; rotation?: number[] }[];
  bufferViews: { byteOffset?: number; byteLength: number; byteStride?: number }[];
  accessors: { bufferView: number; byteOffset?: number; componentType: number; count: number }[];
  animations?: {
    name?: string;
    extras?: { format?: number; hitSeconds?: number; loop?: boolean };
    channels: { sampler: number; target: { node: number; path: string } }[];
    samplers: { input: number; output: number; interpolation?: string }[];
  }[];
}

const MAGIC = 0x46546c67;
const FLOAT = 5126;
const SHORT = 5122;

class Fault extends Error {}

function numbersOf(gltf: Gltf, data: DataView, index: number, width: number): Float32Array {
  const { bufferView, byteOffset = 0, componentType, count } = gltf.accessors[index];
  if (componentType !== FLOAT && componentType !== SHORT)
    throw new Fault('has keys that are neither floats nor 16-bit numbers');
  const size = componentType === FLOAT ? 4 : 2;
  const { byteOffset: start = 0, byteStride = size * width } = gltf.bufferViews[bufferView];
  if (!(count > 0 && count * width * size <= data.byteLength)) throw new RangeError();
  const numbers = new Float32Array(count * width);
  for (let i = 0; i < numbers.length; i++) {
    const at = start + byteOffset + Math.floor(i / width) * byteStride + (i % width) * size;
    numbers[i] = size === 4 ? data.getFloat32(at, true) : data.getInt16(at, true) / 32767;
  }
  if (!numbers.every(Number.isFinite)) throw new RangeError();
  return numbers;
}

function requireOurSkeleton({ nodes = [] }: Gltf): void {
  for (const bone of MOVED_BONES) {
    const node = nodes.find(({ name }) => name === bone);
    if (!node) throw new Fault(`has no bone called ${bone}. Make clips with "trigpoint mocap fit"`);
    const { offset } = NODES[NODE[bone]];
    if (
      bone !== 'hips' &&
      offset.some((value, i) => !(Math.abs(value - (node.translation?.[i] ?? 0)) < 0.02))
    )
      throw new Fault(`has its ${bone} in another place than our skeleton does`);
  }
}

function clipsIn(gltf: Gltf, data: DataView): Clip[] {
  if (!gltf.animations?.length) throw new Fault('has no animation');
  for (const { extras } of gltf.animations) {
    if ((extras?.format ?? 0) > CLIP_FORMAT)
      throw new Fault('was made by a newer Trigpoint. Upgrade to open it');
  }
  requireOurSkeleton(gltf);
  // Tracks may share their keys, so a small file could otherwise ask for any amount of memory.
  let numbersLeft = 4 * data.byteLength;
  return gltf.animations.map(({ name, extras, channels, samplers }) => {
    const trackOf = (bone: MovedBone, path: string, still: number[]): Track => {
      const channel = channels.find(
        ({ target }) => target.path === path && gltf.nodes![target.node].name === bone,
      );
      if (!channel) return { times: Float32Array.of(0), values: Float32Array.from(still) };
      const { input, output, interpolation } = samplers[channel.sampler];
      if (interpolation === 'CUBICSPLINE') throw new Fault('has spline keys. Export it with linear ones');
      const times = numbersOf(gltf, data, input, 1);
      const values = numbersOf(gltf, data, output, still.length);
      numbersLeft -= values.length;
      if (numbersLeft < 0 || values.length !== times.length * still.length) throw new RangeError();
      if (times.some((time, i) => (i ? time <= times[i - 1] : time < 0))) throw new RangeError();
      if (path === 'rotation') normalise(values);
      return { times, values };
    };
    const hips = trackOf('hips', 'translation', NODES[0].offset);
    const turns = MOVED_BONES.map((bone) => [bone, trackOf(bone, 'rotation', [0, 0, 0, 1])] as const);
    const seconds = Math.max(hips.times.at(-1)!, ...turns.map(([, { times }]) => times.at(-1)!));
    const clip: Clip = {
      name: String(name ?? ''),
      seconds,
      hips,
      turns: Object.fromEntries(turns) as Clip['turns'],
    };
    const hit = extras?.hitSeconds;
    if (hit !== undefined && !(typeof hit === 'number' && hit >= 0 && hit <= seconds + 0.001))
      throw new Fault('has a hit that is not within its clip');
    if (hit !== undefined) clip.hitSeconds = hit;
    if (extras?.loop === true) clip.loop = true;
    return clip;
  });
}

function normalise(turns: Float32Array): void {
  for (let at = 0; at < turns.length; at += 4) {
    const size = Math.hypot(turns[at], turns[at + 1], turns[at + 2], turns[at + 3]);
    if (Math.abs(size - 1) > 0.05) throw new RangeError();
    for (let i = at; i < at + 4; i++) turns[i] /= size;
  }
}

/** The clips in a binary glTF file of our skeleton. `file` is for messages. */
export function readGlb(bytes: Uint8Array, file: string): Clip[] {
  try {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (bytes.length < 20 || view.getUint32(0, true) !== MAGIC) throw new Fault('is not a binary glTF file');
    if (view.getUint32(8, true) > bytes.length) throw new Fault('is cut off');
    const textEnd = 20 + view.getUint32(12, true);
    const gltf = JSON.parse(new TextDecoder().decode(bytes.subarray(20, textEnd))) as Gltf;
    const data = bytes.subarray(textEnd + 8);
    return clipsIn(gltf, new DataView(data.buffer, data.byteOffset, data.byteLength));
  } catch (error) {
    throw new InputError(`${file} ${error instanceof Fault ? error.message : 'is damaged'}.`);
  }
}
