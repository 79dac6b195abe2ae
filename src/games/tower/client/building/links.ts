/** How the active sectors are joined just now. */
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import {
  endsOf,
  isActive,
  type Layout,
  type Opening,
  type Portal,
  type Sector,
} from '../../rules/building/layout.ts';
import type { Props } from '../../rules/props.ts';
import type { BuildingState } from '../../rules/state.ts';
import { INWARD } from './mesh/room.ts';

export interface Link {
  opening: Opening;
  portal: Portal;
  /** With none, a window shows the sky, and a doorway is bricked up. */
  beyond: Sector | undefined;
  middle: Point3;
  inward: Point3;
  /** Its door does not hide what is behind it. */
  isOpenwork: boolean;
}

export function distanceTo(sector: Sector, at: Point3, upWeight = 1): number {
  const east = Math.max(sector.west - at[0], 0, at[0] - sector.east);
  const north = Math.max(sector.south - at[1], 0, at[1] - sector.north);
  const up = upWeight * Math.max(sector.z - at[2], 0, at[2] - sector.z - sector.height);
  return Math.sqrt(east * east + north * north + up * up);
}

export class Links {
  active: Sector[] = [];
  private readonly known = new Map<Sector, Link[]>();
  private chosen: BuildingState['active'] | undefined;

  constructor(
    readonly layout: Layout,
    private readonly props: Props,
    public state: BuildingState,
  ) {
    this.follow(state);
  }

  /** Returns whether any sector has been swapped. */
  follow(state: BuildingState): boolean {
    this.state = state;
    let isSame = this.chosen !== undefined;
    for (const place in state.active) isSame &&= state.active[place] === this.chosen![place];
    if (isSame) return false;
    this.chosen = { ...state.active };
    this.active = [...this.layout.sectors.values()].filter((sector) => isActive(sector, state));
    this.known.clear();
    return true;
  }

  of(sector: Sector): Link[] {
    let links = this.known.get(sector);
    if (!links)
      this.known.set(sector, (links = sector.openings.map((opening) => this.link(sector, opening))));
    return links;
  }

  /** How much light it lets by, from 0 to 1. */
  passes({ portal, beyond, isOpenwork }: Link): number {
    if (!beyond) return portal.kind === 'window' ? 1 : 0;
    const open = portal.door ? Math.min(1, 1.3 * this.state.doors[portal.door].open) : 1;
    return isOpenwork ? 0.5 + 0.5 * open : open;
  }

  /** The sector that holds a point, or is within `slackM` of it. */
  sectorAt(at: Point3, slackM = 0.35): Sector | undefined {
    let found: Sector | undefined;
    for (const sector of this.active) {
      const away = distanceTo(sector, at);
      if (away <= slackM) [found, slackM] = [sector, away];
    }
    return found;
  }

  private link(sector: Sector, opening: Opening): Link {
    const portal = this.layout.portals.get(opening.portal)!;
    const leaf = portal.door ? this.props[this.layout.doors.get(portal.door)!.type.prop] : undefined;
    return {
      opening,
      portal,
      beyond: endsOf(portal, this.layout, this.state)[portal.sides[0].includes(sector.id) ? 1 : 0],
      middle: [portal.x, portal.y, portal.z + portal.height / 2],
      inward: INWARD[opening.side],
      isOpenwork: leaf !== undefined && (leaf.isOpenwork || leaf.mount !== 'hinge'),
    };
  }
}
