/** The building as it is drawn and walked: heights are absolute, headings are radians, and every link is found. */
import { cos, length, sin, TAU } from '../../../../kit/sim/exact-math.ts';
import type { Box } from '../../../../world/format/features.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import type { DoorPlan, DoorType, PortalPlan, SectorPlan } from '../schema/building.ts';
import type { EpisodePlan } from '../schema/episode.ts';
import type { Side } from '../schema/names.ts';
import type { BuildingState } from '../state.ts';

/** Each sector holds this much wall inside its box, so a wall between two is twice as thick. */
export const WALL_M = 0.1;
const ON_EDGE_M = 0.011;
const DOOR_REACH_M = 1;

export const radians = (degrees: number): number => (degrees * TAU) / 360;

/** A hole in a sector's wall. `from` and `to` are x in a north or south wall, and y in the others. */
export interface Opening {
  portal: string;
  side: Side;
  from: number;
  to: number;
  bottom: number;
  top: number;
}

export type Lamp = SectorPlan['lamps'][number] & { z: number; sector: string };
export type Thing = SectorPlan['things'][number] & { sector: string };

export interface Sector extends SectorPlan, Box {
  /** The id of the first sector of its place. */
  place: string;
  /** They never change. One whose portal leads nowhere for now is bricked up: see `endsOf`. */
  openings: Opening[];
  lamps: Lamp[];
  things: Thing[];
}

export interface Portal extends PortalPlan {
  /** The axis along which one passes through. */
  axis: 'x' | 'y';
  /** All the sectors that may lie on its west or south side, and on its east or north. */
  sides: [string[], string[]];
  door?: string;
}

/** Its x, y and z are the middle of its foot when closed, and its heading is the way that it opens. */
export interface Door extends Omit<DoorPlan, 'type'> {
  type: DoorType;
  portal: string;
  width: number;
  height: number;
}

export interface Layout {
  sectors: Map<string, Sector>;
  portals: Map<string, Portal>;
  doors: Map<string, Door>;
  lamps: Map<string, Lamp>;
  things: Map<string, Thing>;
}

export const byId = <T extends { id: string }>(list: readonly T[]): Map<string, T> =>
  new Map(list.map((it) => [it.id, it]));

/** A door that finds no portal or type is left out. `trigpoint check` reports it. */
export function layOut(plan: Pick<EpisodePlan, 'sectors' | 'portals' | 'doors' | 'doorTypes'>): Layout {
  const sectors = plan.sectors.map(sectorOf);
  const portals = plan.portals.map((portal) => cutPortal(portal, sectors));
  const types = byId(plan.doorTypes);
  return {
    sectors: byId(sectors),
    portals: byId(portals),
    doors: byId(plan.doors.flatMap((door) => hangDoor(door, types.get(door.type), portals) ?? [])),
    lamps: byId(sectors.flatMap(({ lamps }) => lamps)),
    things: byId(sectors.flatMap(({ things }) => things)),
  };
}

function sectorOf(plan: SectorPlan): Sector {
  const { id, x, y, z, width, depth, height } = plan;
  const lifted = <T extends { z: number }>(it: T): T => ({ ...it, z: z + it.z });
  const turned = <T extends { z: number; heading: number }>(it: T): T => ({
    ...lifted(it),
    heading: radians(it.heading),
  });
  return {
    ...plan,
    place: plan.variantOf ?? id,
    west: x,
    south: y,
    east: x + width,
    north: y + depth,
    openings: [],
    decks: plan.decks.map(lifted),
    decals: plan.decals.map(lifted),
    sprites: plan.sprites.map(lifted),
    props: plan.props.map(turned),
    lamps: plan.lamps.map((lamp) => turned({ ...lamp, z: lamp.z ?? height - 0.1, sector: id })),
    things: plan.things.map((thing) => turned({ ...thing, sector: id })),
  };
}

function cutPortal(plan: PortalPlan, sectors: Sector[]): Portal {
  const portal: Portal = { ...plan, axis: 'x', sides: [[], []] };
  const [bottom, top] = [plan.z, plan.z + plan.height];
  for (const sector of sectors) {
    if (plan.notIn.includes(sector.id)) continue;
    if (bottom < sector.z - ON_EDGE_M || top > sector.z + sector.height + ON_EDGE_M) continue;
    for (const side of ['north', 'east', 'south', 'west'] as const) {
      const axis = side === 'east' || side === 'west' ? 'x' : 'y';
      const [middle, low, high] =
        axis === 'x' ? [plan.y, sector.south, sector.north] : [plan.x, sector.west, sector.east];
      const [from, to] = [middle - plan.width / 2, middle + plan.width / 2];
      if (Math.abs(plan[axis] - sector[side]) > ON_EDGE_M || from < low - ON_EDGE_M || to > high + ON_EDGE_M)
        continue;
      portal.axis = axis;
      portal.sides[side === 'east' || side === 'north' ? 0 : 1].push(sector.id);
      sector.openings.push({ portal: plan.id, side, from, to, bottom, top });
    }
  }
  return portal;
}

function hangDoor(plan: DoorPlan, type: DoorType | undefined, portals: Portal[]): Door | undefined {
  const away = (portal: Portal) => length(length(portal.x - plan.x, portal.y - plan.y), portal.z - plan.z);
  const [portal] = portals
    .filter((it) => !it.door && away(it) <= DOOR_REACH_M)
    .sort((a, b) => away(a) - away(b));
  if (!portal || !type) return undefined;
  portal.door = plan.id;
  const wanted = radians(plan.heading);
  const heading = portal.axis === 'x' ? (sin(wanted) >= 0 ? 90 : 270) : cos(wanted) >= 0 ? 0 : 180;
  const { x, y, z, width, height } = portal;
  return { ...plan, type, portal: portal.id, x, y, z, width, height, heading: radians(heading) };
}

export const isActive = (sector: Sector, { active }: Pick<BuildingState, 'active'>): boolean =>
  active[sector.place] === sector.id;

/** The sectors on a portal's two sides now. With one missing, a window shows the sky and any other is bricked up. */
export function endsOf(
  portal: Portal,
  layout: Layout,
  state: Pick<BuildingState, 'active'>,
): [Sector | undefined, Sector | undefined] {
  const on = (side: string[]) => side.map((id) => layout.sectors.get(id)!).find((it) => isActive(it, state));
  return [on(portal.sides[0]), on(portal.sides[1])];
}

/** The building before anything has happened. */
export function firstState({ sectors, doors, lamps, things }: Layout): BuildingState {
  const each = <T, U>(map: Map<string, T>, make: (it: T) => U) =>
    Object.fromEntries(Array.from(map, ([id, it]) => [id, make(it)]));
  return {
    seconds: 0,
    hour: 3,
    weather: 'rain',
    active: Object.fromEntries(Array.from(sectors.values(), ({ place }) => [place, place])),
    doors: each(doors, ({ starts, needs }) => ({
      open: starts === 'open' ? 1 : 0,
      motion: 'still',
      isLocked: starts === 'locked' || (needs !== undefined && starts !== 'open'),
      isJammed: starts === 'jammed',
    })),
    lamps: each(lamps, ({ schedule }) => ({ schedule, isBroken: false })),
    things: each(things, ({ x, y, z, heading, sector, hidden }) => ({
      x,
      y,
      z,
      heading,
      sector,
      isShown: !hidden,
      isVaulted: sectors.get(sector)!.variantOf !== undefined,
      uses: 0,
    })),
  };
}

/**
 * Where a door's leaf or prop is: the middle of its foot, and the way that its front faces. Seen from the side
 * that it opens away from, its hinge is on the left.
 */
export function doorPose(
  door: Door,
  { open, motion }: BuildingState['doors'][string],
): Place & { heading: number } {
  const poses = (motion === 'kicked' && door.type.kickPoses) || door.type.poses;
  const at = open * (poses.length - 1);
  const first = Math.min(Math.floor(at), poses.length - 2);
  const mixed = (key: keyof (typeof poses)[number]) =>
    poses[first][key] + (poses[first + 1][key] - poses[first][key]) * (at - first);
  const angle = radians(mixed('angle'));
  const right = door.width * ((cos(angle) - 1) / 2 - mixed('along'));
  const ahead = (door.width * sin(angle)) / 2 + mixed('out');
  const [east, north] = [sin(door.heading), cos(door.heading)];
  return {
    x: door.x + ahead * east + right * north,
    y: door.y + ahead * north - right * east,
    z: door.z + mixed('up'),
    heading: door.heading - angle,
  };
}
