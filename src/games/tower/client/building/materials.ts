/** The building's few materials. Every sector shares them, and hands them its own light as it is drawn. */
import {
  CustomBlending,
  DataArrayTexture,
  DoubleSide,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
  Vector2,
  Vector3,
  ZeroFactor,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { filtered, repeatingTexture } from '../../../../stage/view/textures.ts';
import { PANE_FRAGMENT, PANE_VERTEX } from './air/pane-shader.ts';
import { SPRITE_FRAGMENT, SPRITE_VERTEX } from './air/sprite-shader.ts';
import type { Fineness } from './fineness.ts';
import { lightUniforms, RoomLight, useLight } from './light/light-shader.ts';
import { MOST_LAMPS } from '../../rules/schema/building.ts';
import { LETTERING_TEXELS, SPRITE_TEXELS, type Pictures } from './paint/pictures.ts';
import { SURFACE_FRAGMENT, SURFACE_VERTEX } from './surface-shader.ts';

/** For a colour that is already multiplied by its cover. With no cover, it is added. */
export const ADDED = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
} satisfies ShaderMaterialParameters;

/** All that the shaders know of one sector. */
export class RoomUniforms extends RoomLight {
  readonly surface = new Float32Array(16);
  /** Each lamp's glow, and how much it is sparking. */
  readonly lamps = new Float32Array(4 * MOST_LAMPS);
}

const texture = () => ({ value: null as Texture | null });

export class Materials {
  readonly shadowUniforms = { roomShadows: texture(), shadowTile: { value: new Vector3() } };
  readonly shared = {
    ...lightUniforms(),
    ...this.shadowUniforms,
    roomSurface: { value: new Float32Array(16) },
    roomLamps: { value: new Float32Array(4 * MOST_LAMPS) },
    textures: texture(),
    decals: texture(),
    lettering: texture(),
    sprites: texture(),
    wearNoise: texture(),
    depths: texture(),
    depthRange: { value: new Vector2() },
    seconds: { value: 0 },
    rain: { value: 0 },
    dustiness: { value: 0 },
  };
  private readonly made: ShaderMaterial[] = [];
  readonly near = this.make(SURFACE_VERTEX, SURFACE_FRAGMENT);
  readonly far = this.make(SURFACE_VERTEX, SURFACE_FRAGMENT);
  readonly decal = this.make(SURFACE_VERTEX, SURFACE_FRAGMENT, {
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  });
  readonly sprite = this.make(SPRITE_VERTEX, SPRITE_FRAGMENT, ADDED);
  readonly pane = this.make(PANE_VERTEX, PANE_FRAGMENT, ADDED);
  readonly caster = new MeshBasicMaterial({ colorWrite: false, side: DoubleSide });

  make(vertexShader: string, fragmentShader: string, more: ShaderMaterialParameters = {}): ShaderMaterial {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      ...more,
      uniforms: { ...this.shared, ...more.uniforms },
    });
    this.made.push(material);
    return material;
  }

  refine({ softShadows, keyLights, parallaxSteps }: Fineness): void {
    this.near.defines = { SOFT_SHADOWS: softShadows, KEY_LIGHTS: keyLights };
    this.far.defines = { FAR: true, KEY_LIGHTS: keyLights };
    this.decal.defines = { ...this.near.defines, DECAL: true, PARALLAX_STEPS: parallaxSteps };
    for (const material of [this.near, this.far, this.decal]) material.needsUpdate = true;
  }

  use(room: RoomUniforms): void {
    useLight(this.shared, room);
    this.shared.roomSurface.value = room.surface;
    this.shared.roomLamps.value = room.lamps;
  }

  paint({ size, textures, decals, sprites, wear }: Pictures, anisotropy: number): void {
    const layers = (bytes: Uint8Array, side: number) =>
      filtered(new DataArrayTexture(bytes, side, side, bytes.length / (4 * side * side)), anisotropy);
    this.shared.textures.value = Object.assign(layers(textures, size), {
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
    });
    this.shared.decals.value = layers(decals, size);
    this.shared.sprites.value = layers(sprites, SPRITE_TEXELS);
    this.shared.wearNoise.value = repeatingTexture(wear, Math.min(2, anisotropy));
  }

  letter(bytes: Uint8Array, anisotropy: number): void {
    const [width, height] = LETTERING_TEXELS;
    const layers = new DataArrayTexture(bytes, width, height, bytes.length / (width * height));
    this.shared.lettering.value?.dispose();
    this.shared.lettering.value = filtered(Object.assign(layers, { format: RedFormat }), anisotropy);
  }

  dispose(): void {
    const { textures, decals, lettering, sprites, wearNoise } = this.shared;
    for (const { value } of [textures, decals, lettering, sprites, wearNoise]) value?.dispose();
    for (const material of [...this.made, this.caster]) material.dispose();
  }
}
