/** What marks out a Guide, and what a surveyor carries. */
import { BoxGeometry, CylinderGeometry, TorusGeometry } from 'three';
import { blob, mixed, turned, type Clay, type Profile } from './clay.ts';
import { BRASS, CREAM, LEATHER, type Look } from './look.ts';
import { SIDES } from './skeleton.ts';
import { TRUNK, type Trunk } from './trunk.ts';

/** The orange of a control flag, which shows from far off against any cover. */
const GUIDE_ORANGE = 0xf2701d;

export function shapeWaistcoat(clay: Clay, trunk: Trunk): void {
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

/** Its skirt, belt and pockets. Above the belt it is the shirt, in its colour. */
export function shapeJacket(clay: Clay, { shirt }: Look, trunk: Trunk): void {
  clay.add(trunk.band(0.83, 1.06, 0.03), shirt, TRUNK);
  clay.add(trunk.band(1.04, 1.075, 0.034), LEATHER, TRUNK);
  for (const [, sign] of SIDES) {
    const pocket = new BoxGeometry(0.085, 0.09, 0.025).rotateY(-sign * 0.45);
    clay.add(
      pocket.translate(sign * 0.1, 0.95, trunk.frontAt(0.95, 0.1) - 0.026),
      mixed(shirt, LEATHER, 0.35),
      TRUNK,
    );
  }
}

export function shapeRucksack(clay: Clay, look: Look, trunk: Trunk): void {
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
