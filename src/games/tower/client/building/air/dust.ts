/** What hangs or falls in the air round the eye. Each speck wraps round a box that goes with the eye. */
import { BufferGeometry, Float32BufferAttribute } from 'three';
import { Random } from '../../../../../kit/sim/random.ts';
import { LIGHT_GLSL } from '../light/light-shader.ts';

export const DEPTH_GLSL = /* glsl */ `
  uniform highp sampler2D depths;
  uniform vec2 depthRange;
  // Metres along the line of view to whatever was drawn there.
  float sceneDepth(vec2 at) {
    return depthRange.x * depthRange.y / (depthRange.y - textureLod(depths, at, 0.0).r * (depthRange.y - depthRange.x));
  }
`;

/** `MOTES` are crisp specks, `PUFFS` are wide and soft where they meet geometry, and `RAIN` is streaks. */
export const DUST_VERTEX = /* glsl */ `
  ${LIGHT_GLSL}
  attribute vec3 corner;
  uniform float seconds, dustiness, pixelSize;
  // The corners of the space that it may be in.
  uniform vec3 dustLow, dustHigh;
  varying vec4 vCorner;
  varying vec3 vLight;
  varying vec4 vClip;

  void main() {
    float own = corner.z;
    #ifdef RAIN
      float box = 14.0;
      vec3 drift = seconds * vec3(1.4, 0.5, -8.0 - 2.0 * own);
    #else
      #ifdef MOTES
        float box = 5.0;
      #else
        float box = 9.0;
      #endif
      vec3 drift = seconds * vec3(0.03, 0.017, -0.02) * (0.4 + own) + 0.12 * sin(seconds * 0.35 * position.yzx + 40.0 * own);
    #endif
    vec3 eye = toSite(cameraPosition);
    vec3 offset = (fract(position + (drift - eye) / box) - 0.5) * box;
    #ifdef PUFFS
      offset.z *= 0.3;
    #endif
    vec3 at = eye + offset;
    vec3 inside = min(at - dustLow, dustHigh - at);
    float fade = (1.0 - smoothstep(0.3 * box, 0.5 * box, length(offset))) * smoothstep(-0.05, 0.1, min(inside.x, min(inside.y, inside.z)));
    vec4 view = viewMatrix * vec4(fromSite(at), 1.0);
    if (fade == 0.0 || view.z > 0.0) {
      gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
      return;
    }
    float least = -view.z * pixelSize;
    #if defined(RAIN)
      view.xyz += mat3(viewMatrix) * fromSite(vec3(0.035, 0.012, -0.2)) * corner.y;
      view.x += corner.x * max(0.003, least);
      fade *= 0.5 * min(1.0, 0.003 / least);
    #elif defined(MOTES)
      float size = 0.0012 + 0.0022 * own * own;
      view.xy += corner.xy * max(size, 1.3 * least);
      fade *= 1.1 * dustiness * min(1.0, size / least) * smoothstep(0.25, 0.6, -view.z);
    #else
      view.xy += corner.xy * (0.6 + 0.5 * own);
      fade *= 0.009 * dustiness * smoothstep(0.5, 1.8, -view.z);
      at = toSite(cameraPosition + (view * viewMatrix).xyz * 0.5 + fromSite(offset) * 0.5);
    #endif
    vLight = fade * min(lightInAir(at), 2.5);
    vCorner = vec4(corner, -view.z);
    gl_Position = vClip = projectionMatrix * view;
  }
`;

export const DUST_FRAGMENT = /* glsl */ `
  varying vec4 vCorner;
  varying vec3 vLight;
  varying vec4 vClip;
  #ifdef PUFFS
    ${DEPTH_GLSL}
    uniform sampler2D wearNoise;
    uniform float seconds;
  #endif

  void main() {
    float cover = max(0.0, 1.0 - dot(vCorner.xy, vCorner.xy));
    #ifdef PUFFS
      cover *= cover * smoothstep(0.35, 0.8, texture(wearNoise, 0.13 * vCorner.xy + 7.0 * vCorner.z + 0.004 * seconds).r);
      cover *= 3.0 * smoothstep(0.0, 0.8, sceneDepth(0.5 + 0.5 * vClip.xy / vClip.w) - vCorner.w);
    #endif
    gl_FragColor = vec4(vLight * cover, 0.0);
  }
`;

export function dustGeometry(count: number): BufferGeometry {
  const random = new Random(count);
  const [places, corners, triangles]: number[][] = [[], [], []];
  for (let i = 0; i < count; i++) {
    const [x, y, z, own] = [random.next(), random.next(), random.next(), random.next()];
    for (let corner = 0; corner < 4; corner++) {
      places.push(x, y, z);
      corners.push(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, own);
    }
    triangles.push(...[0, 1, 2, 2, 1, 3].map((corner) => 4 * i + corner));
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('corner', new Float32BufferAttribute(corners, 3))
    .setIndex(triangles);
}
