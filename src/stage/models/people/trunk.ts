import type { BufferGeometry } from 'three';
import { radiusAt, stretch, turned, type Binding, type Profile } from './clay.ts';

const TRUNK_SIDES = 14;
export const TRUNK: Binding = { above: 'chest', below: 'hips', y: 1.02, blendM: 0.09 };

/** The shape of one person's trunk, which is wider than it is deep. */
export class Trunk {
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
