/** Light as every shader of the building sees it. Places are the site's: x east, y north and z up. */
import type { IUniform } from 'three';
import { BEAMS } from './lights.ts';

export const MOST_LIGHTS = 8;
export const MOST_GLOWS = 10;
/** Where the foremost beam and the foremost plain lamp are kept again, for a shader that has time for only those. */
export const [KEY_BEAM, KEY_LAMP] = [MOST_LIGHTS, MOST_LIGHTS + 1];
/** A face of a shadow's cube is a little wider than a right angle, so that its edge can be filtered. */
export const FACE_SPREAD = 1.06;

/** What one sector is lit by, packed for the shaders. */
export class RoomLight {
  /** Four vectors each: place and reach; colour and beam; direction and spread; shadow tile, shade and near. */
  readonly lights = new Float32Array(16 * (KEY_LAMP + 1));
  /** Three vectors each: place and softness, colour, facing. */
  readonly glows = new Float32Array(12 * MOST_GLOWS);
  readonly level = new Float32Array(3);
  /** How many lights and glows there are, and which of the lights are the key beam and the key lamp. */
  readonly counts = new Int32Array(4);
}

export type LightUniforms = Record<'roomLights' | 'roomGlows' | 'roomLevel' | 'roomCounts', IUniform>;

export function lightUniforms(): LightUniforms {
  const uniforms = {
    roomLights: { value: 0 },
    roomGlows: { value: 0 },
    roomLevel: { value: 0 },
    roomCounts: { value: 0 },
  };
  useLight(uniforms, new RoomLight());
  return uniforms;
}

export function useLight(uniforms: LightUniforms, { lights, glows, level, counts }: RoomLight): void {
  uniforms.roomLights.value = lights;
  uniforms.roomGlows.value = glows;
  uniforms.roomLevel.value = level;
  uniforms.roomCounts.value = counts;
}

export const SITE_GLSL = /* glsl */ `
  vec3 toSite(vec3 p) { return vec3(p.x, -p.z, p.y); }
  vec3 fromSite(vec3 p) { return vec3(p.x, p.z, -p.y); }
  float dither(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }
  float hashOf(vec2 p) {
    vec3 q = fract(p.xyx * 0.1031);
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
  }
`;

export const LIGHT_GLSL = /* glsl */ `
  ${SITE_GLSL}
  uniform vec4 roomLights[${4 * (KEY_LAMP + 1)}];
  uniform vec4 roomGlows[${3 * MOST_GLOWS}];
  uniform vec3 roomLevel;
  uniform highp ivec4 roomCounts;
  uniform highp sampler2DShadow roomShadows;
  // A tile's size in the atlas, and a texel's size in a tile.
  uniform vec3 shadowTile;

  vec3 roomIndirect(vec3 at, vec3 normal) {
    vec3 sum = roomLevel * (1.0 + 0.2 * normal.z + 0.12 * normal.x);
    for (int i = 0; i < roomCounts.y; i++) {
      vec4 place = roomGlows[3 * i];
      vec3 facing = roomGlows[3 * i + 2].xyz;
      vec3 toGlow = place.xyz - at;
      float squared = dot(toGlow, toGlow) + place.w;
      toGlow *= inversesqrt(squared);
      float sent = 1.0 + dot(facing, facing) * -0.7 - dot(toGlow, facing);
      sum += roomGlows[3 * i + 1].rgb * (max(sent, 0.0) * (0.55 + 0.45 * dot(toGlow, normal)) / squared);
    }
    return sum;
  }

  const int ANY_LIGHT = 0, ONLY_BEAM = 1, ONLY_PLAIN_LAMP = 2;

  // What light i brings to a place. The shadow is looked up a little way along the normal, blurred by the jitter.
  vec3 lightOfSort(const int sort, int i, vec3 at, vec3 normal, vec2 jitter, out vec3 toLight) {
    vec4 place = roomLights[4 * i];
    toLight = place.xyz - at;
    float squared = dot(toLight, toLight);
    if (squared > place.w * place.w) return vec3(0.0);
    float away = sqrt(squared);
    toLight /= away;
    vec4 colour = roomLights[4 * i + 1];
    vec4 aim = roomLights[4 * i + 2];
    vec4 tile = roomLights[4 * i + 3];
    bool isBeam = sort == ANY_LIGHT ? aim.w > 0.0 : sort == ONLY_BEAM;
    float fade = 1.0 - squared / (place.w * place.w);
    float strength = fade * fade / (squared + 0.6);
    vec3 ray = at - place.xyz + normal * (0.008 + away * shadowTile.z * (isBeam ? 2.5 * aim.w : 5.0));
    vec2 inTile;
    float depth;
    if (isBeam) {
      vec3 right = normalize(cross(aim.xyz, vec3(0.0, 0.0, 1.0)));
      depth = dot(ray, aim.xyz);
      vec2 across = vec2(dot(ray, right), dot(ray, cross(right, aim.xyz))) / (depth * aim.w);
      float rim = length(across);
      if (depth < tile.w || rim > 1.0) return vec3(0.0);
      if (colour.w < ${BEAMS.window}.0) {
        float lens = 0.8 * (1.0 - smoothstep(0.1, 0.5, rim)) + 0.34 * (1.0 - smoothstep(0.62, 1.0, rim));
        strength = fade * (lens + 0.05 * sin(30.0 * rim) * rim * (1.0 - rim)) / (0.62 * squared + 3.2);
      } else strength = 1.0;
      inTile = across + 1.0;
    } else {
      if (colour.w < ${BEAMS.round}.0) strength *= 0.1 + 0.9 * smoothstep(-0.25, 0.55, toLight.z);
      else if (sort == ANY_LIGHT && colour.w > ${BEAMS.rotating}.0) {
        vec2 turned = vec2(dot(toLight.xy, aim.xy), toLight.x * aim.y - toLight.y * aim.x);
        vec2 facet = fract(vec2(atan(turned.y, turned.x) * 3.183, toLight.z * 4.0 + turned.x)) - 0.5;
        strength = 0.45 * strength + 0.7 * fade * (1.0 - smoothstep(0.1, 0.18, length(facet)));
      } else if (sort == ANY_LIGHT && colour.w > ${BEAMS.round}.0)
        strength *= 0.12 + 3.0 * smoothstep(0.8, 0.97, abs(dot(normalize(toLight.xy + 1e-5), aim.xy)));
      vec3 size = abs(ray);
      depth = max(size.x, max(size.y, size.z));
      vec4 face = size.x == depth ? vec4(-sign(ray.x) * ray.y, ray.z, 0.0, step(ray.x, 0.0))
        : size.y == depth ? vec4(sign(ray.y) * ray.x, ray.z, 1.0, step(ray.y, 0.0))
        : vec4(-sign(ray.z) * ray.x, ray.y, 2.0, step(ray.z, 0.0));
      inTile = face.zw + 0.5 + face.xy / (depth * ${2 * FACE_SPREAD});
    }
    if (tile.z == 0.0) return colour.rgb * strength;
    vec3 lookup = vec3(tile.xy + inTile * shadowTile.xy, place.w * (1.0 - tile.w / (depth - 0.006)) / (place.w - tile.w));
    vec2 blur = jitter * shadowTile.xy * shadowTile.z;
    #ifdef SOFT_SHADOWS
      vec2 other = 0.55 * vec2(blur.y, -blur.x);
      float lit = 0.25 * (
        textureLod(roomShadows, lookup + vec3(blur, 0.0), 0.0) + textureLod(roomShadows, lookup - vec3(blur, 0.0), 0.0) +
        textureLod(roomShadows, lookup + vec3(other, 0.0), 0.0) + textureLod(roomShadows, lookup - vec3(other, 0.0), 0.0));
    #else
      float lit = textureLod(roomShadows, lookup + vec3(0.3 * blur, 0.0), 0.0);
    #endif
    return colour.rgb * (strength * mix(1.0, lit, tile.z));
  }

  vec3 roomDirect(int i, vec3 at, vec3 normal, vec2 jitter, out vec3 toLight) {
    return lightOfSort(ANY_LIGHT, i, at, normal, jitter, toLight);
  }

  // For what hangs in the air, and has no side.
  vec3 lightInAir(vec3 at) {
    vec3 sum = roomIndirect(at, vec3(0.0));
    vec3 toLight;
    for (int i = 0; i < roomCounts.x; i++) sum += roomDirect(i, at, vec3(0.0), vec2(0.0), toLight);
    return sum;
  }
`;
