/**
 * Pictures of our own map are square to the land. Those of a club's map are square to its paper, so that they
 * are copied pixel for pixel with magnetic north up. Their metres count from the paper's origin.
 */
import { fromPaper, toPaper } from '../../world/club-map/placement.ts';
import type { Box } from '../../world/format/features.ts';
import { boxOf } from '../../world/format/plane.ts';
import type { WorldManifest } from '../../world/format/tile.ts';
import { landBox } from '../../world/map/draw-map.ts';
import { boxRing } from '../../world/map/pen.ts';
import type { Viewpoint } from './viewpoint.ts';

const USUAL_METRES_PER_PIXEL = 2;
const USUAL_PIXELS_PER_MM = 6;

export function scaledBox({ west, south, east, north }: Box, by: number): Box {
  return { west: west * by, south: south * by, east: east * by, north: north * by };
}

export function pictureExtent({ header, clubMap }: WorldManifest): Box {
  return clubMap ? scaledBox(clubMap.paper, clubMap.placement.metresPerMm) : landBox(header);
}

export function pictureView({ clubMap }: WorldManifest, view: Viewpoint): Viewpoint {
  if (!clubMap) return view;
  const { metresPerMm, north } = clubMap.placement;
  const [x, y] = toPaper(clubMap.placement)(view.x, view.y);
  return { ...view, x: x * metresPerMm, y: y * metresPerMm, rotation: view.rotation - north };
}

/** The land, and any of a club's paper that lies beyond it. */
export function boundsOf({ header, clubMap }: WorldManifest) {
  const points = boxRing(landBox(header));
  const paper = clubMap ? boxRing(clubMap.paper) : [];
  for (let i = 0; i < paper.length; i += 2)
    points.push(...fromPaper(clubMap!.placement)(paper[i], paper[i + 1]));
  const { west, south, east, north } = boxOf(points);
  return { west, south, widthM: east - west, heightM: north - south };
}

export function usualView({ header, clubMap }: WorldManifest): Viewpoint {
  return {
    x: header.widthM / 2,
    y: header.heightM / 2,
    metresPerPixel: clubMap ? clubMap.placement.metresPerMm / USUAL_PIXELS_PER_MM : USUAL_METRES_PER_PIXEL,
    rotation: clubMap?.placement.north ?? 0,
  };
}
