/** The trunk and limbs in their clothes. */
import { BoxGeometry, TorusGeometry } from 'three';
import { blob, mixed, radiusAt, stretch, turned, type Binding, type Clay, type Profile } from './clay.ts';
import { shapeJacket, shapeRucksack, shapeWaistcoat } from './gear.ts';
import { BRASS, CREAM, LEATHER, type Look } from './look.ts';
import { ARM_X, HEIGHTS, LEG_X, SIDES, type Side } from './skeleton.ts';
import { Trunk, TRUNK } from './trunk.ts';

const BELT_Y = 0.95;

// prettier-ignore
const LEG: Profile = [[0.047, 0.1], [0.052, 0.2], [0.064, 0.34], [0.062, 0.42], [0.064, 0.47], [0.069, 0.53], [0.084, 0.7], [0.088, 0.8], [0.078, 0.88], [0.05, 0.93]];
// prettier-ignore
const ARM: Profile = [[0.031, 0.86], [0.043, 1.02], [0.044, 1.07], [0.045, 1.1], [0.047, 1.14], [0.053, 1.24], [0.054, 1.3], [0.044, 1.332], [0.024, 1.35], [0, 1.356]];

export function shapeBody(clay: Clay, look: Look): void {
  const trunk = new Trunk(look.girth);
  clay.add(trunk.band(0.77, BELT_Y), look.trousers, TRUNK);
  clay.add(trunk.band(BELT_Y - 0.025, BELT_Y + 0.015, 0.006), LEATHER, TRUNK);
  clay.add(
    new BoxGeometry(0.05, 0.042, 0.02).translate(0, BELT_Y - 0.005, trunk.frontAt(BELT_Y)),
    BRASS,
    TRUNK,
  );
  const bands = look.hasStripes ? 9 : 1;
  for (let band = 0; band < bands; band++) {
    const y = (at: number) => (at === bands ? 1.425 : BELT_Y + 0.047 * at);
    clay.add(trunk.band(y(band), y(band + 1)), band % 2 ? stripeOf(look) : look.shirt, TRUNK);
  }
  clay.add(
    turned([
      [0.054, 1.4],
      [0.05, 1.5],
    ]),
    look.skin,
    { above: 'head', below: 'chest', y: 1.45, blendM: 0.04 },
  );
  shapeNeckline(clay, look, trunk);
  for (const [side, sign] of SIDES) {
    shapeArm(clay, look, side, sign);
    shapeLeg(clay, look, side, sign);
  }
  if (look.hasJacket) shapeJacket(clay, look, trunk);
  if (look.outfit === 'guide') shapeWaistcoat(clay, trunk);
  if (look.outfit === 'surveyor') shapeRucksack(clay, look, trunk);
}

const stripeOf = ({ shirt, accent }: Look) => ((shirt & 0xff) > 0xb8 ? accent : CREAM);

function shapeNeckline(clay: Clay, look: Look, trunk: Trunk): void {
  const colour = look.hasScarf ? look.accent : mixed(look.shirt, CREAM, 0.35);
  const collar = new TorusGeometry(0.066, look.hasScarf ? 0.024 : 0.017, 5, 12);
  clay.add(collar.rotateX(Math.PI / 2 - 0.3).translate(0, 1.418, -0.004), colour, 'chest');
  for (const [, sign] of SIDES) {
    const [x, y] = look.hasScarf ? [0.018, 1.335] : [0.036, 1.392];
    const tip = blob(
      [0, 0, 0],
      [0.024, look.hasScarf ? 0.055 : 0.04, 0.011],
      sign * (look.hasScarf ? 0.4 : -0.7),
    );
    clay.add(
      tip.rotateX(look.hasScarf ? 0.3 : 0.6).translate(sign * x, y, trunk.frontAt(y) - 0.004),
      colour,
      'chest',
    );
  }
  if (look.hasStripes) return;
  for (const y of [1.05, 1.15, 1.25]) {
    clay.add(blob([0, y, trunk.frontAt(y)], [0.009, 0.009, 0.006]), mixed(look.shirt, LEATHER, 0.8), TRUNK);
  }
}

function shapeArm(clay: Clay, look: Look, side: Side, sign: number): void {
  const forearm = `${side}Forearm` as const;
  const binding: Binding = { above: `${side}Arm`, below: forearm, y: HEIGHTS.elbow, blendM: 0.045 };
  const x = sign * ARM_X;
  const add = (profile: Profile, colour: number) =>
    clay.add(turned(profile, 8).translate(x, 0, 0), colour, binding);
  const cuff = look.hasLongSleeves ? 0.91 : 1.18;
  add(stretch(ARM, 0.86, cuff + 0.01), look.skin);
  add(stretch(ARM, cuff, 1.356, 0.006).with(-1, [0, 1.357]), look.shirt);
  add(
    [[0.02, cuff - 0.004], ...stretch(ARM, cuff - 0.004, cuff + 0.032, 0.012)],
    mixed(look.shirt, CREAM, 0.35),
  );
  clay.add(blob([x, 0.82, 0], [0.031, 0.06, 0.045]), look.skin, forearm);
  clay.add(blob([x - sign * 0.01, 0.835, -0.043], [0.016, 0.03, 0.017]), look.skin, forearm);
}

function shapeLeg(clay: Clay, look: Look, side: Side, sign: number): void {
  const foot = `${side}Foot` as const;
  const binding: Binding = { above: `${side}Thigh`, below: `${side}Shin`, y: HEIGHTS.knee, blendM: 0.06 };
  const x = sign * LEG_X;
  const add = (profile: Profile, colour: number) =>
    clay.add(turned(profile, 9).translate(x, 0, 0), colour, binding);
  const hem = look.hasShorts ? 0.55 : 0.19;
  add(
    [[0.03, hem], [radiusAt(LEG, hem) + 0.015, hem], ...stretch(LEG, hem + 0.04, 0.93, 0.007)],
    look.trousers,
  );
  if (look.hasShorts) {
    add(stretch(LEG, 0.3, hem + 0.01, -0.004), look.skin);
    add(stretch(LEG, 0.15, 0.29), CREAM);
    add([...stretch(LEG, 0.29, 0.33, 0.004), [0.05, 0.335]], look.accent);
  }
  add(
    [
      [0.058, 0.05],
      [0.056, 0.17],
      [0.061, 0.195],
      [0.04, 0.2],
    ],
    look.boots,
  );
  if (look.hasTallBoots) {
    add(stretch(LEG, 0.17, 0.38, 0.02), look.boots);
    add([...stretch(LEG, 0.38, 0.42, 0.026), [0.05, 0.425]], mixed(look.boots, CREAM, 0.4));
  }
  const last = (profile: Profile) => turned(profile).scale(1, 1, 2.05).translate(x, 0, -0.048);
  clay.add(
    last([
      [0.064, 0.024],
      [0.06, 0.062],
      [0.042, 0.1],
      [0, 0.115],
    ]),
    look.boots,
    foot,
  );
  clay.add(
    last([
      [0, 0],
      [0.066, 0],
      [0.068, 0.026],
      [0.05, 0.028],
    ]),
    mixed(look.boots, 0, 0.65),
    foot,
  );
}
