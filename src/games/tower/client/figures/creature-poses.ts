/** How the creature carries itself at each stage of alertness. Each has a silhouette that can be told from afar. */

const SLUMPED = {
  /** The height of the hips, in metres. */
  hipY: 1.1,
  /** How far forward each part is bent, in radians. */
  hips: 0.12,
  spine: 0.26,
  chest: 0.42,
  neck: 0.45,
  /** The head's angles are from the level, whatever the neck does. */
  nod: 0.6,
  tilt: 0.15,
  /** How far the head sweeps from side to side, how closely it follows what it attends to, and how it jerks. */
  sweep: 0.15,
  stare: 0,
  twitch: 0.08,
  jaw: -0.2,
  /** Where each wrist is held: out to its side, up, and ahead. */
  leftOut: 0.27,
  leftUp: 0.68,
  leftAhead: 0.3,
  rightOut: 0.27,
  rightUp: 0.68,
  rightAhead: 0.3,
  /** How far the hands swing with each stride, and how far they grope about. */
  swing: 0.14,
  grope: 0.01,
  /** How far the hands beat forwards. */
  pound: 0,
  /** From 0 with the fingers hanging to π/2 with them pointing ahead. */
  wrist: 0,
  curl: 0.35,
  breathsPerSecond: 0.25,
  /** How brightly the eyes shine, and how far they have turned from amber to white. */
  glow: 0.05,
  glare: 0,
};
export type Pose = typeof SLUMPED;

const hands = (out: number, up: number, ahead: number) => ({
  leftOut: out,
  leftUp: up,
  leftAhead: ahead,
  rightOut: out,
  rightUp: up,
  rightAhead: ahead,
});

// prettier-ignore
export const POSES = {
  /** Head hung, arms dangling. */
  slumped: SLUMPED,
  /** Drawn up to the ceiling, with its head on one side. */
  listening: {
    ...SLUMPED, ...hands(0.36, 0.92, 0.08),
    hipY: 1.15, hips: 0.02, spine: 0.04, chest: 0.16, neck: 0.5, nod: 0.05, tilt: 0.95, sweep: 0, stare: 1, twitch: 0.22,
    jaw: -0.1, swing: 0.04, curl: 0, breathsPerSecond: 0.1, glow: 0.6,
  },
  /** Low, with its hands feeling along both walls. */
  groping: {
    ...SLUMPED, ...hands(0.62, 1.4, 0.85), rightUp: 1.05,
    hipY: 0.98, hips: 0.35, spine: 0.35, chest: 0.35, neck: 0.1, nod: 0, tilt: -0.25, sweep: 0.75, stare: 0.35, twitch: 0.16,
    jaw: 0, swing: 0.05, grope: 0.17, wrist: 2, curl: 0.2, breathsPerSecond: 0.8, glow: 1, glare: 0.25,
  },
  /** Bent double, jaw dropped, clawing its way along. */
  loping: {
    ...SLUMPED, ...hands(0.42, 1, 1),
    hipY: 1, hips: 0.45, spine: 0.3, chest: 0.2, neck: -0.2, nod: -0.1, tilt: 0, sweep: 0, stare: 1, twitch: 0.12,
    jaw: 0.42, swing: 0.4, grope: 0.04, wrist: 1.5, curl: 0.45, breathsPerSecond: 1.6, glow: 1.6, glare: 1,
  },
  /** Arms flung wide, as it knows its prey. */
  shrieking: {
    ...SLUMPED, ...hands(0.78, 1.45, 0.3),
    hipY: 1.02, hips: 0.1, spine: 0, chest: 0.1, neck: 0.55, nod: -0.3, tilt: 0, sweep: 0, stare: 1, twitch: 0.3,
    jaw: 0.7, swing: 0, grope: 0.03, wrist: 1.7, curl: 0.1, breathsPerSecond: 5, glow: 2, glare: 1,
  },
  /** One knuckle raised to a door, and an ear beside it. */
  knocking: {
    ...SLUMPED, rightOut: 0.2, rightUp: 1.5, rightAhead: 0.55,
    hipY: 1.08, hips: 0.05, spine: 0.15, chest: 0.3, neck: 0.45, nod: 0.2, tilt: -0.6, sweep: 0,
    wrist: 1.6, curl: 1.3, pound: 0.07, glow: 0.3,
  },
  battering: {
    ...SLUMPED, ...hands(0.25, 1.65, 0.5),
    hipY: 1, hips: 0.1, spine: 0.15, chest: 0.3, nod: 0.1, twitch: 0.3, jaw: 0.4,
    wrist: 2.6, curl: 1.4, pound: 0.25, breathsPerSecond: 2, glow: 1.6, glare: 1,
  },
  /** Its search is over. */
  kneeling: {
    ...SLUMPED, ...hands(0.3, 0.42, 0.5),
    hipY: 0.45, hips: 0.1, spine: 0.2, chest: 0.35, nod: 0.5, tilt: 0.2, sweep: 0, twitch: 0, jaw: -0.3,
    wrist: 0.9, breathsPerSecond: 0.12, glow: 0,
  },
  /** Doubled over, with its hands to its face. */
  reeling: {
    ...SLUMPED, ...hands(0.1, 0.95, 0.72),
    hipY: 0.72, hips: 0.3, spine: 0.4, chest: 0.5, neck: 0.4, nod: 0.9, tilt: 0.3, sweep: 0.3, twitch: 0.35,
    jaw: 0.35, swing: 0, grope: 0.025, wrist: 2.9, curl: -0.4, breathsPerSecond: 2.4, glow: 0,
  },
  /** Its face level with the player's, and a hand on either side. */
  seizing: {
    ...SLUMPED, ...hands(0.44, 1.4, 0.8),
    hipY: 0.98, hips: 0.2, spine: 0.25, chest: 0.35, neck: 0.3, nod: -0.05, tilt: 0.3, sweep: 0, stare: 1, twitch: 0.14,
    jaw: 0.75, swing: 0, grope: 0.01, wrist: 2.2, curl: 0.4, breathsPerSecond: 4, glow: 2, glare: 1,
  },
} satisfies Record<string, Pose>;
export type PoseName = keyof typeof POSES;
