/** Our own skeleton, swaying, in each kind of motion file. */
import { readFileSync } from 'node:fs';
import { clipOf, poser } from '../../mocap/clip.ts';
import { fit } from '../../mocap/fit/fit.ts';
import { readGlb } from '../../mocap/read-glb.ts';
import { readTake } from '../../mocap/read/read-take.ts';
import { cuesIn, takeText } from '../../mocap/record/take-file.ts';
import { MOVED_BONES, NODES } from '../../mocap/skeleton.ts';
import { writeGlb } from '../../mocap/write-glb.ts';
import type { Sample } from './readers.fixture.ts';

const TIMES = Array.from({ length: 12 }, (_, frame) => frame / 10);

function bvh(): string {
  const jointOf = (index: number): string => {
    const { name, offset } = NODES[index];
    const children = NODES.flatMap(({ parent }, child) => (parent === index ? jointOf(child) : []));
    if (children.length === 0) return `End Site\n{\nOFFSET ${offset.join(' ')}\n}\n`;
    const channels = `${index ? 3 : '6 Xposition Yposition Zposition'} Zrotation Xrotation Yrotation`;
    return `${index ? 'JOINT' : 'ROOT'} ${name}\n{\nOFFSET ${offset.join(' ')}\nCHANNELS ${channels}\n${children.join('')}}\n`;
  };
  const joints = jointOf(0);
  const rows = TIMES.map((time) => `0 1 0${` ${time} 2 0`.repeat(joints.split('CHANNELS').length - 1)}\n`);
  return `HIERARCHY\n${joints}MOTION\nFrames: ${TIMES.length}\nFrame Time: 0.1\n${rows.join('')}`;
}

function checkPose(clip): void {
  if (!poser(clip)(clip.seconds / 2).positions.every(Number.isFinite)) throw new Error('A joint is nowhere.');
}

export async function readMotion(path: string): Promise<void> {
  const bytes = readFileSync(path);
  const { clip } = fit(readTake(bytes, path));
  cuesIn(bytes, path);
  checkPose(clip);
  await writeGlb([clip]);
}

export async function motion(): Promise<Sample[]> {
  const times = Float32Array.of(0, 1.1);
  const clip = clipOf('sway', 1.1, {
    root: { times, values: Float32Array.of(0, 0.9, 0, 0.1, 0.9, 0) },
    rotations: MOVED_BONES.map(() => ({ times, values: Float32Array.of(0, 0, 0, 1, 0.06, 0, 0, 0.9982) })),
  });
  const frames = TIMES.map((time) => {
    const positions = Array.from(poser(clip)(time).positions, (value) => Number(value.toFixed(3)));
    return {
      time,
      points: Object.fromEntries(NODES.map(({ name }, i) => [name, positions.slice(3 * i, 3 * i + 3)])),
    };
  });
  const header = NODES.flatMap(({ name }) => ['x', 'y', 'z'].map((axis) => `${name}_${axis}`));
  const rows = frames.map(({ points }) => Object.values(points).join());
  const cues = [{ name: 'sway', fromS: 0.2, toS: 0.9 }];
  return [
    { name: 'sway.bvh', bytes: bvh(), read: readMotion },
    {
      name: 'named.csv',
      bytes: `time,${header.join()}\n${rows.map((row, i) => `${TIMES[i]},${row}\n`).join('')}`,
      read: readMotion,
    },
    { name: 'bare.csv', bytes: `${rows.join('\n')}\n`, read: readMotion },
    { name: 'take.json', bytes: takeText({ cues, frames }), read: readMotion },
    {
      name: 'sway.glb',
      bytes: await writeGlb([clip]),
      read: (path) => readGlb(readFileSync(path), path).forEach(checkPose),
    },
  ];
}
