import { Sight, type Point3 } from '../../../../kit/ai/index.ts';
import { clamp, distance, lerp, TAU } from '../../../../kit/sim/exact-math.ts';
import { BODY_HEIGHT_M, eyeHeight, type Walker } from '../../../../world/ground/walker.ts';
import type { Position, Station } from '../layer.ts';
import type { Field } from '../player.ts';
import { Curtain } from './curtain.ts';
import type { PylonKind } from './state.ts';
import type { ThreatsTuning } from './tuning.ts';

const FEET_M = 0.15;

export type WatchingKind = Exclude<PylonKind, 'maypole'>;
type Figure = Pick<Walker, 'x' | 'y' | 'z' | 'stance'>;

/** How well pylons and Guards see a person, from 0 to 1. Bots judge cover by it too. */
export class Eyes {
  private readonly tuning: ThreatsTuning;
  private readonly isClear: Curtain['isClear'];
  private readonly sights: Record<WatchingKind | 'guard', Sight>;

  constructor({ solids, tuning }: Field) {
    const { pylons, guard } = (this.tuning = tuning.threats);
    const sightOf = (kind: WatchingKind) =>
      new Sight({ range: pylons[kind].rangeM, arc: (TAU * pylons[kind].arcDegrees) / 360, ...pylons.rays });
    this.isClear = new Curtain(solids).isClear;
    this.sights = {
      spike: sightOf('spike'),
      thorn: sightOf('thorn'),
      watchdog: sightOf('watchdog'),
      guard: new Sight({ range: guard.sightM }),
    };
  }

  ofPylon(kind: WatchingKind, pose: Station, figure: Figure): number {
    const { pylons } = this.tuning;
    if (distance(pose, figure) > pylons[kind].rangeM) return 0;
    const { x, y, z, heading } = pose;
    const { lowEyeM, lowShare, highEyeM } = pylons.stance;
    const eyes = [0.5, 0, -0.5].map((share): Point3 => [x, y, z + share * pylons.heightM]);
    const seen = this.sights[kind].visibility({
      eyes,
      heading,
      marks: marksOn(figure),
      isClear: this.isClear,
    });
    return seen * lerp(lowShare, 1, clamp((eyeHeight(figure) - lowEyeM) / (highEyeM - lowEyeM), 0, 1));
  }

  ofGuard(guard: Position, figure: Figure): number {
    if (distance(guard, figure) > this.tuning.guard.sightM) return 0;
    const eyes: Point3[] = [[guard.x, guard.y, guard.z]];
    return this.sights.guard.visibility({ eyes, marks: marksOn(figure), isClear: this.isClear });
  }
}

function marksOn(figure: Figure): Point3[] {
  const { x, y, z, stance } = figure;
  return [
    [x, y, z + eyeHeight(figure)],
    [x, y, z + BODY_HEIGHT_M[stance] / 2],
    [x, y, z + FEET_M],
  ];
}
