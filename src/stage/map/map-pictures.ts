import type { Box } from '../../world/format/features.ts';
import { boxesTouch, grownBox } from '../../world/format/plane.ts';
import { overlap } from '../../world/map/drawing.ts';
import type { Obstacle } from '../../world/map/names.ts';
import type { MapPrinter } from './map-printer.ts';
import type { Picture, PictureOrder } from './map-worker.ts';
import { boxInView, toScreen, type Size, type Viewpoint } from './viewpoint.ts';

const SQUARE_PX = 508;
/** Squares overlap by this much, so that no crack opens between them when they are turned or stretched. */
const BLEED_PX = 2;
/** A turned picture is resampled, and stays sharp only if it has pixels to spare. */
const TURNED_DENSITY = 1.5;
const OVERVIEW_PX = 1024;
const SPARE_SQUARES = 40;
const ORDERS_AT_ONCE = 2;
/** While the zoom keeps changing, new pictures would be stale before they came. */
const ZOOM_REST_MS = 90;

interface Square extends PictureOrder {
  key: string;
  isInView: boolean;
}

/**
 * Keeps north-up squares of map for the present zoom, so that panning and turning only move them. Until they
 * come, those of earlier zooms and a picture of the whole land are stretched in their place.
 */
export class MapPictures {
  /** What names in view should not hide. It is replaced only when a view has become sharp. */
  obstacles: Obstacle[] = [];
  /** The least recently used come first. */
  private readonly held = new Map<string, Picture>();
  private readonly ordered = new Set<string>();
  private overview: Picture | undefined;
  private isOverviewOrdered = false;
  private wanted: Square[] = [];
  private lastSharp = '';
  private zoom: number | undefined;
  private zooming: ReturnType<typeof setTimeout> | undefined;

  constructor(
    /** All that there is to draw. */
    private readonly extent: Box,
    private readonly printer: Pick<MapPrinter, 'picture'>,
    private readonly onPicture: () => void,
  ) {}

  /** Draws in device pixels, and tells whether all of it was sharp. */
  draw(context: CanvasRenderingContext2D, view: Viewpoint, size: Size, ratio: number): boolean {
    this.want(view, size, ratio);
    const inView = this.wanted.filter((square) => square.isInView);
    const sharp = inView.flatMap(({ key }) => this.held.get(key) ?? []);
    const isSharp = sharp.length === inView.length;
    const seen = boxInView(view, size);
    const standIns = isSharp ? [] : [this.overview ?? [], ...this.held.values()].flat();
    const shown = [
      ...standIns.filter((each) => boxesTouch(each.box, seen) && !sharp.includes(each)),
      ...sharp,
    ];

    const perMetre = ratio / view.metresPerPixel;
    context.save();
    const [originX, originY] = toScreen(view, size, 0, 0);
    context.translate(Math.round(originX * ratio), Math.round(originY * ratio));
    context.rotate(-view.rotation);
    for (const { bitmap, box } of shown) {
      // Rounding away the last digits lets a picture of the present zoom be copied pixel for pixel.
      const [left, top, side] = [box.west, -box.north, box.east - box.west].map(
        (metres) => Math.round(metres * perMetre * 256) / 256,
      );
      context.drawImage(bitmap, left, top, side, side);
    }
    context.restore();

    const keys = inView
      .map(({ key }) => key)
      .sort()
      .join();
    if (isSharp && keys !== this.lastSharp) {
      this.lastSharp = keys;
      this.obstacles = this.wanted.flatMap(({ key }) => this.held.get(key)?.obstacles ?? []);
    }
    return isSharp;
  }

  dispose(): void {
    clearTimeout(this.zooming);
    for (const picture of [this.overview, ...this.held.values()]) picture?.bitmap.close();
    this.held.clear();
    this.wanted = [];
    this.isOverviewOrdered = true;
  }

  private want(view: Viewpoint, size: Size, ratio: number): void {
    if (view.metresPerPixel !== (this.zoom ?? view.metresPerPixel)) {
      clearTimeout(this.zooming);
      this.zooming = setTimeout(() => {
        this.zooming = undefined;
        this.order();
      }, ZOOM_REST_MS);
    }
    this.zoom = view.metresPerPixel;
    const density = view.rotation === 0 ? ratio : Math.max(ratio, Math.min(2, ratio * TURNED_DENSITY));
    this.wanted = squaresFor(view, size, density, this.extent);
    for (const { key } of this.wanted) {
      const picture = this.held.get(key);
      if (picture && this.held.delete(key)) this.held.set(key, picture);
    }
    for (const [key, { bitmap }] of this.held) {
      if (this.held.size <= this.wanted.length + SPARE_SQUARES) break;
      bitmap.close();
      this.held.delete(key);
    }
    this.order();
  }

  /** The view comes first, then the whole land, then what lies just out of view. */
  private order(): void {
    if (this.wanted.every(({ key, isInView }) => !isInView || this.held.has(key))) this.orderOverview();
    for (const square of this.wanted) {
      const { key } = square;
      if (this.zooming || this.ordered.size >= ORDERS_AT_ONCE) return;
      if (this.held.has(key) || this.ordered.has(key)) continue;
      this.ordered.add(key);
      void this.printer.picture(square).then((picture) => {
        this.ordered.delete(key);
        this.held.set(key, picture);
        this.order();
        if (this.wanted.some((each) => each.key === key && each.isInView)) this.onPicture();
      });
    }
  }

  private orderOverview(): void {
    if (this.isOverviewOrdered) return;
    this.isOverviewOrdered = true;
    const { west, south, east, north } = this.extent;
    const side = Math.max(east - west, north - south);
    const box = { west, south, east: west + side, north: south + side };
    void this.printer
      .picture({ box, pixels: OVERVIEW_PX, metresPerPixel: side / OVERVIEW_PX })
      .then((picture) => {
        this.overview = picture;
        this.onPicture();
      });
  }
}

/** The squares in view, from the middle outwards, and then those that a short pan would bring in. */
function squaresFor(view: Viewpoint, size: Size, density: number, land: Box): Square[] {
  const { metresPerPixel, rotation } = view;
  const pixelM = metresPerPixel / density;
  const sideM = SQUARE_PX * pixelM;
  const upright = boxInView(view, size);
  const near = overlap(grownBox(upright, sideM / 2), land);
  // Half the width that a square takes on screen, turned as it is.
  const reach = ((Math.abs(Math.cos(rotation)) + Math.abs(Math.sin(rotation))) * SQUARE_PX) / density / 2;
  const squares: (Square & { distance: number })[] = [];
  for (let row = Math.floor(near.south / sideM); row * sideM < near.north; row++) {
    for (let column = Math.floor(near.west / sideM); column * sideM < near.east; column++) {
      const own = {
        west: column * sideM,
        south: row * sideM,
        east: (column + 1) * sideM,
        north: (row + 1) * sideM,
      };
      const [px, py] = toScreen(view, size, own.west + sideM / 2, own.south + sideM / 2);
      const [across, down] = [Math.abs(px - size.width / 2), Math.abs(py - size.height / 2)];
      const beyond = Math.max(across - size.width / 2, down - size.height / 2) - reach;
      if (beyond > reach) continue;
      squares.push({
        key: `${metresPerPixel} ${density} ${column} ${row}`,
        box: grownBox(own, BLEED_PX * pixelM),
        pixels: SQUARE_PX + 2 * BLEED_PX,
        metresPerPixel,
        isInView: beyond < 0 && boxesTouch(own, upright),
        distance: Math.hypot(across, down),
      });
    }
  }
  return squares.sort((a, b) => Number(b.isInView) - Number(a.isInView) || a.distance - b.distance);
}
