import type { Pair, Size, Viewpoint } from '../../stage/map/viewpoint.ts';
import type { Eye } from '../../stage/terrain/detail.ts';
import type { Box } from '../../world/format/features.ts';
import type { Spot } from '../plugin.ts';

export type Placed = Required<Spot>;

/** What the view looks at. Both views share it, so that switching keeps the place and the scale. */
export interface Aim extends Placed {
  /** At the middle of the view. */
  metresPerPixel: number;
  /** In radians, for the 3D view. The map has north up. */
  heading: number;
  pitch: number;
}

const FOV_DEGREES = 55;
const NEAR_M = 0.2;
/** The pointer finds no ground further off than this many times the distance to the middle of the view. */
const FURTHEST = 12;

/** Turns places into pixels and back, on the map or in 3D. */
export class Projection {
  readonly eye: Eye;
  private readonly focal: number;
  private readonly axes: [right: number[], up: number[], ahead: number[]];

  constructor(
    readonly aim: Aim,
    readonly size: Size,
    readonly is3d: boolean,
    readonly heightAt: (x: number, y: number) => number,
  ) {
    const { heading, pitch } = aim;
    const [east, north, level, rise] = [
      Math.sin(heading),
      Math.cos(heading),
      Math.cos(pitch),
      Math.sin(pitch),
    ];
    this.axes = [
      [north, -east, 0],
      [-east * rise, -north * rise, level],
      [east * level, north * level, rise],
    ];
    this.focal = size.height / 2 / Math.tan((FOV_DEGREES * Math.PI) / 360);
    const back = aim.metresPerPixel * this.focal;
    const [x, y] = [aim.x - east * level * back, aim.y - north * level * back];
    const z = Math.max(aim.z - rise * back, is3d ? heightAt(x, y) + 1 : -Infinity);
    this.eye = { x, y, z, heading, pitch, fovDegrees: FOV_DEGREES };
  }

  get mapView(): Viewpoint {
    const { x, y, metresPerPixel } = this.aim;
    return { x, y, metresPerPixel, rotation: 0 };
  }

  /** The ground in view. In 3D it is a square about the middle. */
  get box(): Box {
    const { x, y, metresPerPixel } = this.aim;
    const { width, height } = this.size;
    const [across, up] = (this.is3d ? [width + height, width + height] : [width, height]).map(
      (side) => (side * metresPerPixel) / 2,
    );
    return { west: x - across, south: y - up, east: x + across, north: y + up };
  }

  placed({ x, y, z }: Spot): Placed {
    return { x, y, z: z ?? this.heightAt(x, y) };
  }

  /** Nothing if it is behind the eye. */
  toScreen(spot: Spot): Pair | undefined {
    const seen = this.seen(spot);
    return seen[2] >= NEAR_M ? this.pixelOf(seen) : undefined;
  }

  /** A line on the screen, cut where it passes behind the eye. */
  trace(points: readonly Spot[]): Pair[] {
    const seen = points.map((point) => this.seen(point));
    return seen.flatMap((here, i) => {
      const before = seen[i - 1] ?? here;
      const isAhead = here[2] >= NEAR_M;
      const share = (NEAR_M - before[2]) / (here[2] - before[2]);
      const cut =
        isAhead === before[2] >= NEAR_M ? [] : [before.map((part, k) => part + (here[k] - part) * share)];
      return [...cut, ...(isAhead ? [here] : [])].map((each) => this.pixelOf(each));
    });
  }

  metresPerPixelAt(spot: Spot): number {
    return this.is3d ? Math.max(NEAR_M, this.seen(spot)[2]) / this.focal : this.aim.metresPerPixel;
  }

  /** Where the pointer meets a level plane. */
  levelAt(pixel: Pair, z: number): Placed {
    if (!this.is3d) return { ...this.groundAt(pixel), z };
    const ray = this.rayThrough(pixel);
    const along = (z - this.eye.z) / ray[2];
    return { ...this.along(ray, along > 0 ? Math.min(along, this.furthest) : this.furthest), z };
  }

  groundAt([px, py]: Pair): Placed {
    const { aim, size } = this;
    if (!this.is3d)
      return this.placed({
        x: aim.x + (px - size.width / 2) * aim.metresPerPixel,
        y: aim.y - (py - size.height / 2) * aim.metresPerPixel,
      });
    const ray = this.rayThrough([px, py]);
    const clearance = (depth: number) => {
      const { x, y, z } = this.along(ray, depth);
      return z - this.heightAt(x, y);
    };
    let [above, below] = [0, 0];
    while (below < this.furthest && clearance(below) > 0) {
      above = below;
      below += Math.max(clearance(below) / 2, this.furthest / 600);
    }
    for (let halvings = 0; halvings < 20; halvings++) {
      const middle = (above + below) / 2;
      if (clearance(middle) > 0) above = middle;
      else below = middle;
    }
    const { x, y } = this.along(ray, below);
    return this.placed({ x, y });
  }

  private get furthest(): number {
    return FURTHEST * this.aim.metresPerPixel * this.focal;
  }

  private along(ray: number[], depth: number): Placed {
    const { x, y, z } = this.eye;
    return { x: x + ray[0] * depth, y: y + ray[1] * depth, z: z + ray[2] * depth };
  }

  private rayThrough([px, py]: Pair): number[] {
    const [right, up, ahead] = this.axes;
    const [across, down] = [
      (px - this.size.width / 2) / this.focal,
      (py - this.size.height / 2) / this.focal,
    ];
    return ahead.map((part, k) => part + right[k] * across - up[k] * down);
  }

  /** To the right of the eye, above it and ahead of it. The map is as if seen from so high that all is one size. */
  private seen({ x, y, z }: Spot): number[] {
    const { aim, eye } = this;
    if (!this.is3d) return [(x - aim.x) / aim.metresPerPixel, (y - aim.y) / aim.metresPerPixel, this.focal];
    const [east, north, up] = [x - eye.x, y - eye.y, (z ?? this.heightAt(x, y)) - eye.z];
    return this.axes.map((axis) => axis[0] * east + axis[1] * north + axis[2] * up);
  }

  private pixelOf([right, up, ahead]: number[]): Pair {
    const scale = this.focal / ahead;
    return [this.size.width / 2 + right * scale, this.size.height / 2 - up * scale];
  }
}
