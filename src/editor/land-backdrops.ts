import type { Object3D } from 'three';
import { pictureExtent, pictureView } from '../stage/map/map-frame.ts';
import { MapPictures } from '../stage/map/map-pictures.ts';
import { MapPrinter } from '../stage/map/map-printer.ts';
import { ScreenNames } from '../stage/map/screen-names.ts';
import { TileStore } from '../stage/terrain/tile-store.ts';
import { Landscape, type Eye } from '../stage/view/landscape.ts';
import { tileSize, tilesIn, type WorldManifest } from '../world/format/tile.ts';
import { storedHeight } from '../world/ground/stored-height.ts';
import { landBox } from '../world/map/draw-map.ts';
import type { Level } from './plugin.ts';

/** Heights come from this many tiles or fewer, until the 3D view has finer ones. */
const HEIGHT_TILES = 16;

interface Extras {
  isAloft?: boolean;
  /** Called before each frame, and again when a signal that it read changes. What it gives is drawn on the land. */
  models?(eye: Eye): readonly Object3D[];
}

/** A level's extent, heights, 3D view and map, from a world. */
export async function landBackdrops(manifest: WorldManifest, extras: Extras = {}) {
  const { header } = manifest;
  const extent = landBox(header);
  const tiles = new TileStore(manifest);
  let level = 0;
  while (tilesIn(header, level, extent).length > HEIGHT_TILES) level++;
  await Promise.all(tilesIn(header, level, extent).map((key) => tiles.load(key)));
  const size = tileSize(header, level);
  let drawn: Landscape | undefined;

  return {
    extent,

    heightAt(x, y) {
      const tile = tiles.tile(level, Math.floor(x / size), Math.floor(y / size));
      return (
        drawn?.surfaceAt(x, y) ?? Math.max(header.seaLevel ?? -Infinity, tile ? storedHeight(tile, x, y) : 0)
      );
    },

    scene(canvas, redraw) {
      const quality = new URLSearchParams(location.search).get('quality') ?? undefined;
      const landscape = (drawn = new Landscape(canvas, tiles, { isAloft: extras.isAloft, quality }));
      let models: readonly Object3D[] = [];
      let isAwaited = false;
      return {
        draw(eye) {
          const wanted = extras.models?.(eye) ?? [];
          for (const model of models) if (!wanted.includes(model)) landscape.remove(model);
          for (const model of wanted) if (!models.includes(model)) landscape.add(model);
          models = wanted;
          landscape.setEye(eye);
          landscape.draw(0);
          if (landscape.isLoaded || isAwaited) return;
          isAwaited = true;
          void landscape.settled().then(() => {
            isAwaited = false;
            redraw();
          });
        },
        dispose() {
          drawn = undefined;
          landscape.dispose();
        },
      };
    },

    map(redraw) {
      const printer = new MapPrinter(manifest);
      const pictures = new MapPictures(pictureExtent(manifest), printer, redraw);
      const names = new ScreenNames(header, redraw);
      return {
        draw(context, { view, size: pixels }) {
          context.resetTransform();
          pictures.draw(context, pictureView(manifest, view), pixels, devicePixelRatio);
          context.scale(devicePixelRatio, devicePixelRatio);
          if (!manifest.clubMap) names.draw(context, view, pixels, pictures.obstacles);
          // The map is paled, so that what is placed on it stands out.
          context.fillStyle = '#fffdf640';
          context.fillRect(0, 0, pixels.width, pixels.height);
        },
        dispose() {
          pictures.dispose();
          printer.dispose();
        },
      };
    },
  } satisfies Pick<Level, 'extent' | 'heightAt' | 'scene' | 'map'>;
}
