import {
  Color,
  DirectionalLight,
  HemisphereLight,
  Matrix4,
  ShaderMaterial,
  Vector3,
  type Material,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { lerp } from '../../kit/sim/exact-math.ts';
import { SUN } from '../terrain/sun.ts';
import { AIR, SHADOWS } from './air-shader.ts';
import { amendShader } from './amend-shader.ts';
import type { Quality } from './quality.ts';

const TO_SUN = new Vector3(SUN.east, SUN.rise, -SUN.north).normalize();
const axis = new Vector3();
const SHADOW_DEPTH_M = 220;
/** Stands in for the sea level of a land with no sea. */
const NO_SEA_M = -20_000;

/** In linear light, as the brightness of a white surface that faces the source. */
const CLEAR = {
  sun: new Color(1.72, 1.41, 0.98),
  sky: new Color(0.28, 0.39, 0.62),
  bounce: new Color(0.36, 0.3, 0.24),
  hazePerM: 1 / 13_000,
};
const OVERCAST = {
  sun: new Color(0.2, 0.19, 0.18),
  sky: new Color(0.68, 0.72, 0.79),
  bounce: new Color(0.28, 0.26, 0.22),
  hazePerM: 1 / 7000,
};

/** Moves a shadow map's middle to a whole texel, so that shadows do not crawl. */
export function centreForSun(middle: Vector3, texelM: number, toSun = TO_SUN): void {
  axis.set(0, 1, 0);
  for (let turn = 0; turn < 2; turn++) {
    axis.cross(toSun).normalize();
    middle.addScaledVector(axis, -(middle.dot(axis) % texelM));
  }
}

/** The sun, the sky's light and the haze, alike for our own shaders and for three.js materials. */
export class Air {
  readonly sun = new DirectionalLight(0xffffff, Math.PI);
  readonly sky = new HemisphereLight(0xffffff, 0xffffff, Math.PI);
  readonly uniforms;
  private readonly defines: Record<string, string> = {};
  private readonly materials = new Set<ShaderMaterial>();
  private readonly dressed = new WeakSet<Material>();

  /** `haze` multiplies the haze's thickness. */
  constructor(
    seaLevel: number | null = null,
    private readonly haze = 1,
  ) {
    const { shadow } = this.sun;
    this.uniforms = {
      airNoise: { value: null as Texture | null },
      groundPicture: { value: null as Texture | null },
      airToSun: { value: TO_SUN.clone() },
      airSkyLow: { value: new Color(0.63, 0.77, 0.85) },
      airSkyGlow: { value: new Color(1, 0.92, 0.78) },
      airSkyHigh: { value: new Color(0.06, 0.28, 0.6) },
      airCloudShade: { value: new Color(0.52, 0.58, 0.72) },
      airCloudLight: { value: new Color(1.2, 1.09, 0.95) },
      airCloudEdge: { value: 0.6 },
      airSunlight: { value: this.sun.color },
      airSkylight: { value: this.sky.color },
      airBounce: { value: this.sky.groundColor },
      airSeconds: { value: 0 },
      airOvercast: { value: 0 },
      airHazePerM: { value: 0 },
      airSeaLevel: { value: seaLevel ?? NO_SEA_M },
      airSubmerged: { value: 0 },
      shadowDepths: {
        // three.js makes the map in the middle of a frame.
        get value() {
          return shadow.map?.depthTexture ?? null;
        },
      },
      shadowFromEye: { value: new Matrix4() },
      shadowTexel: { value: 0 },
      shadowReachM: { value: 0 },
      farShadowDepths: { value: null as Texture | null },
      farShadowFromEye: { value: new Matrix4() },
      farShadowTexel: { value: 0 },
      farShadowReachM: { value: 0 },
      mirrorPicture: { value: null as Texture | null },
      mirrorToClip: { value: new Matrix4() },
      mirrorShare: { value: 0 },
    };
    this.setOvercast(0);
  }

  setOvercast(share: number): void {
    this.sun.color.lerpColors(CLEAR.sun, OVERCAST.sun, share);
    this.sky.color.lerpColors(CLEAR.sky, OVERCAST.sky, share);
    this.sky.groundColor.lerpColors(CLEAR.bounce, OVERCAST.bounce, share);
    this.uniforms.airOvercast.value = share;
    this.uniforms.airHazePerM.value = this.haze * lerp(CLEAR.hazePerM, OVERCAST.hazePerM, share);
  }

  setQuality({ shadowTexels, plantModelsM: reach, rich, plain, isAloft }: Quality): void {
    const { shadow } = this.sun;
    this.sun.castShadow = shadowTexels > 0;
    if (shadowTexels > 0) {
      shadow.mapSize.setScalar(shadowTexels);
      shadow.normalBias = (2.6 * reach) / shadowTexels;
      Object.assign(shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach });
      shadow.camera.far = 2 * SHADOW_DEPTH_M;
      shadow.camera.updateProjectionMatrix();
      this.uniforms.shadowTexel.value = 1 / shadowTexels;
      this.uniforms.shadowReachM.value = reach;
    }
    for (const [name, on] of Object.entries({
      SHADOWS: shadowTexels > 0,
      RICH: rich,
      PLAIN: plain,
      ALOFT: isAloft,
    })) {
      if (on) this.defines[name] = '';
      else delete this.defines[name];
    }
    for (const material of this.materials) material.needsUpdate = true;
  }

  /** Centres the shadow map on the eye. */
  follow(eye: Vector3): void {
    const { target, position, shadow, castShadow } = this.sun;
    target.position.copy(eye);
    const texelM = 2 * this.uniforms.shadowReachM.value * this.uniforms.shadowTexel.value;
    const toSun = this.uniforms.airToSun.value;
    if (castShadow) centreForSun(target.position, texelM, toSun);
    position.copy(target.position).addScaledVector(toSun, SHADOW_DEPTH_M);
    target.updateMatrixWorld();
    this.sun.updateMatrixWorld();
    shadow.updateMatrices(this.sun);
    this.uniforms.shadowFromEye.value.makeTranslation(eye).premultiply(shadow.matrix);
  }

  /** A material whose shaders may use `AIR` and `SHADOWS`, and test whether `RICH` or `PLAIN` is defined. */
  material(parameters: ShaderMaterialParameters): ShaderMaterial {
    const uniforms = { ...this.uniforms, ...parameters.uniforms };
    const material = new ShaderMaterial({ ...parameters, uniforms, defines: this.defines });
    this.materials.add(material);
    material.addEventListener('dispose', () => this.materials.delete(material));
    return material;
  }

  /** Puts one of three.js's lit materials into the haze and under the clouds. Returns whether it was one, and new here. */
  dress(material: Material): boolean {
    if (this.dressed.has(material) || !('emissive' in material)) return false;
    this.dressed.add(material);
    amendShader(material, 'in air', (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.fragmentShader = shader.fragmentShader
        .replace(
          '#include <common>',
          `#include <common>\n#ifdef USE_SHADOWMAP\n#define SHADOWS\n#endif\n${AIR}${SHADOWS}`,
        )
        .replace(
          '#include <aomap_fragment>',
          `vec3 airFromEye = offsetFromEye(vec4(-vViewPosition, 1.));
          reflectedLight.directDiffuse *= underClouds(cameraPosition + airFromEye);
          vec3 airNormal = normal * mat3(viewMatrix);
          reflectedLight.indirectDiffuse += diffuseColor.rgb * thrownBack(airNormal);
          #ifdef SHADOWS
            reflectedLight.directDiffuse *= mix(1., farShadow(airFromEye, airNormal, 1.), pastNearShadows(airFromEye));
          #endif
          #include <aomap_fragment>`,
        )
        .replace(
          '#include <tonemapping_fragment>',
          `gl_FragColor.rgb = throughAir(gl_FragColor.rgb, airFromEye);
          #include <tonemapping_fragment>`,
        );
    });
    return true;
  }

  dispose(): void {
    for (const material of this.materials) material.dispose();
    this.uniforms.airNoise.value?.dispose();
    this.uniforms.groundPicture.value?.dispose();
    this.sun.dispose();
  }
}
