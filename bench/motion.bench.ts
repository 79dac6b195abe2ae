import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync, existsSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Bone, Skeleton, SkinnedMesh } from 'three';
import { CCDIKSolver } from 'three/addons/animation/CCDIKSolver.js';
import { PoseSolver } from '../src/kit/motion/index.ts';
import { actorAt, film, kinectCsv, ROUTINE_SECONDS } from '../src/mocap/actor.fixture.ts';
import { poser } from '../src/mocap/clip.ts';
import { fit } from '../src/mocap/fit/fit.ts';
import { RIG } from '../src/mocap/fit/rig.ts';
import { apart, vectorAt } from '../src/mocap/numbers.ts';
import { NODE, NODES } from '../src/mocap/skeleton.ts';
import { cpuMs } from './cpu-time.ts';
import { DATA } from './peers.ts';
import type { Row } from './row.ts';

const PEER = "three's CCDIKSolver";
const PEER_ERROR_M = 0.0011;
const LONG_SECONDS = 28 * 60;
const ENDS = [NODE.leftHand, NODE.rightHand, NODE.leftFoot, NODE.rightFoot];
// prettier-ignore
const REAL_FILES = ['cmu_01_01.bvh', 'cmu1_jumping_jacks.bvh', 'makehuman_walk1.bvh', 'kinect/Ges01_wavehand.csv', 'kinect/joints.csv'];

/** Solves a frame, and then tells where a node is. */
interface Solver {
  solve(targets: Float64Array): void;
  at(node: number): [number, number, number];
}

function ours(): Solver {
  const weights = NODES.map((_, node) => Number(node === NODE.hips || ENDS.includes(node)));
  const solver = new PoseSolver(RIG.slice(0, NODES.length), { weights, tolerance: PEER_ERROR_M / 2 });
  return { solve: (targets) => solver.solve(targets), at: (node) => vectorAt(solver.positions, node) };
}

/** It has no joint limits to keep, which is its fastest. */
function theirs(iteration: number): Solver {
  const mesh = new SkinnedMesh();
  const bones = [...NODES, ...ENDS].map(() => new Bone());
  for (const [i, bone] of bones.entries()) {
    bone.position.fromArray(NODES[i]?.offset ?? [0, 0, 0]);
    (bones[NODES[i]?.parent] ?? mesh).add(bone);
  }
  mesh.bind(new Skeleton(bones));
  const chains = ENDS.map((effector, i) => {
    const middle = NODES[effector].parent;
    return {
      target: NODES.length + i,
      effector,
      iteration,
      links: [{ index: middle }, { index: NODES[middle].parent }],
    };
  });
  const solver = new CCDIKSolver(mesh, chains);
  return {
    solve(targets) {
      bones[0].position.fromArray(targets);
      for (const { target, effector } of chains) bones[target].position.fromArray(targets, 3 * effector);
      mesh.updateMatrixWorld(true);
      solver.update();
    },
    at: (node) => vectorAt(bones[node].matrixWorld.elements, 4),
  };
}

/** Hands and feet that our skeleton can reach, from a walk and a wave. The trunk is held still for both solvers. */
function reachableFrames(): Float64Array[] {
  const { clip } = fit(film());
  const still = { times: Float32Array.of(0), values: Float32Array.of(0, 0, 0, 1) };
  const poseAt = poser({ ...clip, turns: { ...clip.turns, hips: still, chest: still } });
  return Array.from({ length: 30 * ROUTINE_SECONDS }, (_, frame) => poseAt(frame / 30).positions.slice());
}

function solverRows(): Row[] {
  const frames = reachableFrames();
  const errorOf = (solver: Solver) => {
    const misses = frames.flatMap((targets) => {
      solver.solve(targets);
      return ENDS.map((node) => apart(solver.at(node), vectorAt(targets, node)));
    });
    return misses.reduce((a, b) => a + b) / misses.length;
  };
  const microsecondsOf = (solver: Solver) => {
    const run = () => {
      for (let lap = 0; lap < 20; lap++) for (const targets of frames) solver.solve(targets);
    };
    return (1000 * Math.min(...Array.from({ length: 7 }, () => cpuMs(run)))) / (20 * frames.length);
  };
  // The peer gets the fewest iterations that bring it within the error.
  let iterations = 1;
  while (iterations < 64 && errorOf(theirs(iterations)) > PEER_ERROR_M) iterations++;
  const peer = theirs(iterations);
  const name = `${PEER}, ${iterations} iterations`;
  return [
    {
      name: 'Skeleton fit: a frame',
      value: microsecondsOf(ours()),
      unit: 'us',
      peer: { name, value: microsecondsOf(peer), targetRatio: 2 },
    },
    {
      name: 'Skeleton fit: mean error',
      value: 1000 * errorOf(ours()),
      unit: 'mm',
      budget: 1000 * PEER_ERROR_M,
      peer: { name, value: 1000 * errorOf(theirs(iterations)) },
    },
    {
      name: 'Skeleton fit: a frame, beside one iteration',
      value: microsecondsOf(ours()),
      unit: 'us',
      peer: { name: PEER, value: microsecondsOf(theirs(1)) },
    },
  ];
}

function fitFile(file: string, out: string): { meanErrorM: number } {
  const args = ['--import', 'tsx', 'src/app/cli/main.ts', 'mocap', 'fit', file, '--out', out, '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout) as { meanErrorM: number };
}

function longRows(name: string, file: string, out: string): Row[] {
  const start = performance.now();
  const { meanErrorM } = fitFile(file, out);
  return [
    {
      name: `28 minutes of ${name}: file to file`,
      value: (performance.now() - start) / 1000,
      unit: 's',
      budget: 10,
    },
    { name: `28 minutes of ${name}: clip`, value: statSync(out).size / 1e6, unit: 'MB', budget: 3 },
    { name: `28 minutes of ${name}: mean error`, value: 1000 * meanErrorM, unit: 'mm', budget: 30 },
  ];
}

/** A BVH file's frames, over and over. */
function repeated(bvh: string): string {
  const [head, step, rest] = bvh.split(/Frames:\s*\d+\s*Frame Time:\s*(\S+)/);
  const lines = rest.trim().split('\n');
  const count = Math.round(LONG_SECONDS / Number(step));
  const frames = Array.from({ length: count }, (_, frame) => lines[frame % lines.length]);
  return `${head}Frames: ${count}\nFrame Time: ${step}\n${frames.join('\n')}\n`;
}

export default (): Row[] => {
  const folder = mkdtempSync(join(tmpdir(), 'trigpoint-motion-'));
  const [file, out] = [join(folder, 'take'), join(folder, 'clip.glb')];
  try {
    const toAndFro = (seconds: number) =>
      actorAt(Math.abs((seconds % (2 * ROUTINE_SECONDS)) - ROUTINE_SECONDS));
    const take = film({
      seconds: LONG_SECONDS,
      actor: toAndFro,
      noiseM: 0.01,
      dropped: 0.03,
      wild: 0.005,
      isUneven: true,
    });
    writeFileSync(file, kinectCsv(take));
    const rows = [...solverRows(), ...longRows('noisy points', file, out)];
    if (!existsSync(join(DATA, 'mocap'))) {
      console.error(`Skipped the real takes, as ${DATA} has none.`);
      return rows;
    }
    writeFileSync(file, repeated(readFileSync(join(DATA, 'mocap', REAL_FILES[1]), 'utf8')));
    const errors = REAL_FILES.map((name) => ({
      name: `Fit of ${name}: mean error`,
      value: 1000 * fitFile(join(DATA, 'mocap', name), out).meanErrorM,
      unit: 'mm',
      budget: 30,
    }));
    return [...rows, ...longRows('jumping jacks', file, out), ...errors];
  } finally {
    rmSync(folder, { recursive: true });
  }
};
