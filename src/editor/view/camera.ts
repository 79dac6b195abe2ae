import { computed, signal } from '@preact/signals';
import { clamp } from '../../kit/sim/exact-math.ts';
import type { Pair, Size } from '../../stage/map/viewpoint.ts';
import type { Box } from '../../world/format/features.ts';
import { boxOf } from '../../world/format/plane.ts';
import type { Level, Spot } from '../plugin.ts';
import { Projection, type Aim, type Placed } from './projection.ts';

const PITCH = { usual: -0.7, lowest: -1.55, highest: -0.03 };
const RADIANS_A_PIXEL = 0.006;
const CLOSEST_METRES_PER_PIXEL = 0.004;
/** What is framed fills this share of the view. */
const FRAMED_SHARE = 0.75;
/** The tools float over this much of the view's left side. */
const TOOLS_PX = 145;
const EDGE_PX = 30;
const REST_MS = 200;

/** Where the designer looks from. */
export class Camera {
  readonly size = signal<Size>({ width: 800, height: 600 });
  readonly is3d = signal(false);
  readonly aim = signal<Aim>({ x: 0, y: 0, z: 0, metresPerPixel: 1, heading: 0, pitch: PITCH.usual });
  readonly projection = computed(
    () =>
      new Projection(
        this.aim.value,
        this.size.value,
        this.is3d.value,
        (x, y) => this.land?.heightAt?.(x, y) ?? 0,
      ),
  );
  readonly inView = signal<Box>({ west: 0, south: 0, east: 0, north: 0 });
  private land?: Pick<Level, 'extent' | 'framesM' | 'heightAt'>;
  private before?: { aim: Aim; is3d: boolean };
  private resting?: ReturnType<typeof setTimeout>;

  enter(land: Pick<Level, 'extent' | 'framesM' | 'heightAt'>): void {
    this.land = land;
    this.before = undefined;
    this.frameAll();
    this.inView.value = this.projection.peek().box;
  }

  /** Beside a trial the view is a small map of the same ground, and afterwards it is as it was. */
  resize(size: Size, isAside: boolean, about?: Spot): void {
    const [aim, is3d, { width }] = [this.aim.peek(), this.is3d.peek(), this.size.peek()];
    const { before } = this;
    this.size.value = size;
    if (isAside === (before !== undefined)) return this.set({});
    this.before = isAside ? { aim, is3d } : undefined;
    this.is3d.value = before?.is3d ?? false;
    this.set(
      before?.aim ?? {
        ...(about && { x: about.x, y: about.y }),
        metresPerPixel: (aim.metresPerPixel * width) / size.width,
      },
    );
  }

  frameAll(): void {
    if (this.land) this.fit(this.land.extent, undefined, 0.96);
  }

  /** Comes close enough to work on some places. A single one is only brought nearer than the whole level. */
  frame(spots: readonly Spot[]): void {
    if (spots.length === 0) return;
    const { west, south, east, north } = boxOf(spots.flatMap(({ x, y }) => [x, y]));
    const { extent, framesM = 250 } = this.land!;
    const whole = Math.max(extent.east - extent.west, extent.north - extent.south);
    const margin = Math.max(0, Math.min(whole / 8, framesM) - Math.max(east - west, north - south) / 2);
    const box = { west: west - margin, south: south - margin, east: east + margin, north: north + margin };
    this.fit(box, spots[0].z, this.is3d.peek() ? FRAMED_SHARE / 1.25 : FRAMED_SHARE);
  }

  shows(spot: Spot): boolean {
    const projection = this.projection.peek();
    const [px, py] = projection.toScreen(spot) ?? [-1, -1];
    const { width, height } = projection.size;
    return px > TOOLS_PX && py > EDGE_PX && px < width - EDGE_PX && py < height - EDGE_PX;
  }

  /** Brings a place into view if it is not, at the same scale. */
  reveal(spot: Spot): void {
    if (!this.shows(spot)) this.set(this.projection.peek().placed(spot));
  }

  /** Keeps a place that was grabbed under the pointer. */
  drag(grabbed: Placed, to: Pair): void {
    const { x, y } = this.aim.peek();
    const under = this.projection.peek().levelAt(to, grabbed.z);
    this.set({ x: x + grabbed.x - under.x, y: y + grabbed.y - under.y });
  }

  /** By pixels, right and down. */
  pan([right, down]: Pair): void {
    const { width, height } = this.size.peek();
    this.drag(this.aim.peek(), [width / 2 - right, height / 2 - down]);
  }

  orbit([right, down]: Pair): void {
    const { heading, pitch } = this.aim.peek();
    this.set({
      heading: heading + right * RADIANS_A_PIXEL,
      pitch: clamp(pitch - down * RADIANS_A_PIXEL, PITCH.lowest, PITCH.highest),
    });
  }

  /** What is under the pointer stays there. */
  zoom(pixel: Pair, wanted: number): void {
    if (!this.land) return;
    const aim = this.aim.peek();
    const furthest = 3 * this.scaleFor(this.land.extent);
    const by = clamp(aim.metresPerPixel * wanted, CLOSEST_METRES_PER_PIXEL, furthest) / aim.metresPerPixel;
    const about = this.projection.peek().groundAt(pixel);
    const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => about[axis] + (aim[axis] - about[axis]) * by);
    this.set({ x, y, z, metresPerPixel: aim.metresPerPixel * by });
  }

  /** Has the view turn about the ground at its middle from now on. The eye does not move. */
  settle(): void {
    const projection = this.projection.peek();
    const ground = projection.groundAt([projection.size.width / 2, projection.size.height / 2]);
    const [, py] = projection.toScreen(ground) ?? [];
    if (Math.abs(py! - projection.size.height / 2) < 1)
      this.set({ ...ground, metresPerPixel: projection.metresPerPixelAt(ground) });
  }

  show3d(is3d: boolean): void {
    if (!this.is3d.peek()) this.settle();
    this.is3d.value = is3d;
    this.set({});
  }

  private scaleFor({ west, south, east, north }: Box, coveredPx = 0): number {
    const { width, height } = this.size.peek();
    return Math.max((east - west) / (width - coveredPx), (north - south) / height, CLOSEST_METRES_PER_PIXEL);
  }

  private fit(box: Box, z: number | undefined, share: number): void {
    const coveredPx = this.before || this.is3d.peek() ? 0 : Math.min(TOOLS_PX, this.size.peek().width / 3);
    const metresPerPixel = this.scaleFor(box, coveredPx) / share;
    const x = (box.west + box.east - coveredPx * metresPerPixel) / 2;
    this.set({ ...this.projection.peek().placed({ x, y: (box.south + box.north) / 2, z }), metresPerPixel });
  }

  private set(change: Partial<Aim>): void {
    this.aim.value = { ...this.aim.peek(), ...change };
    clearTimeout(this.resting);
    this.resting = setTimeout(() => (this.inView.value = this.projection.peek().box), REST_MS);
  }
}
