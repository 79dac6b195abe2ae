/** A page that holds nothing but a landscape, for tests and benchmarks to drive. */
import type { Guide } from '../../src/games/bearing/rules/guides/state.ts';
import { createPerson } from '../../src/stage/models/people/person.ts';
import { TileStore } from '../../src/stage/terrain/tile-store.ts';
import { Landscape, type Eye } from '../../src/stage/view/landscape.ts';
import type { WorldManifest } from '../../src/world/format/tile.ts';
import { watchGl } from './watch-gl.ts';

const canvas = document.querySelector('canvas')!;
watchGl();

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
  /** A PNG's data URL. */
  async photograph(eye: Eye, guides: Guide[]) {
    const people = guides.map(({ look, x, y, z, heading }) => {
      const person = createPerson(look, 'guide');
      person.object.position.set(x, z, -y);
      person.object.rotation.y = -heading;
      person.update(1, { pose: 'stand', speed: 0 });
      rig.landscape.add(person.object);
      return person;
    });
    await rig.look(eye);
    // Far water mirrors the frame before.
    rig.landscape.draw(0);
    const png = canvas.toDataURL();
    for (const person of people) {
      rig.landscape.remove(person.object);
      person.dispose();
    }
    return png;
  },
  /** Draws a frame, and gives its pixels from the top left, four bytes each. */
  picture(width = 48, height = 30) {
    rig.landscape.draw(0);
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, width, height);
    return [...context.getImageData(0, 0, width, height).data];
  },
  /** A frame from each eye, with a wait for the scenery after every so many and at the end. */
  async travel(eyes: Eye[], frameMs: number, pauseEvery: number) {
    for (const [frame, eye] of eyes.entries()) {
      await new Promise((next) => setTimeout(next, frameMs));
      rig.landscape.setEye(eye);
      watchedGl.frames++;
      watchedGl.now = { drawCalls: 0, triangles: 0 };
      rig.landscape.draw(frame / 60);
      // What is drawn during a wait belongs to no frame.
      watchedGl.now = { drawCalls: -Infinity, triangles: -Infinity };
      if ((frame + 1) % pauseEvery === 0 || frame + 1 === eyes.length) await rig.landscape.settled();
    }
  },
  /** Resolves when the frames have been drawn, and not merely asked for. */
  async drawInFull(frames: number) {
    const gl = canvas.getContext('webgl2')!;
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(requestAnimationFrame);
      rig.landscape.draw(frame / 60);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
  },
};

declare global {
  var rig: Rig;
}
export type Rig = typeof rig;
globalThis.rig = rig;
