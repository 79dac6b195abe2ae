import type { Material, WebGLProgramParametersWithUniforms } from 'three';

/** Adds a change to those that one of three.js's materials makes to its shaders. `name` tells its program apart. */
export function amendShader(
  material: Material,
  name: string,
  change: (shader: WebGLProgramParametersWithUniforms) => void,
): void {
  const own = material.onBeforeCompile.bind(material);
  const key = material.customProgramCacheKey();
  material.customProgramCacheKey = () => `${key}, ${name}`;
  material.onBeforeCompile = (shader, renderer) => {
    own(shader, renderer);
    change(shader);
  };
  material.needsUpdate = true;
}
