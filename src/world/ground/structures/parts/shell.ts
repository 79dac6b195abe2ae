/** The body of any building: walls round any plan, with a door, windows, floors, stairs and furniture. */
import { clamp, length } from '../../../../kit/sim/exact-math.ts';
import type { Points } from '../../../format/features.ts';
import { distanceToRings, insideRings } from '../../../format/plane.ts';
import type { Draft } from '../draft.ts';
import { isClear, mitre, offset, type Point2 } from '../rings.ts';
import type { Finish, WindowShape } from '../shapes.ts';
import { BOARDS, CEILING, indoors, type Style } from '../style.ts';
import { dressRoom } from './ceilings.ts';
import { footingUnder, plinth } from './footings.ts';
import { furnish } from './furnish.ts';
import type { Suite } from './furniture.ts';
import { storeysUnder } from './storeys.ts';
import { findStairwell, HALL_M } from './stairwell.ts';
import {
  doorway,
  paintedWall,
  piercedWall,
  WALL_M,
  wallPiece,
  WIDE_DOOR_M,
  type Doorway,
  type Facing,
  type Wall,
} from './walls.ts';

const MOST_BAYS = 60;
/** Beyond this many, windows are only painted on, and the storeys behind them are closed but for the stairs. */
const REAL_WINDOWS = 96;
const FURNISHED_STOREYS = 3;
const FLOOR_M = 0.2;

export interface Shell {
  /** An anticlockwise outer ring, then clockwise courtyards. */
  rings: Points[];
  eaves: number;
  /** The door is as near to this as the windows allow, or in the very middle of its wall if `central`.
   * A wide door, or one that stands `alone`, has no windows beside it. */
  door: { near: Point2; width?: number; height?: number; central?: boolean; alone?: boolean; bare?: boolean };
  finish?: Finish;
  windows?: WindowShape;
  /** The usual distance between windows. */
  bay?: number;
  /** The numbers of walls that have something built against them, and so no windows. */
  blind?: number[];
  /** One tall room, open to the roof. */
  hall?: boolean;
  /** The finish of a flat roof, up to which the stairs then lead. */
  terrace?: Finish;
  suite?: Suite;
}

export interface Built {
  walls: Wall[];
  storey: number;
  storeys: number;
  /** The frame of the door's wall, at the door's middle. */
  entrance?: Draft;
  /** The length of that wall. */
  frontage: number;
}

export function shell(draft: Draft, style: Style, spec: Shell): Built {
  const { rings, eaves, hall, terrace, finish = style.wall, windows = 'shuttered', bay = 3 } = spec;
  const storeys = hall ? 1 : storeysUnder(eaves);
  const storey = eaves / storeys;
  const walls = rings.flatMap((ring) =>
    draft.sides(ring).map(({ side, span }, i): Wall => ({
      side,
      span,
      mitres: [WALL_M * Math.max(-1, mitre(ring, i)), WALL_M * Math.max(-1, mitre(ring, i + 1))],
      bays: span < 0.7 * bay || spec.blind?.includes(i) ? 0 : Math.min(MOST_BAYS, Math.round(span / bay)),
    })),
  );
  const facing: Facing = {
    style,
    finish,
    windows,
    storey,
    lining:
      finish.pattern === 'planks' || finish.pattern === 'ribs'
        ? { ...finish, indoors: true }
        : style.room(storey),
  };
  const front = placeDoor(draft, spec, walls.slice(0, rings[0].length / 2), storey);
  const entrance = front?.wall.side.at(front.door.middle, 0);
  if (front) doorway(front.wall.side, style, front.door);

  const built = { walls, storey, storeys, entrance, frontage: front?.wall.span ?? 0 };
  if (draft.inside && front && entrance) {
    interior(draft, spec, facing, { ...built, entrance }, front);
  } else {
    for (const wall of walls) paintedWall(wall, facing, [0, storeys], footingUnder(rings[0]));
    const core = rings.map((ring) => offset(ring, -0.05));
    if (draft.inside) draft.slab(core, [-footingUnder(rings[0]), eaves], terrace ?? finish);
    else if (terrace) draft.slab(rings, [eaves, eaves], terrace, { role: 'trim' });
  }
  return built;
}

interface Front {
  wall: Wall;
  door: Doorway;
}

/** The nearest place to the one asked for that has room inside and out. */
function placeDoor(
  draft: Draft,
  { rings, door }: Shell,
  outerWalls: Wall[],
  storey: number,
): Front | undefined {
  const { near, central, width = 1.1 } = door;
  const height = Math.min(door.height ?? 2.15, storey - 0.25);
  const places = outerWalls
    .filter(({ span }) => span > width + 0.3)
    .map((wall) => {
      const [along, across] = wall.side.locate(draft, ...near);
      const bay = wall.span / Math.max(1, wall.bays);
      const middle =
        central || width > WIDE_DOOR_M
          ? wall.span / 2
          : bay * (Math.floor(clamp(along, 0, wall.span - 0.01) / bay) + 0.5);
      return { wall, middle, gap: length(along - clamp(along, 0, wall.span), across) };
    })
    .toSorted((a, b) => a.gap - b.gap);
  const place = places.find(({ wall: { side }, middle }) => {
    const at = (y: number) => draft.locate(side, middle, y);
    const others = [-0.6, -1.2, -1.8].every(
      (y) => distanceToRings(rings, ...at(y)) > 0.55 && !insideRings(rings, ...at(y)),
    );
    return others && isClear(rings, at(WALL_M + 0.4), at(HALL_M), WALL_M + 0.35);
  });
  if (!place) return undefined;
  const { wall, middle } = place;
  if (door.alone || width > WIDE_DOOR_M) wall.bays = 0;
  else if (central && wall.bays % 2 === 0)
    wall.bays = Math.max(0, wall.bays + (wall.span / (wall.bays + 1) > 2.3 ? 1 : -1));
  return { wall, door: { middle, width, height, bare: door.bare } };
}

function interior(draft: Draft, spec: Shell, facing: Facing, built: Required<Built>, front: Front): void {
  const { rings, eaves, hall, terrace, suite = 'home' } = spec;
  const { walls, storey, storeys, entrance } = built;
  const { style } = facing;
  plinth(draft, rings, indoors(suite === 'home' ? 0xb9744e : 0xbdb09a, 'paving'), style.rubble);
  const bays = walls.reduce((sum, wall) => sum + wall.bays, 0);
  const open = clamp(Math.floor(REAL_WINDOWS / Math.max(1, bays)), Math.min(2, storeys), storeys);
  let windowsLeft = REAL_WINDOWS - open * front.wall.bays;
  for (const wall of walls) {
    if (wall !== front.wall && open * wall.bays > Math.max(0, windowsLeft)) {
      wallPiece(wall, facing, [0, wall.span], [0, open * storey], { recess: 0.04 });
      paintedWall(wall, facing, [0, open], 0);
    } else {
      if (wall !== front.wall) windowsLeft -= open * wall.bays;
      for (let level = 0; level < open; level++) {
        piercedWall(wall, facing, level, level === 0 && wall === front.wall ? front.door : undefined);
      }
    }
    if (open < storeys) paintedWall(wall, facing, [open, storeys]);
  }

  entrance.visit(0, -1.4);
  entrance.visit(0, HALL_M);
  const flights = terrace ? storeys : open - 1;
  const well = flights > 0 ? findStairwell(draft, rings, walls, entrance, storey) : undefined;
  well?.build(flights);
  const floorRings = (level: number) => [
    ...rings.map((ring) => offset(ring, -0.1)),
    ...(well && level <= flights ? [well.hole] : []),
  ];
  const ways = well?.ways ?? [[...draft.locate(entrance, 0, 0), ...draft.locate(entrance, 0, HALL_M)]];
  for (let level = 0; level < open; level++) {
    const z = level * storey;
    if (level > 0 && !(well && (well.stops || level === flights))) continue;
    if (level > 0) draft.slab(floorRings(level), [z - FLOOR_M, z], BOARDS, { underside: CEILING });
    if (level < FURNISHED_STOREYS) furnish(draft, style, suite, { rings, walls, ways, level, z });
  }
  if (hall && !terrace) return;
  if (suite === 'home') dressRoom(draft, style, walls, floorRings(1), storey - FLOOR_M);
  const lid = { underside: CEILING, lining: facing.lining, edges: facing.finish };
  draft.slab(
    floorRings(open),
    [open * storey - FLOOR_M, eaves + (terrace ? 0.005 : 0)],
    terrace ?? facing.finish,
    lid,
  );
}
