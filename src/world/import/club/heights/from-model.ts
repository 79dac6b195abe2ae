/** Takes a club map's heights from elevation files. */
import { InputError } from '../../../../kit/input-error.ts';
import type { Box } from '../../../format/features.ts';
import { georeference, transformBox, type Transform } from '../../../format/georeference.ts';
import { describeBox, overlapOf } from '../../degrees.ts';
import type { Dem } from '../../elevation/dem.ts';
import { readElevation, type Elevation } from '../../elevation/elevation.ts';
import type { GridShape } from '../../elevation/resample.ts';
import { spreadOf } from '../../extent.ts';
import type { Tally } from '../../report.ts';
import type { Frame } from '../frame.ts';

/** A model coarser than this misses what an orienteer reads. */
const COARSE_M = 10;

export async function modelHeights(
  dems: Dem[],
  frame: Frame,
  shape: GridShape,
  label: string,
  tally: Tally,
  onProgress: (done: number) => void,
): Promise<Elevation> {
  const { projection, toGrid } = frame;
  if (!toGrid) {
    throw new InputError(
      `${label} has no georeference, so an elevation model cannot be matched to it. Leave the model out, and the heights are rebuilt from the contours.`,
    );
  }
  const adrift = dems.find((dem) => !dem.projection);
  if (adrift && dems.some((dem) => dem.projection)) {
    throw new InputError(
      `${adrift.label} has no coordinate system, so it cannot be matched to the other files. Name its system with --crs EPSG:N.`,
    );
  }
  if (!adrift && !projection) {
    throw new InputError(
      `${label} has grid offsets but names no coordinate system, so it cannot be matched to the elevation. Name its system with --crs EPSG:N.`,
    );
  }
  if (adrift)
    tally.note(`${adrift.label} has no coordinate system, and was taken to be on the map's own grid.`);

  const toDegrees = projection ? georeference(projection).toDegrees : undefined;
  const box: Box = transformBox(
    { west: 0, south: 0, east: frame.widthM, north: frame.heightM },
    adrift ? toGrid : toDegrees!,
  );
  if (!dems.some((dem) => overlapOf(box, dem.box))) {
    throw new InputError(
      `${label} (${describeBox(box)}) and the elevation (${describeBox(spreadOf(dems.map((dem) => dem.box)))}) do not overlap.`,
    );
  }
  const toSource = (dem: Dem): Transform => {
    if (!dem.projection) return toGrid;
    const { toLand } = georeference(dem.projection);
    return (x, y) => toLand(...toDegrees!(x, y));
  };
  const elevation = await readElevation(dems, shape, toSource, tally, onProgress);
  if (elevation.detailM > COARSE_M) {
    tally.note(
      `The elevation has a height only every ${Math.round(elevation.detailM)} m, so the ground lacks much that the contours show. Leave it out to rebuild the heights from them.`,
    );
  }
  return elevation;
}
