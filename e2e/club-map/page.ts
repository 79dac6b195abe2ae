/** A bare page with a map on it, which tests and benchmarks drive through `mapRig`. */
import { MapView, type MapSymbol } from '../../src/stage/map/map-view.ts';
import { TileStore } from '../../src/stage/terrain/tile-store.ts';
import type { WorldManifest } from '../../src/world/format/tile.ts';

const canvas = document.querySelector('canvas')!;

const mapRig = {
  map: undefined as unknown as MapView,
  hovered: undefined as MapSymbol | undefined,
  open(manifest: WorldManifest) {
    mapRig.map = new MapView(canvas, new TileStore(manifest), {
      onHover: (symbol) => (mapRig.hovered = symbol),
    });
    return mapRig.map.settled();
  },
  /** The colours at some points of the land, once the view is sharp. */
  async coloursAt(points: [number, number][]) {
    await mapRig.map.settled();
    return points.map((point) => {
      const { data } = canvas.getContext('2d')!.getImageData(...mapRig.map.toScreen(...point), 1, 1);
      return `#${[...data.subarray(0, 3)].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
    });
  },
  /** Moves the view round a circle, some pixels at each frame. */
  async pan(frames: number, pixels: number) {
    for (let frame = 0; frame < frames; frame++) {
      const { x, y, metresPerPixel } = mapRig.map.view;
      const [angle, step] = [(2 * Math.PI * frame) / frames, pixels * metresPerPixel];
      mapRig.map.setView({ x: x + step * Math.cos(angle), y: y + step * Math.sin(angle) });
      await new Promise(requestAnimationFrame);
      watchedGl.frames++;
    }
  },
};

globalThis.mapRig = mapRig;
type MapRig = typeof mapRig;

declare global {
  var mapRig: MapRig;
}
