/** Judges a picture from coarse heights alone, much as a painter would from a sketch. */
import {
  atan2,
  clamp,
  cos,
  distance,
  lerp,
  sin,
  smoothstep,
  TAU,
} from '../../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../rules/layer.ts';
import type { View } from '../../../rules/views/state.ts';
import type { Overland } from '../guides/overland.ts';

export const FOV = 0.88;
/** It is always late afternoon. */
const SUN_BEARING = (222 * TAU) / 360;
/** Columns of a wide picture, as angles from its middle. */
const COLUMNS = [-0.55, -0.28, 0, 0.28, 0.55];
const FARTHEST_M = 7000;
const GROWTH = 1.28;

/** What a picture is of. `z` is its foot. */
export interface Subject extends Position {
  heightM: number;
  radiusM: number;
}

/** The subject goes on the right-hand third, clear of the title, and the horizon above the middle. */
export function framed(camera: Position, subject: Subject): View {
  const down = atan2(subject.z + subject.heightM / 2 - camera.z, distance(camera, subject));
  return {
    ...camera,
    heading: atan2(subject.x - camera.x, subject.y - camera.y) - 0.22,
    pitch: clamp(down + 0.05, -0.22, 0.1),
    fov: FOV,
  };
}

/** Whether the lower part of a subject shows over the land, trees and roofs before it. */
export function isInView(land: Overland, camera: Position, subject: Subject): boolean {
  const rangeM = distance(camera, subject);
  const lastM = rangeM - subject.radiusM - 0.7 * land.cellM;
  const z = subject.z + 0.25 * subject.heightM;
  for (let doneM = 0; doneM < lastM; doneM += Math.max(land.cellM / 2, rangeM / 16)) {
    const share = doneM / rangeM;
    if (
      land.topAt(lerp(camera.x, subject.x, share), lerp(camera.y, subject.y, share)) >
      lerp(camera.z, z, share)
    )
      return false;
  }
  return true;
}

/** From 0 to about 3: a shore, ridge behind ridge, a skyline with some shape, and light from the side. */
export function beautyOf(land: Overland, view: View): number {
  let [sea, far, ridges, walls] = [0, 0, 0, 0];
  const skylines = COLUMNS.map((column) => {
    const [east, north] = [sin(view.heading + column), cos(view.heading + column)];
    let skyline = view.pitch - 0.38;
    let wasHidden = false;
    for (let rangeM = 20; rangeM < FARTHEST_M; rangeM *= GROWTH) {
      const height = land.heightAt(view.x + rangeM * east, view.y + rangeM * north);
      const slope = (Math.max(height, land.seaLevel) - view.z) / rangeM;
      const isHidden = slope <= skyline;
      if (!isHidden) {
        if (height < land.seaLevel) sea += slope - skyline;
        else if (rangeM > 300) far += slope - skyline;
        if (wasHidden && rangeM > 150) ridges++;
        if (rangeM < 200 && slope > 0.03) walls += slope - Math.max(0.03, skyline);
        skyline = slope;
      }
      wasHidden = isHidden;
    }
    return skyline;
  });
  const mean = (sum: number) => sum / COLUMNS.length;
  const shore = smoothstep(0, 0.05, mean(sea)) * smoothstep(0.36, 0.18, mean(sea));
  const relief = Math.min(1, (Math.max(...skylines) - Math.min(...skylines)) / 0.08);
  const toSun = cos(view.heading - SUN_BEARING);
  const light = toSun > 0.3 ? 1 - 0.9 * (toSun - 0.3) : toSun < -0.85 ? 0.85 : 1;
  const depth = Math.min(1, mean(far) / 0.14) + 0.4 * Math.min(1, mean(ridges) / 1.5);
  return light * Math.max(0.05, 0.3 + shore + depth + 0.5 * relief - 8 * mean(walls));
}
