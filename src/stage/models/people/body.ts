/** The trunk and limbs in their clothes, and what each outfit carries. */
import { BoxGeometry, CylinderGeometry, TorusGeometry, type BufferGeometry } from 'three';
import { blob, mixed, radiusAt, stretch, turned, type Binding, type Clay, type Profile } from './clay.ts';
import type { Look } from './look.ts';
import { ARM_X, HEIGHTS, LEG_X, SIDES, type Side } from './skeleton.ts';

const CREAM = 0xf4eedd;
const LEATHER = 0x4a3222;
const BRASS = 0xd9ae4c;
/** The orange of a control flag, which shows from far off against any cover. */
const GUIDE_ORANGE = 0xf2701d;
const BELT_Y = 0.95;
const TRUNK_SIDES = 14;
const TRUNK: Binding = { above: 'chest', below: 'hips', y: 1.02, blendM: 0.09 };

// prettier-ignore
const LEG: Profile = [[0.047, 0.1], [0.052, 0.2], [0.064, 0.34], [0.062, 0.42], [0.064, 0.47], [0.069, 0.53], [0.084, 0.7], [0.088, 0.8], [0.078, 0.88], [0.05, 0.93]];
// prettier-ignore
const ARM: Profile = [[0.031, 0.86], [0.043, 1.02], [0.044, 1.07], [0.045, 1.1], [0.047, 1.14], [0.053, 1.24], [0.054, 1.3], [0.044, 1.332], [0.024, 1.35], [0, 1.356]];

/** The shape of one person's trunk, which is wider than it is deep. */
class Trunk {
  readonly profile: Profile;
  private readonly depth: number;

  constructor(girth: number) {
    const swell = 0.045 * girth;
    // prettier-ignore
    this.profile = [[0, 0.77], [0.09, 0.785], [0.14, 0.83], [0.166 + swell / 2, 0.89], [0.168 + swell, 0.95], [0.158 + swell, 1.04], [0.168 + 0.6 * swell, 1.15], [0.186, 1.27], [0.192, 1.33], [0.17, 1.368], [0.115, 1.402], [0.055, 1.425]];
    this.depth = 0.68 + 0.14 * girth;
  }

  band(from: number, to: number, thicker = 0, gap = 0): BufferGeometry {
    return turned(stretch(this.profile, from, to, thicker), TRUNK_SIDES, gap).scale(1, 1, this.depth);
  }

  /** The z of its front. */
  frontAt(y: number, x = 0): number {
    return -this.depth * Math.sqrt(radiusAt(this.profile, y) ** 2 - x * x);
  }
}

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

function shapeWaistcoat(clay: Clay, trunk: Trunk): void {
  const opening = 0.5;
  clay.add(trunk.band(0.93, 1.15, 0.016, opening), GUIDE_ORANGE, TRUNK);
  clay.add(trunk.band(1.15, 1.195, 0.016, opening), CREAM, TRUNK);
  clay.add(trunk.band(1.195, 1.41, 0.016, opening), GUIDE_ORANGE, TRUNK);
  for (const [, sign] of SIDES) {
    const pocket = new BoxGeometry(0.075, 0.08, 0.025).rotateY(-sign * 0.45);
    clay.add(
      pocket.translate(sign * 0.1, 1.03, trunk.frontAt(1.03, 0.1) - 0.014),
      mixed(GUIDE_ORANGE, LEATHER, 0.4),
      TRUNK,
    );
  }
  const badge = new CylinderGeometry(0.023, 0.023, 0.012, 3).rotateX(-Math.PI / 2).rotateY(0.4);
  clay.add(badge.translate(-0.1, 1.27, trunk.frontAt(1.27, 0.1) - 0.016), CREAM, 'chest');
}

function shapeRucksack(clay: Clay, look: Look, trunk: Trunk): void {
  const back = -trunk.frontAt(1.2);
  const onBack = (profile: Profile, out = 0.075) =>
    turned(profile, 8)
      .rotateY(Math.PI / 8)
      .scale(1, 1, 0.66)
      .translate(0, 0, back + out);
  const canvas = mixed(look.accent, 0x8a7a58, 0.3);
  clay.add(
    onBack([
      [0, 0.98],
      [0.13, 0.985],
      [0.158, 1.04],
      [0.152, 1.3],
    ]),
    canvas,
    'chest',
  );
  clay.add(
    onBack([
      [0.14, 1.24],
      [0.163, 1.245],
      [0.155, 1.33],
      [0.1, 1.365],
      [0, 1.37],
    ]),
    mixed(canvas, LEATHER, 0.55),
    'chest',
  );
  clay.add(
    onBack(
      [
        [0, 1.03],
        [0.09, 1.035],
        [0.09, 1.16],
        [0, 1.175],
      ],
      0.15,
    ),
    mixed(canvas, CREAM, 0.15),
    'chest',
  );
  const rolledMap = new CylinderGeometry(0.026, 0.026, 0.46, 7).rotateZ(-0.12);
  clay.add(rolledMap.translate(0.185, 1.27, back + 0.09), CREAM, 'chest');
  for (const [, sign] of SIDES) {
    const strap = new TorusGeometry(1, 0.05, 4, 14).scale(back + 0.008, 0.185, 0.42).rotateY(Math.PI / 2);
    clay.add(strap.rotateZ(sign * 0.2).translate(sign * 0.14, 1.228, 0.002), LEATHER, 'chest');
  }
  const compass = (radius: number, thickness: number) =>
    new CylinderGeometry(radius, radius, thickness, 10).rotateX(Math.PI / 2).translate(0, 1.2, -back - 0.008);
  clay.add(compass(0.032, 0.016), BRASS, 'chest');
  clay.add(compass(0.024, 0.02), CREAM, 'chest');
  clay.add(blob([0, 1.2, -back - 0.018], [0.005, 0.02, 0.003], 0.5), 0xc9412f, 'chest');
}
