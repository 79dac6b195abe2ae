import type { Box } from '../../../../../world/format/features.ts';
import type { Door, Layout, Portal, Sector } from '../../../rules/building/layout.ts';

export type Detail = 'near' | 'far';

/** All that one sector's meshes depend on, besides props and looks. */
export interface SectorJob {
  sector: Sector;
  portals: Record<string, Portal>;
  doors: Door[];
  /** For a sector that is open to the sky: the roofed ones that open onto it, whose outsides are seen. */
  houses: (Box & { z: number; height: number })[];
}

export function jobFor(sector: Sector, layout: Layout): SectorJob {
  const portals = sector.openings.map(({ portal }) => layout.portals.get(portal)!);
  const beyond = portals.flatMap(({ sides }) => sides.find((side) => !side.includes(sector.id))?.[0] ?? []);
  return {
    sector,
    portals: Object.fromEntries(portals.map((portal) => [portal.id, portal])),
    doors: portals.flatMap(({ door }) => (door ? layout.doors.get(door)! : [])),
    houses: [...new Set(beyond)]
      .map((id) => layout.sectors.get(id)!)
      .filter(({ parapet }) => sector.parapet !== undefined && parapet === undefined)
      .map(({ west, south, east, north, z, height }) => ({ west, south, east, north, z, height })),
  };
}
