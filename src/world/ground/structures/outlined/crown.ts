/** What marks out the kind of a building on a real footprint. */
import { clamp, distance } from '../../../../kit/sim/exact-math.ts';
import type { StructureKind } from '../../../format/features.ts';
import { about, TRIM, type Draft } from '../draft.ts';
import { bastion } from '../kinds/ancient.ts';
import { GREEN_TILES } from '../kinds/devout.ts';
import { homelyDoor } from '../kinds/homes.ts';
import { belfry, belfryHeight, BLUE_DOME, clockTurret, portico, roofClutter } from '../parts/crowns.ts';
import { bellGable, canopy, chimneyStack, clock, cross, flag } from '../parts/ornaments.ts';
import { cupola } from '../parts/props.ts';
import { gableRoof } from '../parts/roofs.ts';
import type { Built } from '../parts/shell.ts';
import { cornersOf, innerPoints, mitre, rectangle } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { COPPER, GLAZING, LEAD, RED, WHITE, WHITEWASH } from '../style.ts';
import type { Site } from './manner.ts';

const MOST_BALCONIES = 16;
const MOST_TURRETS = 6;
const MOST_STACKS = 4;
const STACKS_APART_M = 11;
/** Clutter this far from a flat roof's edge, and well away from the door, is clear of the stairs. */
const CLUTTER_ROOM_M = 5.5;

export interface Body {
  look: Finish;
  eaves: number;
  top: number;
  /** 0 for a flat roof. */
  pitch: number;
  built: Built;
}

/** `at` is well within the plan, and square to its longest wall. `room` is the plan's greatest half-width. */
type Crown = (at: Draft, site: Site, body: Body, room: number) => void;

const towerWidth = (height: number, room: number) => clamp(0.2 * height, 2.5, Math.max(2.5, 1.3 * room));

const steeple: Crown = (at, { style, height }, { look, eaves, top }, room) => {
  const [wide, tip] = [towerWidth(height, room), Math.max(height, top + 5)];
  const floor = Math.max(top - 0.5, tip - belfryHeight(style, wide, tip));
  at.prism(rectangle(wide, wide), eaves, floor, look);
  belfry(at, style, wide, [floor, tip], look);
  if (floor < top + 2) return;
  for (const { side } of at.sides(rectangle(wide, wide)))
    clock(side.at(wide / 2, 0), floor - 1.3, 0.2 * wide);
};

const domed =
  (cap: Finish): Crown =>
  (at, { height }, { look, eaves, top }, room) => {
    const radius = clamp(0.7 * room, 1, 12);
    // It stops no feet, as the stairs to a flat roof may come up beneath it.
    cupola(at, radius, [eaves + 0.02, Math.max(height, top + 1.3 * radius)], look, cap, 'trim');
  };

const CROWNS: Partial<Record<StructureKind, Crown>> = {
  church: steeple,
  monastery: steeple,
  'domed-church': domed(BLUE_DOME),
  mosque: domed(GREEN_TILES),
  mausoleum: domed(COPPER),
  bathhouse: domed(LEAD),
  observatory: domed(WHITE),
  trullo(at, { style }, { eaves, top }, room) {
    at.round([eaves, top + room], room, 0, { ...style.rubble, pattern: 'shingles' }, 'trim');
  },
  chapel(at, { style }, { look, eaves, top }) {
    at.box(about(1.5), about(0.4), [eaves, Math.max(eaves, top - 0.8)], look);
    bellGable(at, [top, top + 1.5], look, style.roof);
    cross(at, [top + 1.5, top + 2.2]);
  },
  'town-hall'(at, { height }, { look, eaves, top }, room) {
    const wide = towerWidth(height, room);
    clockTurret(at, wide, [eaves, Math.max(height, top + 1.6 * wide)], look);
  },
  castle(at, { draft, style, rings: [ring], height }, { look, eaves }, room) {
    const corners = cornersOf(ring).filter((_, i) => mitre(ring, i) > 0.6);
    const radius = clamp(0.25 * room, 1, 3);
    // They start above head height, so that the roof can still be walked round.
    for (const corner of corners.filter((_, i) => i % Math.ceil(corners.length / MOST_TURRETS) === 0)) {
      const turret = draft.at(...corner);
      turret.lathe([0, eaves - 1.5 * radius, 1.06 * radius, eaves, 1.06 * radius, eaves + 2], look);
      bastion(turret, style, radius, [eaves + 2, Math.max(eaves + 3.2, height - 2)]);
    }
    flag(at, [eaves, height + 2], RED.colour, 1.3);
  },
  temple(_, { style }, { eaves, built: { entrance, frontage } }) {
    if (entrance) portico(entrance, style, clamp(frontage, 3.4, 18), Math.max(2.6, eaves - 0.3));
  },
  hangar(at, _, { eaves, top }, room) {
    const [long, wide] = [1.4 * room, 0.5 * room];
    at.box(about(long), about(wide), [eaves, top + 0.8], GLAZING, TRIM);
    gableRoof(at, long, wide, [top + 0.8, top + 1 + 0.1 * wide], { ...RED, pattern: 'stripes' }, WHITE);
  },
};

export function crown(kind: StructureKind, site: Site, body: Body): void {
  const { draft, style, rings, door, height } = site;
  const { eaves, top, pitch, look, built } = body;
  const own = CROWNS[kind];
  if (!own && !draft.near) return;
  const longest = built.walls.reduce((best, wall) => (wall.span > best.span ? wall : best));
  const frameAt = ({ x, y }: { x: number; y: number }) =>
    longest.side.at(...longest.side.locate(draft, x, y));
  const points = innerPoints(rings).toSorted((a, b) => b.room - a.room);
  if (points.length === 0) return;
  const [{ room }] = points;
  const [x, y] = built.entrance ? draft.locate(built.entrance, 0, 0) : door;
  const entry = { x, y };
  if (own) {
    // A church's tower stands near its door.
    const needed = kind === 'church' ? Math.min(room, Math.max(3.2, 0.7 * towerWidth(height, room))) : room;

    const [spot] = points
      .filter((point) => point.room >= needed)
      .toSorted((a, b) => distance(a, entry) - distance(b, entry));
    own(frameAt(spot), site, body, room);
  } else if (pitch === 0 || (built.storey < 4.6 && eaves > 2.6)) {
    const taken: typeof points = [];
    for (const point of points) {
      if (taken.length === MOST_STACKS || point.room < (pitch > 0 ? 0.6 * room : CLUTTER_ROOM_M)) break;
      if (
        [...taken, ...(pitch === 0 ? [entry] : [])].some((other) => distance(point, other) < STACKS_APART_M)
      )
        continue;
      taken.push(point);
      if (pitch === 0) roofClutter(frameAt(point), style, eaves, top + 0.6);
      else
        chimneyStack(
          frameAt(point).at(0.5, 0.5),
          [eaves, Math.min(top + 0.6, eaves + pitch * point.room + 1.5)],
          look,
        );
    }
  }
  dressEntrance(kind, site, body);
  if (own || built.storeys < 4 || style.roll('balconies') > 0.6) return;
  for (let level = 1; level < built.storeys; level += Math.ceil(built.storeys / MOST_BALCONIES)) {
    const [across, heights] = [
      about(0.8 * longest.span, longest.span / 2),
      about(0.95, level * built.storey + 0.35),
    ];
    longest.side.box(across, [-0.9, 0], heights, style.ashlar, { ...TRIM, edges: WHITEWASH });
  }
}

function dressEntrance(kind: StructureKind, { draft, style }: Site, { eaves, built }: Body): void {
  const { entrance } = built;
  if (!entrance || !draft.near) return;
  if (kind === 'shop' || kind === 'taverna' || kind === 'hotel')
    canopy(entrance, about(4), 1.2, Math.min(eaves, 3.1), { ...RED, pattern: 'stripes' });
  else if (eaves > 4.6 && (kind === 'church' || kind === 'town-hall')) portico(entrance, style, 3.4, 3);
  else if (built.storey < 4) homelyDoor(built, style);
}
