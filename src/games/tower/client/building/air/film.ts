/** Holds the picture in linear light, and develops it: haze and soft dust, bloom, the heart's distortion, and tone. */
import {
  BufferGeometry,
  DepthTexture,
  Float32BufferAttribute,
  HalfFloatType,
  Mesh,
  Vector2,
  WebGLRenderTarget,
  type Object3D,
  type PerspectiveCamera,
  type ShaderMaterial,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { Fineness } from '../fineness.ts';
import { ADDED, type Materials } from '../materials.ts';
import { BLUR_FRAGMENT, FINAL_FRAGMENT, HAZE_FRAGMENT, WHOLE_VERTEX } from './film-shaders.ts';

/** Each is from 0 to 1. */
export interface Distortion {
  /** The picture swells, as with a heartbeat. */
  pulse: number;
  blur: number;
  /** Its edges darken, and its colour drains. */
  tunnel: number;
  red: number;
  /** To black. */
  fade: number;
}

/** How many times smaller than the picture each step of the bloom is. */
const BLOOM_SHRINKS = [4, 8, 16, 32];

const flatTarget = () => new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });

export class Film {
  readonly picture: WebGLRenderTarget;
  private readonly haze = flatTarget();
  private readonly blooms = BLOOM_SHRINKS.map(flatTarget);
  private readonly sheet = new Mesh<BufferGeometry, ShaderMaterial>(
    new BufferGeometry().setAttribute(
      'position',
      new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3),
    ),
  );
  private readonly passes: Record<'haze' | 'shrink' | 'grow' | 'final', ShaderMaterial>;
  private readonly uniforms = {
    source: { value: null as Texture | null },
    texel: { value: new Vector2() },
    hazeTexel: { value: new Vector2() },
    lensSpread: { value: new Vector2() },
    weight: { value: 1 },
    exposure: { value: 1 },
    pulse: { value: 0 },
    blur: { value: 0 },
    tunnel: { value: 0 },
    red: { value: 0 },
    fade: { value: 0 },
  };

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly materials: Materials,
    private readonly fineness: Fineness,
  ) {
    const { samples, hazeSteps } = fineness;
    const depthTexture = new DepthTexture(1, 1);
    this.picture = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples, depthTexture });
    materials.shared.depths.value = depthTexture;
    const uniforms = {
      ...this.uniforms,
      picture: { value: this.picture.texture },
      haze: { value: this.haze.texture },
      bloom: { value: this.blooms[0].texture },
    };
    const pass = (fragment: string, more = {}) =>
      materials.make(WHOLE_VERTEX, fragment, { depthTest: false, depthWrite: false, uniforms, ...more });
    this.passes = {
      haze: pass(HAZE_FRAGMENT, { defines: { HAZE_STEPS: hazeSteps } }),
      shrink: pass(BLUR_FRAGMENT),
      grow: pass(BLUR_FRAGMENT, ADDED),
      final: pass(FINAL_FRAGMENT, { defines: { SMOOTHS_EDGES: fineness.smoothsEdges } }),
    };
    this.sheet.frustumCulled = false;
  }

  /** Makes the picture the canvas's size, and starts on it. */
  begin(): void {
    const { width, height } = this.renderer.domElement;
    const fit = (target: WebGLRenderTarget, shrink: number) =>
      target.setSize(Math.ceil(width / shrink), Math.ceil(height / shrink));
    fit(this.picture, 1);
    fit(this.haze, this.fineness.hazeShrink);
    this.blooms.forEach((target, i) => fit(target, BLOOM_SHRINKS[i]));
    this.renderer.setRenderTarget(this.picture);
    this.renderer.clear();
  }

  /** The haze is lit by whatever light the materials were last given. */
  develop(camera: PerspectiveCamera, puffs: Object3D, exposure: number, distortion: Distortion): void {
    const { uniforms, passes, blooms, haze, picture } = this;
    const spread = Math.tan((camera.fov * Math.PI) / 360);
    const run = (
      pass: ShaderMaterial,
      target: WebGLRenderTarget | null,
      source = picture,
      texels = 1,
      weight = 1,
    ) => {
      uniforms.source.value = source.texture;
      uniforms.texel.value.set(texels / source.width, texels / source.height);
      uniforms.weight.value = weight;
      this.sheet.material = pass;
      this.renderer.setRenderTarget(target);
      this.renderer.render(this.sheet, camera);
    };
    uniforms.lensSpread.value.set(spread * camera.aspect, spread);
    uniforms.hazeTexel.value.set(0.7 / haze.width, 0.5 / haze.height);
    uniforms.exposure.value = exposure;
    for (const name of ['pulse', 'blur', 'tunnel', 'red', 'fade'] as const)
      uniforms[name].value = distortion[name];
    this.materials.shared.depthRange.value.set(camera.near, camera.far);
    run(passes.haze, haze);
    this.renderer.render(puffs, camera);
    blooms.forEach((target, i) =>
      run(passes.shrink, target, blooms[i - 1], 1, i === 0 ? 1 / blooms.length : 1),
    );
    for (let i = blooms.length - 1; i > 0; i--) run(passes.grow, blooms[i - 1], blooms[i], 0.75);
    run(passes.final, null);
  }

  dispose(): void {
    for (const it of [this.picture, this.haze, ...this.blooms, this.sheet.geometry]) it.dispose();
  }
}
