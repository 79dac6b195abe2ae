/** The one skeleton of our people. It is in metres, stands on y = 0 and faces -z. */
export type Vector = [x: number, y: number, z: number];
export type Side = 'left' | 'right';
/** Each side, and the sign of x there. */
export const SIDES = [
  ['left', -1],
  ['right', 1],
] as const;

/** Heights of the joints, standing with the arms straight down. */
export const HEIGHTS = {
  ankle: 0.09,
  knee: 0.47,
  hip: 0.87,
  waist: 0.98,
  wrist: 0.87,
  elbow: 1.1,
  shoulder: 1.305,
  neck: 1.42,
};
export const LEG_X = 0.092;
export const ARM_X = 0.198;
/** The middle of the head, and its half sizes. */
export const HEAD = { y: 1.6, wide: 0.148, tall: 0.165, deep: 0.15 };
export const EYE_Y = HEAD.y + 0.008;
export const MOUTH_Y = HEAD.y - 0.074;

const limbs = <S extends Side>(side: S, sign: number) =>
  [
    [`${side}Arm`, 'chest', [sign * ARM_X, HEIGHTS.shoulder, 0]],
    [`${side}Forearm`, `${side}Arm`, [sign * ARM_X, HEIGHTS.elbow, 0]],
    [`${side}Thigh`, 'hips', [sign * LEG_X, HEIGHTS.hip, 0]],
    [`${side}Shin`, `${side}Thigh`, [sign * LEG_X, HEIGHTS.knee, 0]],
    [`${side}Foot`, `${side}Shin`, [sign * LEG_X, HEIGHTS.ankle, 0]],
  ] as const;

/** Each bone, its parent, and where its joint is. The eyes and mouth are bones so that they can close. */
export const JOINTS = [
  ['hips', undefined, [0, HEIGHTS.hip, 0]],
  ['chest', 'hips', [0, HEIGHTS.waist, 0]],
  ['head', 'chest', [0, HEIGHTS.neck, 0]],
  ['eyes', 'head', [0, EYE_Y, -HEAD.deep]],
  ['mouth', 'head', [0, MOUTH_Y, -HEAD.deep]],
  ...limbs('left', -1),
  ...limbs('right', 1),
] as const;

export type BoneName = (typeof JOINTS)[number][0];
export const BONE_NAMES: BoneName[] = JOINTS.map(([name]) => name);

/** Where the last bones end: the middle of the head, the wrists, and the ground under the balls of the feet. */
const TIPS = [
  ['crown', 'head', [0, HEAD.y, 0]],
  ['leftHand', 'leftForearm', [-ARM_X, HEIGHTS.wrist, 0]],
  ['rightHand', 'rightForearm', [ARM_X, HEIGHTS.wrist, 0]],
  ['leftToe', 'leftFoot', [-LEG_X, 0, -0.13]],
  ['rightToe', 'rightFoot', [LEG_X, 0, -0.13]],
] as const;

/** The bones that a clip turns. The face is left to the game. */
export type MovedBone = Exclude<BoneName, 'eyes' | 'mouth'>;
export type NodeName = MovedBone | (typeof TIPS)[number][0];
export const MOVED_BONES = BONE_NAMES.filter((name) => name !== 'eyes' && name !== 'mouth');
export const NODE_NAMES: NodeName[] = [...MOVED_BONES, ...TIPS.map(([name]) => name)];
export const NODE = Object.fromEntries(NODE_NAMES.map((name, i) => [name, i])) as Record<NodeName, number>;

/** A clip's nodes, in the order of `NODE_NAMES`. Parents come first, and at rest nothing is turned. */
export const NODES = NODE_NAMES.map((name) => {
  const entryOf = (wanted?: string) => [...JOINTS, ...TIPS].find(([other]) => other === wanted);
  const [, parent, at] = entryOf(name)!;
  const from = entryOf(parent)?.[2] ?? [0, 0, 0];
  const offset = at.map((value, axis) => value - from[axis]) as Vector;
  return { name, parent: parent ? NODE[parent] : -1, offset };
});
