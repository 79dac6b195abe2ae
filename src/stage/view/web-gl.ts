import { NeutralToneMapping, WebGLRenderer } from 'three';
import type { QualityName } from './quality.ts';

export class NoWebGlError extends Error {
  override readonly name = 'NoWebGlError';

  constructor() {
    super('This browser cannot start WebGL 2.');
  }
}

/** Anti-aliasing is fixed when a canvas is first used, so the question is put to a spare one. */
export function startingQuality(): QualityName {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) throw new NoWebGlError();
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  if (/swiftshader|llvmpipe|softpipe|software|basic render/i.test(name)) return 'low';
  // A phone runs short of memory before its frame rate gives any warning.
  return matchMedia('(pointer: coarse)').matches ? 'medium' : 'default';
}

export function createRenderer(canvas: HTMLCanvasElement, antialias: boolean): WebGLRenderer {
  // three.js would ask for a canvas with alpha, and the page would show through the edges of leaves.
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias,
    stencil: true,
    powerPreference: 'high-performance',
  });
  if (!context) throw new NoWebGlError();
  const renderer = new WebGLRenderer({ canvas, context, stencil: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.autoClear = renderer.info.autoReset = renderer.shadowMap.autoUpdate = false;
  renderer.shadowMap.enabled = true;
  return renderer;
}
