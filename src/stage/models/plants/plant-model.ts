/** Grows a plant one unit tall: limbs as tubes, and leaves as sprays that always face the viewer. */
import { clamp, lerp, TAU } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { Species } from './species.ts';

/** In three.js axes. */
export type Vector = [x: number, up: number, z: number];

export interface Limb {
  from: Vector;
  to: Vector;
  fromRadius: number;
  toRadius: number;
}

export interface Spray {
  at: Vector;
  /** Points out of its lobe and out of the crown, so that the leaves are lit as soft masses. */
  normal: Vector;
  radius: number;
  turn: number;
  /** Darker inside and underneath. */
  shade: number;
}

export interface PlantModel {
  limbs: Limb[];
  sprays: Spray[];
}

const mix = (a: Vector, b: Vector, share: number) => a.map((at, i) => lerp(at, b[i], share)) as Vector;
const unit = (vector: Vector) => vector.map((at) => at / Math.hypot(...vector)) as Vector;
const onSphere = (up: number, around: number): Vector => {
  const out = Math.sqrt(1 - up * up);
  return [out * Math.cos(around), up, out * Math.sin(around)];
};
const GOLDEN_ANGLE = 2.4;

export function growPlant(species: Species, seed: number): PlantModel {
  const { form, spread, crown, depth, lobes, trunk, bend, tiered } = species;
  const random = new Random(seed, 'plant');
  const round = form === 'round';
  const fork: Vector = [bend, round ? Math.max(0.15, crown - 1.05 * depth - 0.04) : 0.85, 0];
  if (tiered) fork[1] = crown + 0.3 * depth;
  const knee: Vector = [-0.15 * bend, 0.33 * fork[1], 0.35 * bend];
  const waist: Vector = [0.2 * bend, 0.68 * fork[1], 0.4 * bend];
  const limbs: Limb[] = [
    { from: [0, -0.08, 0], to: knee, fromRadius: 1.3 * trunk, toRadius: 0.9 * trunk },
    { from: knee, to: waist, fromRadius: 0.9 * trunk, toRadius: 0.78 * trunk },
    { from: waist, to: fork, fromRadius: 0.78 * trunk, toRadius: (tiered ? 0.3 : round ? 0.6 : 0.1) * trunk },
  ];
  const sprays: Spray[] = [];
  for (let lobe = 0; lobe < lobes; lobe++) {
    const share = (lobe + 0.5) / lobes;
    const outward = onSphere(lerp(0.95, -0.6, share), GOLDEN_ANGLE * lobe + random.between(-0.4, 0.4));
    const reach = random.between(0.52, 0.74) * (tiered ? 1.2 : 1);
    const girth = form === 'spire' ? 0.06 + 0.94 * share : Math.sin(Math.PI * (0.04 + 0.76 * share));
    const middle: Vector = round
      ? [bend + outward[0] * spread * reach, crown + outward[1] * depth * reach, outward[2] * spread * reach]
      : [0, crown + depth * (1 - 2 * share) - 0.02, 0];
    if (tiered) {
      const from = mix(waist, fork, clamp((middle[1] - 0.12 - waist[1]) / (fork[1] - waist[1]), 0, 1));
      limbs.push({ from, to: middle, fromRadius: 0.32 * trunk, toRadius: 0.12 * trunk });
    } else if (round && lobe % 3 !== 1) {
      limbs.push({
        from: mix(waist, fork, 1 - 0.8 * share * share),
        to: middle,
        fromRadius: 0.48 * trunk,
        toRadius: 0.16 * trunk,
      });
    }
    for (let i = 0; i < species.sprays; i++) {
      const up = round ? lerp(0.9, -0.7, (i + 0.5) / species.sprays) : random.between(-0.3, 0.6);
      const out = onSphere(up, GOLDEN_ANGLE * (i + 3 * lobe) + random.next());
      const wide = round ? 0.3 * spread : 0.7 * spread * girth;
      const tall = tiered ? 0.025 : round ? 0.3 * depth : 0.04;
      const at: Vector = [middle[0] + out[0] * wide, middle[1] + out[1] * tall, middle[2] + out[2] * wide];
      const fromHeart: Vector = [(at[0] - bend) / spread, (at[1] - crown) / depth, at[2] / spread];
      const normal = unit(round ? mix(out, unit(fromHeart), 0.55) : [out[0], 0.45, out[2]]);
      sprays.push({
        at,
        normal,
        radius: species.spray * random.between(0.85, 1.2) * (round ? 1 : 0.45 + 0.65 * girth),
        turn: random.between(0, TAU),
        shade: (0.74 + 0.16 * fromHeart[1] + 0.14 * up) * random.between(0.88, 1.12),
      });
    }
  }
  return { limbs: trunk > 0 ? limbs : [], sprays };
}
