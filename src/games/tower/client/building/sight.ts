/** Finds the sectors that can be seen, by narrowing the picture at each open portal. */
import type { Point3 } from '../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../rules/building/layout.ts';
import type { Link, Links } from './links.ts';
import type { Patch } from './mesh/sheet.ts';
import { cross, dot, plus, UP } from './mesh/vectors.ts';

export interface Outlook {
  at: Point3;
  /** From the site's coordinates to clip space, by columns. */
  toClip: ArrayLike<number>;
}

export interface Seen {
  /** The eye's own comes first. */
  sectors: Sector[];
  hasSky: boolean;
}

const WHOLE: Patch = { left: -1, right: 1, bottom: -1, top: 1 };
/** Within this of a portal, the eye is in the doorway and sees both sides in full. */
const DOORWAY_M = 0.3;
const NEAR_M = 0.01;

/** The part of `within` that a portal covers. */
function through(
  { portal, middle, inward }: Link,
  { at, toClip }: Outlook,
  within: Patch,
): Patch | undefined {
  const [offset, across] = [plus(at, middle, -1), cross(UP, inward)];
  const ahead = dot(offset, inward);
  if (Math.abs(ahead) < DOORWAY_M && Math.abs(dot(offset, across)) < portal.width / 2 + DOORWAY_M)
    return within;
  if (ahead < 0) return undefined;
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([side, up]) => {
    const [x, y, z] = plus(plus(middle, across, (side * portal.width) / 2), UP, (up * portal.height) / 2);
    return [0, 1, 3].map(
      (row) => toClip[row] * x + toClip[4 + row] * y + toClip[8 + row] * z + toClip[12 + row],
    ) as Point3;
  });
  const inFront = corners.flatMap((a, i) => {
    const b = corners[(i + 1) % 4];
    const cut =
      a[2] > NEAR_M !== b[2] > NEAR_M ? [plus(a, plus(b, a, -1), (NEAR_M - a[2]) / (b[2] - a[2]))] : [];
    return a[2] > NEAR_M ? [a, ...cut] : cut;
  });
  const [xs, ys] = [inFront.map(([x, , w]) => x / w), inFront.map(([, y, w]) => y / w)];
  const patch = {
    left: Math.max(within.left, Math.min(...xs)),
    right: Math.min(within.right, Math.max(...xs)),
    bottom: Math.max(within.bottom, Math.min(...ys)),
    top: Math.min(within.top, Math.max(...ys)),
  };
  return patch.left < patch.right && patch.bottom < patch.top ? patch : undefined;
}

export function findSeen(links: Links, from: Sector, outlook: Outlook): Seen {
  const seen: Seen = { sectors: [], hasSky: false };
  const path = new Set<Sector>();
  const enter = (sector: Sector, within: Patch) => {
    if (!seen.sectors.includes(sector)) seen.sectors.push(sector);
    seen.hasSky ||= sector.parapet !== undefined;
    path.add(sector);
    for (const link of links.of(sector)) {
      const { beyond } = link;
      if (beyond && path.has(beyond)) continue;
      const isOverParapet = sector.parapet !== undefined && beyond?.parapet !== undefined;
      const patch = isOverParapet ? within : links.passes(link) > 0 && through(link, outlook, within);
      if (patch && beyond) enter(beyond, patch);
      else if (patch) seen.hasSky = true;
    }
    path.delete(sector);
  };
  enter(from, WHOLE);
  return seen;
}
