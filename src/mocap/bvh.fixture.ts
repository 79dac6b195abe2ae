/** Small BVH files of made-up skeletons. A joint is its offset, and then its children. */
export type Bones = [offset: number[], ...children: Bones[]];

export const chain = (...offsets: number[][]): Bones =>
  offsets.length > 1 ? [offsets[0], chain(...offsets.slice(1))] : [offsets[0]];
export const both = (make: (sign: number) => Bones) => [make(1), make(-1)];

export const leg = (sign: number) =>
  chain([9 * sign, -5, 0], [0, -43, 1], [0, -41, -1], [0, -6, 13], [0, 0, 6]);
export const arm = (sign: number) =>
  chain([3 * sign, 12, 0], [15 * sign, 0, 0], [29 * sign, 0, 0], [25 * sign, 0, 0], [17 * sign, 0, 0]);
export const neck = chain([0, 17, 0], [0, 10, 0], [0, 18, 0]);
/** In centimetres, in a T, facing +z. */
export const person = ({ legs = both(leg), arms = both(arm), extras = [] as Bones[] } = {}): Bones => [
  [0, 97, 0],
  ...legs,
  [
    [0, 12, 0],
    [[0, 22, 0], ...arms, neck],
  ],
  ...extras,
];

/** Joints are called b0, b1 and so on. `anglesOf` gives the z, x and y turns of a joint in a frame, in degrees. */
export function bvhOf(
  root: Bones,
  {
    frames = 10,
    anglesOf = (_joint: number, _frame: number) => [0, 0, 0],
    axes = (offset: number[]) => offset,
  } = {},
): string {
  let count = 0;
  const linesOf = ([offset, ...children]: Bones, kind: string): string[] => {
    const place = `OFFSET ${axes(offset).join(' ')}`;
    if (children.length === 0) return ['End Site', '{', place, '}'];
    const head = [`${kind} b${count++}`, '{', place, 'CHANNELS 3 Zrotation Xrotation Yrotation'];
    return [...head, ...children.flatMap((child) => linesOf(child, 'JOINT')), '}'];
  };
  const hierarchy = linesOf(root, 'ROOT');
  const rows = Array.from({ length: frames }, (_, frame) =>
    Array.from({ length: count }, (_, joint) => anglesOf(joint, frame).join(' ')).join(' '),
  );
  return ['HIERARCHY', ...hierarchy, 'MOTION', `Frames: ${frames}`, 'Frame Time: 0.04', ...rows, ''].join(
    '\n',
  );
}
