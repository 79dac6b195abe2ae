import { cos, distance, sin, TAU } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { gapTo, havensOf, type Haven } from '../../../rules/threats/havens.ts';
import type { Pylon, PylonKind } from '../../../rules/threats/state.ts';
import type { PylonTuning } from '../../../rules/threats/tuning.ts';
import type { Plan } from '../plan.ts';
import { Airspace } from './airspace.ts';
import { beatAbout } from './beats.ts';

/** Half the length of a Watchdog's beat. The tries get shorter as they go. */
const BEAT_M = { most: 45, least: 10 };
/** Nothing further than this from a pylon's home is within its reach. */
const WIDEST_REACH_M = 200;
/** Pylons are at least this many ranges apart. Two Maypoles' lines never cross, so each can be timed. */
const SPACING = { usual: 0.9, maypole: 2.2 };

export interface Wish {
  kind: PylonKind;
  job: number | null;
  about: MapPoint;
  awayM: [least: number, most: number];
  tries: number;
  suits?: (pylon: Pylon) => boolean;
}

/** Floats pylons one at a time, each clear of structures, crowns, havens and the others. */
export class Siting {
  readonly pylons: Pylon[] = [];
  readonly random: Random;
  readonly tuning: PylonTuning;
  private readonly havens: Haven[];
  private readonly airspace: Airspace;

  constructor(private readonly plan: Plan) {
    this.havens = havensOf(plan.layer);
    this.random = plan.random('pylons');
    this.tuning = plan.rulebook.tuning.threats.pylons;
    this.airspace = new Airspace(plan.solids.ground);
  }

  /** It takes open ground if the first half of its tries find any. */
  float({ kind, job, about, awayM, tries, suits }: Wish): Pylon | undefined {
    const { random, airspace, tuning } = this;
    const isNear = (it: MapPoint, radiusM = 0) => distance(it, about) < awayM[1] + WIDEST_REACH_M + radiusM;
    const havens = this.havens.filter((haven) => isNear(haven, haven.radiusM));
    const others = this.pylons.filter((other) => isNear(other));
    for (let tried = 0; tried < tries; tried++) {
      const [bearing, offM] = [random.between(0, TAU), random.between(...awayM)];
      const place = airspace.at({ x: about.x + offM * sin(bearing), y: about.y + offM * cos(bearing) });
      if (!place || others.some((other) => distance(other, place) < this.spacingM(kind, other.kind)))
        continue;
      const spin = random.chance(0.5) ? 1 : -1;
      const pylon: Pylon = { id: this.pylons.length, kind, job, ...place, phase: random.next(), spin };
      const isHarmless = () => havens.every((haven) => gapTo(tuning, pylon, haven) > haven.radiusM);
      if (!isHarmless() || (tried < tries / 2 && !airspace.isOpen(place))) continue;
      if (kind === 'watchdog') {
        const sizeM = BEAT_M.most - ((BEAT_M.most - BEAT_M.least) * tried) / tries;
        pylon.beat = beatAbout(this.plan.solids.ground, airspace, place, sizeM, random);
        if (!pylon.beat || !isHarmless()) continue;
      }
      if (suits?.(pylon) === false || airspace.isAmongCrowns(pylon)) continue;
      this.pylons.push(pylon);
      return pylon;
    }
    return undefined;
  }

  private spacingM(one: PylonKind, other: PylonKind): number {
    const rangeM = Math.max(this.tuning[one].rangeM, this.tuning[other].rangeM);
    return rangeM * (one === 'maypole' || other === 'maypole' ? SPACING.maypole : SPACING.usual);
  }
}
