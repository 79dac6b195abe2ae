/**
 * Counts what a page asks of WebGL, at `globalThis.watchedGl`. It is given to `addInitScript`, so it uses
 * nothing from outside itself.
 */
export function watchGl(): void {
  const GL = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: never[]) => unknown>;
  const objects = new Set<unknown>();
  const watched = {
    /** While set, everything is still prepared, counted and sent, but software rendering need not draw it. */
    skipsDrawing: false,
    /** The buffers, textures, vertex arrays and targets that have been made and not deleted. */
    objects,
    programs: 0,
    frames: 0,
    /** In the present frame, which whoever counts frames begins anew, and in the heaviest. */
    now: { drawCalls: 0, triangles: 0 },
    most: { drawCalls: 0, triangles: 0 },
  };
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Framebuffer']) {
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
  const { linkProgram, clear } = GL;
  GL.linkProgram = function (program) {
    watched.programs++;
    return linkProgram.call(this, program);
  };
  GL.clear = function (mask) {
    return watched.skipsDrawing || clear.call(this, mask);
  };
  for (const [name, cornersAt, instancesAt] of [
    ['drawArrays', 2, 9],
    ['drawElements', 1, 9],
    ['drawArraysInstanced', 2, 3],
    ['drawElementsInstanced', 1, 4],
  ] as const) {
    const draw = GL[name];
    GL[name] = function (...args) {
      const { now, most } = watched;
      most.drawCalls = Math.max(most.drawCalls, ++now.drawCalls);
      now.triangles += (args[cornersAt] / 3) * (args[instancesAt] ?? 1);
      most.triangles = Math.max(most.triangles, now.triangles);
      return watched.skipsDrawing || draw.apply(this, args);
    };
  }
  globalThis.watchedGl = watched;
}

declare global {
  var watchedGl: {
    skipsDrawing: boolean;
    objects: Set<unknown>;
    programs: number;
    frames: number;
  } & Record<'now' | 'most', { drawCalls: number; triangles: number }>;
}
