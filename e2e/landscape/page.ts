/** A page that holds nothing but a landscape, for tests and benchmarks to drive. */
import { TileStore } from '../../src/stage/terrain/tile-store.ts';
import { Landscape, type Eye } from '../../src/stage/view/landscape.ts';
import type { WorldManifest } from '../../src/world/format/tile.ts';

const canvas = document.querySelector('canvas')!;
const GL = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
const held = { Buffer: new Set(), Texture: new Set() };
for (const [kind, objects] of Object.entries(held)) {
  const [create, remove] = [GL[`create${kind}`], GL[`delete${kind}`]];
  GL[`create${kind}`] = function () {
    const made = create.call(this);
    objects.add(made);
    return made;
  };
  GL[`delete${kind}`] = function (object) {
    objects.delete(object);
    return remove.call(this, object);
  };
}

const rig = {
  landscape: undefined as unknown as Landscape,
  open(manifest: WorldManifest, quality?: string) {
    rig.landscape = new Landscape(canvas, new TileStore(manifest), { quality });
  },
  async look(eye: Eye) {
    rig.landscape.setEye(eye);
    await rig.landscape.settled();
    rig.landscape.draw(0);
    return rig.landscape.stats;
  },
  /** Draws a frame, and gives its pixels from the top left, four bytes each. */
  picture(width = 48, height = 30) {
    rig.landscape.draw(0);
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, width, height);
    return [...context.getImageData(0, 0, width, height).data];
  },
  /** The buffers and textures that have been made and not deleted. */
  gpuObjects: () => held.Buffer.size + held.Texture.size,
  /** Everything is still prepared, counted and sent, but software rendering no longer has to draw it. */
  skipDrawing() {
    for (const name of ['drawArrays', 'drawElements']) GL[name] = GL[`${name}Instanced`] = () => {};
    GL.clear = () => {};
  },
};

declare global {
  var rig: Rig;
}
export type Rig = typeof rig;
globalThis.rig = rig;
