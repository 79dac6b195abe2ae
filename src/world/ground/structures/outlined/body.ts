/** The walls and roof of a building on a real footprint. */
import type { StructureKind } from '../../../format/features.ts';
import { TERRACE } from '../kinds/homes.ts';
import { sheetMetal } from '../kinds/works.ts';
import { atticLight, dormers } from '../parts/attics.ts';
import { raiseRoof, roofFaces, roofReach } from '../parts/hip-roof.ts';
import { battlements, cornice, parapet } from '../parts/roofs.ts';
import { shell } from '../parts/shell.ts';
import { LOWEST_EAVES_M, settleEaves } from '../parts/storeys.ts';
import { direction, mitre, offset } from '../rings.ts';
import { finish } from '../style.ts';
import { crown } from './crown.ts';
import { mannerOf, type Site } from './manner.ts';

const OVERHANG_M = 0.4;
const VERGE_M = 0.12;
const PARAPET_M = 0.9;
const TALLEST_ROOF_M = 7;
const MOST_ROOFED_CORNERS = 28;
const LEAST_PITCH = 0.2;
const ROOF_FLOORS = [TERRACE, finish(0xbdb7a8, 'paving'), finish(0xb8987c, 'paving')];

export function outlined(kind: StructureKind, site: Site): void {
  const { draft, style, rings, door, height } = site;
  const manner = mannerOf(kind, site);
  const { finish: look = style.wall, body = height } = manner;
  const roof = manner.flat ? undefined : pitchedRoof(site, body, manner.pitch ?? style.pitch);
  const walled = !roof && body > LOWEST_EAVES_M + PARAPET_M + 0.3;
  let eaves = Math.max(LOWEST_EAVES_M, body - (roof?.rise ?? (walled ? PARAPET_M : 0.12)));
  if (roof && !manner.hall) eaves = settleEaves(style, eaves, body, roof.reach);
  const terrace = walled ? style.pick('terrace', ROOF_FLOORS) : undefined;
  const built = shell(draft, style, {
    ...manner,
    rings,
    eaves,
    door: { near: door, ...manner.door },
    terrace,
  });
  const pitch = roof ? (body - eaves) / roof.reach : 0;
  if (roof) {
    raiseRoof(draft, roof.faces, [eaves, body], manner.cover ?? style.roof, look);
    if (!manner.hall) {
      built.walls.forEach(({ side, span }, i) => {
        const middle = side.at(span / 2, 0);
        const free = [i + built.walls.length - 1, i + 1].every((end) =>
          roof.gables.includes(end % built.walls.length),
        );
        if (roof.gables.includes(i))
          atticLight(middle.at(0, -VERGE_M), style, [eaves, eaves + (pitch * span) / 2]);
        else if (free && roof.reach > 3.2) dormers(middle.at(0, -OVERHANG_M), style, span, eaves, pitch);
      });
    }
  } else if (!walled)
    draft.slab(
      rings.map((ring) => offset(ring, 0.15)),
      [eaves + 0.01, eaves + 0.13],
      sheetMetal(style),
    );
  else if (kind === 'castle') battlements(draft, rings[0], eaves, look);
  else for (const ring of rings) parapet(draft, ring, [eaves, body], look);
  if (walled && rings[0].length <= 2 * MOST_ROOFED_CORNERS) cornice(draft, rings[0], eaves - 0.01, 0.2);
  if (!manner.hall && built.storeys > 2) cornice(draft, rings[0], built.storey + 0.1, 0.06);
  crown(kind, site, { look, eaves, top: body, pitch, built });
}

/** Nothing, if the plan is too intricate or too wide for the height. */
function pitchedRoof({ draft, rings, style }: Site, height: number, pitch: number) {
  const [walls] = rings;
  if (rings.length > 1 || walls.length > 2 * MOST_ROOFED_CORNERS) return undefined;
  const ring = offset(walls, OVERHANG_M);
  const spans = draft.sides(walls).map(({ span }) => span);
  const gabled = style.roll('gabled') < (style.southern ? 0.35 : 0.8);
  const gables: number[] = [];
  // A gable closes a wing: a square end that is shorter than the longer of its sides.
  for (let i = 0; i < spans.length && gabled; i++) {
    const [before, after] = [(i + spans.length - 1) % spans.length, (i + 1) % spans.length];
    const square = [i, after].every((corner) => Math.abs(mitre(walls, corner) - 1) < 0.25);
    const short = spans[i] >= 3 && spans[i] <= Math.max(spans[before], spans[after]);
    if (!square || !short || gables.includes(before) || gables.includes(after)) continue;
    gables.push(i);
    const [dx, dy] = direction(walls, i);
    for (const corner of [i, after]) {
      ring[2 * corner] -= dy * (OVERHANG_M - VERGE_M);
      ring[2 * corner + 1] += dx * (OVERHANG_M - VERGE_M);
    }
  }
  const faces = roofFaces(ring, gables);
  if (!faces) return undefined;
  const reach = roofReach(faces);
  const rise = Math.min(pitch * reach, 0.45 * height, height - LOWEST_EAVES_M, TALLEST_ROOF_M);
  return rise > Math.max(0.4, LEAST_PITCH * reach) ? { faces, gables, reach, rise } : undefined;
}
