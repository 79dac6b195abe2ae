const BEARING = (222 * Math.PI) / 180;
const ELEVATION = (27 * Math.PI) / 180;

/** It is always late afternoon, so that shadows can be baked. `rise` is metres up for each metre towards it. */
export const SUN = {
  east: Math.sin(BEARING),
  north: Math.cos(BEARING),
  rise: Math.tan(ELEVATION),
};
