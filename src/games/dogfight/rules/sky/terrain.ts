/** The land under a sky. It runs from 0 to `widthM` east and from 0 to `heightM` north, in an endless sea. */
export interface Terrain {
  widthM: number;
  heightM: number;
  /** It is only asked about places within the land. The sea's surface is at 0. */
  heightAt(x: number, y: number): number;
}

/** The height of the land, or of the sea where that is higher. */
export function surfaceAt(terrain: Terrain, x: number, y: number): number {
  const isWithin = x >= 0 && y >= 0 && x <= terrain.widthM && y <= terrain.heightM;
  return isWithin ? Math.max(0, terrain.heightAt(x, y)) : 0;
}
