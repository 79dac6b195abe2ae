/** Buildings on real footprints. */
import { clamp, length } from '../../../../kit/sim/exact-math.ts';
import type { Points, StructureKind } from '../../../format/features.ts';
import { ringArea } from '../../../format/plane.ts';
import { about, type Draft } from '../draft.ts';
import { belfry, belfryHeight, clockTurret, portico, roofClutter } from '../parts/crowns.ts';
import { raiseRoof, roofFaces, roofReach, type Face } from '../parts/hip-roof.ts';
import { bellGable, canopy, chimneyStack, clock, cross, flag } from '../parts/ornaments.ts';
import { battlements, cornice, parapet } from '../parts/roofs.ts';
import { LOWEST_EAVES_M, shell, type Built, type Shell } from '../parts/shell.ts';
import { cornersOf, direction, innerPoints, mitre, offset, rectangle, type Point2 } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { finish, RED, type Style } from '../style.ts';
import { bastion } from './ancient.ts';
import { homelyDoor, TERRACE } from './homes.ts';
import { churchWalls } from './sacred.ts';
import { sheetMetal } from './works.ts';

const OVERHANG_M = 0.4;
const PARAPET_M = 0.9;
const MOST_ROOFED_CORNERS = 28;
const TALLEST_PITCHED_M = 24;
const LEAST_PITCH = 0.2;
const MOST_BALCONIES = 14;

/** What a building on a real footprint is given. The frame is not turned. */
export interface Site {
  draft: Draft;
  style: Style;
  rings: Points[];
  door: Point2;
  height: number;
}

interface Manner extends Pick<Shell, 'finish' | 'windows' | 'hall' | 'suite' | 'bay'> {
  cover?: Finish;
  flat?: boolean;
  door?: Partial<Shell['door']>;
  pitch?: number;
  /** The height of the body, if something else stands on it. */
  body?: number;
}

function mannerOf(kind: StructureKind, { style, height, rings }: Site): Manner {
  const small = height < 4.2 && ringArea(rings[0]) < 60;
  const roomy = ringArea(rings[0]) > 200 && height > 5;
  switch (kind) {
    case 'church':
    case 'chapel': {
      const body =
        kind === 'church' ? Math.max(Math.min(height, 8), 0.55 * height) : Math.max(3.5, height - 1.8);
      return { finish: churchWalls(style), windows: 'tall', hall: true, suite: 'office', bay: 4, body };
    }
    case 'temple':
      return { finish: style.ashlar, windows: 'tall', hall: true, suite: 'none', pitch: 0.4 };
    case 'castle':
      return {
        finish: style.rubble,
        windows: 'tall',
        flat: true,
        suite: 'store',
        bay: 4.5,
        body: 0.72 * height,
      };
    case 'town-hall':
      return { windows: 'framed', suite: 'office', body: 0.7 * height };
    case 'school':
    case 'shop':
      return { windows: 'framed', suite: kind === 'shop' ? 'store' : 'office' };
    case 'barn':
    case 'shed':
      return { finish: style.timber, windows: 'high', hall: true, suite: kind === 'barn' ? 'barn' : 'store' };
    case 'warehouse':
    case 'hangar':
      return {
        finish: sheetMetal(style, 'walls'),
        cover: sheetMetal(style),
        windows: 'high',
        hall: height < 14,
        suite: 'store',
        door: roomy ? { width: 3, height: 3.2 } : {},
        pitch: 0.25,
      };
    default:
      if (small) return { windows: 'high', suite: 'store', pitch: 0.45 };
      if (height > TALLEST_PITCHED_M)
        return { windows: style.pick('windows', ['ribbon', 'ribbon', 'framed']), flat: true };
      return {
        windows: style.roll('windows') < (style.southern ? 0.75 : 0.35) ? 'shuttered' : 'framed',
        flat: kind === 'building' && height > 13 && style.roll('flat') < 0.35,
      };
  }
}

export function outlined(kind: StructureKind, site: Site): void {
  const { draft, style, rings, door, height } = site;
  const manner = mannerOf(kind, site);
  const { finish: look = style.wall, pitch = style.pitch, body = height } = manner;
  const faces = manner.flat ? undefined : pitchedFaces(site);
  const reach = faces ? roofReach(faces) : 1;
  const rise = Math.min(pitch * reach, 0.45 * body, body - LOWEST_EAVES_M, 7);
  const pitched = faces && rise > Math.max(0.4, LEAST_PITCH * reach);
  const walled = !pitched && body > LOWEST_EAVES_M + PARAPET_M + 0.3;
  const eaves = Math.max(LOWEST_EAVES_M, body - (pitched ? rise : walled ? PARAPET_M : 0.12));
  const roofFloor = style.pick('terrace', [TERRACE, finish(0xbdb7a8, 'paving'), finish(0xc08d68, 'paving')]);
  const built = shell(draft, style, {
    ...manner,
    rings,
    eaves,
    door: { near: door, ...manner.door },
    terrace: walled ? roofFloor : undefined,
  });
  if (pitched) raiseRoof(draft, faces, [eaves, body], manner.cover ?? style.roof, look);
  else if (!walled)
    draft.slab(
      rings.map((ring) => offset(ring, 0.15)),
      [eaves + 0.01, eaves + 0.13],
      sheetMetal(style),
    );
  else if (kind === 'castle') battlements(draft, rings[0], eaves, look);
  else for (const ring of rings) parapet(draft, ring, [eaves, body], look);
  if (walled && rings[0].length <= 2 * MOST_ROOFED_CORNERS) cornice(draft, rings[0], eaves - 0.01, 0.2);
  crown(kind, site, { look, eaves, body, pitched: Boolean(pitched), built });
}

function pitchedFaces({ rings, style }: Site): Face[] | undefined {
  if (rings.length > 1 || rings[0].length > 2 * MOST_ROOFED_CORNERS) return undefined;
  const ring = offset(rings[0], OVERHANG_M);
  const corners = cornersOf(rings[0]);
  const spans = corners.map(([x, y], i) =>
    length(corners[(i + 1) % corners.length][0] - x, corners[(i + 1) % corners.length][1] - y),
  );
  const gables: number[] = [];
  // A gable closes a wing: a square end that is shorter than the longer of its sides.
  for (let i = 0; i < spans.length && style.roll('gabled') < (style.southern ? 0.35 : 0.8); i++) {
    const [before, after] = [(i + spans.length - 1) % spans.length, (i + 1) % spans.length];
    const square = [i, after].every((corner) => Math.abs(mitre(rings[0], corner) - 1) < 0.25);
    if (
      !square ||
      spans[i] < 3 ||
      spans[i] > Math.max(spans[before], spans[after]) ||
      gables.includes(before) ||
      gables.includes(after)
    )
      continue;
    gables.push(i);
    const [dx, dy] = direction(rings[0], i);
    for (const corner of [i, after]) {
      ring[2 * corner] -= dy * (OVERHANG_M - 0.03);
      ring[2 * corner + 1] += dx * (OVERHANG_M - 0.03);
    }
  }
  return roofFaces(ring, gables);
}

interface Body {
  look: Finish;
  eaves: number;
  body: number;
  pitched: boolean;
  built: Built;
}

/** What marks the kind out. */
function crown(
  kind: StructureKind,
  { draft, style, rings, door, height }: Site,
  { look, eaves, body, pitched, built }: Body,
): void {
  const towered = ['church', 'chapel', 'town-hall', 'castle'].includes(kind);
  if (!towered && !draft.near) return;
  const points = innerPoints(rings);
  if (points.length === 0) return;
  const room = Math.max(...points.map((point) => point.room));
  // A tower stands near the door, and anything else in the middle.
  const toDoor = ({ x, y }: { x: number; y: number }) => length(x - door[0], y - door[1]);
  const wide = clamp(0.2 * height, 2.5, Math.max(2.5, 1.3 * room));
  const [spot] = points
    .filter((point) => point.room >= (kind === 'church' ? Math.min(room, 0.7 * wide) : 0.9 * room))
    .toSorted((a, b) => toDoor(a) - toDoor(b));
  const longest = built.walls.reduce((best, wall) => (wall.span > best.span ? wall : best));
  const at = longest.side.at(...longest.side.locate(draft, spot.x, spot.y));
  const { entrance } = built;
  if (kind === 'church') {
    const top = Math.max(height, body + 5);
    const floor = Math.max(body - 1, top - belfryHeight(style, wide, top));
    at.prism(rectangle(wide, wide), eaves, floor, look);
    belfry(at, style, wide, [floor, top], look);
    if (floor > body + 2)
      for (const { side, span } of at.sides(rectangle(wide, wide)))
        clock(side.at(span / 2, 0), floor - 1.3, 0.2 * wide);
  } else if (kind === 'chapel') {
    at.box(about(1.5), about(0.4), [eaves, body - 0.8], look);
    bellGable(at, [body, body + 1.5], look, style.roof);
    cross(at, [body + 1.5, body + 2.2]);
  } else if (kind === 'town-hall') clockTurret(at, wide, [eaves, Math.max(height, body + 1.6 * wide)], look);
  else if (kind === 'castle') {
    const turrets = cornersOf(rings[0]).filter((_, i) => mitre(rings[0], i) > 0.6);
    const radius = clamp(0.25 * room, 1, 3);
    for (const corner of turrets.filter((_, i) => i % Math.ceil(turrets.length / 6) === 0)) {
      draft.at(...corner).lathe([0, eaves - 1.5 * radius, 1.06 * radius, eaves], look);
      bastion(draft.at(...corner), style, radius, [eaves, Math.max(eaves + 2, height - 2)]);
    }
    flag(at, [eaves, height + 2], RED.colour, 1.3);
  } else if (pitched && built.storey < 4 && eaves > 2.6)
    chimneyStack(at.at(0.5, 0.5), [eaves, body + 0.3], look);
  else if (!pitched && room > 5.5) roofClutter(at, style, eaves, body + 0.6);

  if (entrance && kind === 'shop')
    canopy(entrance, about(4), 1.3, Math.min(eaves, 3.1), { ...RED, pattern: 'stripes' });
  else if (entrance && eaves > 4.6 && ['church', 'temple', 'town-hall'].includes(kind))
    portico(entrance, style, 3.4, 3);
  else if (!towered && built.storey < 4) homelyDoor(built, style);
  if (towered || built.storeys < 4 || style.roll('balconies') > 0.6) return;
  const every = Math.ceil(built.storeys / MOST_BALCONIES);
  for (let level = 1; level < built.storeys; level += every) {
    longest.side.box(
      about(0.8 * longest.span, longest.span / 2),
      [-0.9, 0],
      about(0.95, level * built.storey + 0.35),
      style.ashlar,
      { role: 'trim', edges: finish(0xf1ede2, 'plaster') },
    );
  }
}
