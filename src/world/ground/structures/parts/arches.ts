/** Round arches and vaults. */
import { cos, lerp, sin } from '../../../../kit/sim/exact-math.ts';
import { about, slope, type Draft, type Span } from '../draft.ts';
import type { Finish } from '../shapes.ts';
import { FOOTING_M } from './footings.ts';
import { profileRoof, ROOF_M } from './roofs.ts';

/** The masonry over an opening in a wall that runs along x. The arch's underside rises from `spring` to `crown`. */
export function archHead(
  draft: Draft,
  [left, right]: Span,
  thick: number,
  [spring, crown]: Span,
  top: number,
  look: Finish,
): void {
  const along = draft.turned(Math.PI / 2);
  const facets = draft.near ? 6 : 2;
  const x = (i: number) => lerp(left, right, (1 - cos((Math.PI * i) / facets)) / 2);
  const z = (i: number) => lerp(spring, crown, sin((Math.PI * i) / facets));
  for (let i = 0; i < facets; i++) {
    const run: Span = [x(i), x(i + 1)];
    along.box(about(thick), run, [slope(run, z(i), z(i + 1)), top], look, { buried: [0, 2] });
  }
}

export interface Arches {
  bays: number;
  pier: number;
  thick: number;
  /** The piers' feet, if they do not stand on the ground. */
  base?: number;
  top: number;
  look: Finish;
}

/** A wall along x that is all piers and arches. */
export function archedWall(
  draft: Draft,
  [from, to]: Span,
  { bays, pier, thick, base = -FOOTING_M, top, look }: Arches,
): void {
  const bay = (to - from - pier) / bays;
  const crown = top - Math.min(0.6, 0.1 * bay + 0.1);
  const spring = crown - Math.min((bay - pier) / 2, 0.4 * (crown - Math.max(0, base)));
  for (let i = 0; i <= bays; i++) {
    const x = from + i * bay;
    draft.box([x, x + pier], about(thick), [base, top], look);
    if (i < bays) archHead(draft, [x + pier, x + bay], thick, [spring, crown], top, look);
  }
}

/** A curved roof whose axis runs along x. `sweep` is the angle from its crown to its eaves. */
export function vault(
  draft: Draft,
  long: number,
  span: number,
  [eaves, top]: Span,
  cover: Finish,
  ends: Finish,
  { sweep = 1.35, overhang = 0.06, facets = draft.near ? 6 : 3 } = {},
): void {
  const profile = [];
  for (let i = 0; i <= facets; i++) {
    const angle = sweep * ((2 * i) / facets - 1);
    profile.push(
      ((span / 2) * sin(angle)) / sin(sweep),
      lerp(eaves, top - ROOF_M, Math.max(0, cos(angle) - cos(sweep)) / (1 - cos(sweep))),
    );
  }
  profileRoof(draft, { long, profile, eaves, finish: cover, ends, overhang });
}
