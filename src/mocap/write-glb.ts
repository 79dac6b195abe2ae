import { Document, WebIO, type Accessor, type Node } from '@gltf-transform/core';
import { widthOf, type Track } from '../kit/motion/track.ts';
import type { Clip } from './clip.ts';
import { CLIP_FORMAT } from './read-glb.ts';
import { MOVED_BONES, NODE, NODES } from './skeleton.ts';

/** Players take a clip's length from its last key, so one track must reach the end. */
function lasting({ times, values }: Track, seconds: number): Track {
  if (times.at(-1)! >= Math.fround(seconds)) return { times, values };
  const extended = new Float32Array(values.length + 3);
  extended.set(values);
  extended.set(values.subarray(-3), values.length);
  return { times: Float32Array.from([...times, seconds]), values: extended };
}

/** A binary glTF file of our skeleton, with an animation for each clip. */
export function writeGlb(clips: readonly Clip[]): Promise<Uint8Array> {
  const document = new Document();
  Object.assign(document.getRoot().getAsset(), { generator: 'Trigpoint' });
  const buffer = document.createBuffer();
  const accessor = (type: 'SCALAR' | 'VEC3' | 'VEC4', array: Float32Array | Int16Array): Accessor =>
    document
      .createAccessor('', buffer)
      .setType(type)
      .setArray(array as Float32Array<ArrayBuffer>)
      .setNormalized(array instanceof Int16Array);

  const skin = document.createSkin('person');
  const nodes: Node[] = [];
  for (const { name, parent, offset } of NODES) {
    const node = document.createNode(name).setTranslation(offset);
    nodes[parent]?.addChild(node);
    nodes.push(node);
    skin.addJoint(node);
  }
  document.getRoot().setDefaultScene(document.createScene().addChild(nodes[0]));

  for (const { name, seconds, hips, turns, hitSeconds, loop } of clips) {
    const animation = document.createAnimation(name).setExtras({ format: CLIP_FORMAT, hitSeconds, loop });
    const add = (node: Node, track: Track) => {
      const isTurn = widthOf(track) === 4;
      const output = isTurn
        ? accessor('VEC4', new Int16Array(track.values.map((value) => Math.round(32767 * value))))
        : accessor('VEC3', track.values);
      const sampler = document
        .createAnimationSampler()
        .setInput(accessor('SCALAR', track.times))
        .setOutput(output);
      const channel = document.createAnimationChannel().setSampler(sampler).setTargetNode(node);
      animation.addSampler(sampler).addChannel(channel.setTargetPath(isTurn ? 'rotation' : 'translation'));
    };
    add(nodes[0], lasting(hips, seconds));
    for (const bone of MOVED_BONES) add(nodes[NODE[bone]], turns[bone]);
  }
  return new WebIO().writeBinary(document);
}
