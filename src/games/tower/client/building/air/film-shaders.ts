/** The passes that cover the whole picture. */
import { LIGHT_GLSL, SITE_GLSL } from '../light/light-shader.ts';
import { BEAMS, SKY_MARGIN } from '../light/lights.ts';
import { DEPTH_GLSL } from './dust.ts';

export const WHOLE_VERTEX = /* glsl */ `
  varying vec2 vAt;
  void main() {
    vAt = 0.5 + 0.5 * position.xy;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

/** Light that the air scatters (the cone under a lamp, the torch's beam, shafts from windows) and that floors mirror. */
export const HAZE_FRAGMENT = /* glsl */ `
  ${LIGHT_GLSL}
  ${DEPTH_GLSL}
  uniform vec2 lensSpread;
  uniform float dustiness, seconds;
  uniform sampler2D wearNoise, picture;
  varying vec2 vAt;

  // What a wet floor mirrors, found by following the bounced ray across the picture.
  vec3 mirrored(vec3 eye, vec3 ray, float away, float offset) {
    float wet = 1.0 - textureLod(picture, vAt, 0.0).a;
    if (wet < 0.02 || ray.z >= 0.0) return vec3(0.0);
    vec3 at = eye + ray * away;
    vec2 ripple = textureLod(wearNoise, 0.5 * at.xy + 0.015 * seconds, 1.0).rg - 0.5;
    vec3 start = (viewMatrix * vec4(fromSite(at), 1.0)).xyz;
    vec3 way = mat3(viewMatrix) * fromSite(vec3(ray.xy + 0.02 * ripple, -ray.z + 0.04 * ripple.x));
    float clear = 0.0, along = 0.1 + 0.05 * offset, blocked = -1.0;
    vec2 seen;
    for (int i = 0; i < 3 * HAZE_STEPS; i++) {
      vec3 point = start + way * along;
      seen = 0.5 + 0.5 * point.xy / (lensSpread * max(-point.z, 0.01));
      if (-point.z > sceneDepth(seen) || abs(seen.y - 0.5) > 0.5) blocked = along;
      else clear = along;
      along = blocked < 0.0 ? along * (1.0 + 4.0 / float(HAZE_STEPS)) : 0.5 * (clear + blocked);
    }
    float strength = wet * (0.3 + 0.7 * pow(1.0 + ray.z, 3.0)) * (1.0 - smoothstep(0.8, 1.0, seen.y));
    return strength * min(textureLod(picture, seen, 0.0).rgb, 3.0);
  }

  void main() {
    vec3 eye = toSite(cameraPosition);
    vec3 ray = toSite((vec4((2.0 * vAt - 1.0) * lensSpread, -1.0, 0.0) * viewMatrix).xyz);
    float far = min(sceneDepth(vAt) * length(ray), 30.0);
    ray = normalize(ray);
    float offset = dither(gl_FragCoord.xy);
    vec3 sum = vec3(0.0), toLight;
    for (int i = 0; i < roomCounts.x; i++) {
      vec4 place = roomLights[4 * i];
      float beam = roomLights[4 * i + 1].w;
      vec3 toPlace = place.xyz - eye;
      vec3 own = vec3(0.0);
      if (beam >= ${BEAMS.window}.0) {
        // Even steps, through the cylinder that holds the shafts.
        vec4 aim = roomLights[4 * i + 2];
        float radius = aim.w * length(toPlace);
        vec3 across = cross(ray, aim.xyz), apart = cross(toPlace, aim.xyz);
        float squared = max(dot(across, across), 1e-4), middle = dot(across, apart) / squared;
        float reach = sqrt(max(0.0, middle * middle - (dot(apart, apart) - radius * radius) / squared));
        float start = max(0.0, middle - reach), end = min(min(far, 14.0), middle + reach);
        if (beam == ${BEAMS.window}.0) {
          // The air outside the glass is clear.
          vec2 inward = sign(aim.xy) * step(abs(aim.yx), abs(aim.xy));
          float toGlass = dot(toPlace.xy + aim.xy * roomLights[4 * i + 3].w / (1.0 - aim.w / ${SKY_MARGIN}), inward) / dot(ray.xy, inward);
          if (dot(ray.xy, inward) < 0.0) end = min(end, toGlass);
        }
        float stride = (end - start) / float(2 * HAZE_STEPS);
        if (stride <= 0.0) continue;
        for (int k = 0; k < 2 * HAZE_STEPS; k++)
          own += roomDirect(i, eye + ray * (start + stride * (float(k) + offset)), vec3(0.0), vec2(0.0), toLight);
        sum += own * stride * (beam == ${BEAMS.sky}.0 ? 0.8 : 3.0) * (1.0 - 0.5 * dot(ray, aim.xyz));
      } else {
        // Steps of equal angle as the lamp sees them, so that they crowd where it is bright.
        float nearest = dot(toPlace, ray);
        float miss = sqrt(max(dot(toPlace, toPlace) - nearest * nearest, 0.0) + (beam == ${BEAMS.torch}.0 ? 4.0 : 0.5));
        float start = atan(-nearest, miss), stride = (atan(far - nearest, miss) - start) / float(HAZE_STEPS);
        for (int k = 0; k < HAZE_STEPS; k++) {
          float along = miss * tan(start + stride * (float(k) + offset));
          own += roomDirect(i, eye + ray * (nearest + along), vec3(0.0), vec2(0.0), toLight) * (miss * miss + along * along);
        }
        sum += own * stride / miss * (beam == ${BEAMS.torch}.0 ? 0.9 : 1.0);
      }
    }
    gl_FragColor = vec4(dustiness * (0.0048 * sum + 0.004 * roomLevel * far) + mirrored(eye, ray, far, offset), 1.0);
  }
`;

/** Halves or doubles a picture, blurring it. */
export const BLUR_FRAGMENT = /* glsl */ `
  uniform sampler2D source;
  uniform vec2 texel;
  uniform float weight;
  varying vec2 vAt;
  void main() {
    vec2 other = vec2(texel.x, -texel.y);
    vec3 sum = texture(source, vAt + texel).rgb + texture(source, vAt - texel).rgb + texture(source, vAt + other).rgb + texture(source, vAt - other).rgb;
    gl_FragColor = vec4(0.25 * weight * sum, 0.0);
  }
`;

export const FINAL_FRAGMENT = /* glsl */ `
  ${SITE_GLSL}
  uniform sampler2D picture, haze, bloom;
  uniform vec2 texel, hazeTexel;
  uniform float exposure, seconds, pulse, blur, tunnel, red, fade;
  varying vec2 vAt;

  float toneOf(vec3 colour) { return sqrt(colour.g / (0.3 + colour.g)); }

  vec3 pictureAt(vec2 at) {
    #ifdef SMOOTHS_EDGES
      // With no multisampling, an edge is found from four taps and blurred along its length.
      vec2 other = vec2(texel.x, -texel.y);
      float a = toneOf(texture(picture, at + 0.5 * texel).rgb), b = toneOf(texture(picture, at - 0.5 * texel).rgb);
      float c = toneOf(texture(picture, at + 0.5 * other).rgb), d = toneOf(texture(picture, at - 0.5 * other).rgb);
      vec2 along = vec2(a + d - b - c, b + d - a - c);
      along *= 0.7 * texel * smoothstep(0.03, 0.16, length(along)) / (length(along) + 1e-4);
      return 0.5 * (texture(picture, at + along).rgb + texture(picture, at - along).rgb);
    #else
      return texture(picture, at).rgb;
    #endif
  }

  void main() {
    vec2 outward = vAt - 0.5;
    float rim = 2.0 * dot(outward, outward);
    vec2 at = 0.5 + outward * (1.0 - pulse * (0.012 + 0.05 * rim));
    vec3 colour = pictureAt(at);
    if (pulse + blur > 0.01) {
      vec2 smear = outward * (0.012 * pulse + 0.03 * blur);
      vec3 inner = texture(picture, at - smear).rgb, outer = texture(picture, at + smear).rgb;
      colour = mix(colour, vec3(inner.r, 0.5 * (inner.g + outer.g), outer.b), 0.6);
    }
    colour = mix(colour, texture(bloom, at).rgb, 0.07 + 0.75 * blur * min(1.0, 0.15 + 1.6 * rim));
    colour += 0.5 * (texture(haze, at + hazeTexel).rgb + texture(haze, at - hazeTexel).rgb);
    colour *= exposure * (1.0 - 0.42 * rim) * (1.0 - tunnel * smoothstep(0.02, 0.75, rim));
    // Bright light bleaches, and the shoulder is long, so that a torch on a near wall keeps its detail.
    float grey = dot(colour, vec3(0.3, 0.6, 0.1));
    colour = mix(colour, vec3(grey), 0.4 * tunnel + 0.5 * smoothstep(1.0, 9.0, grey));
    colour = mix(colour, vec3(1.5 * grey + 0.06 * rim, 0.12 * grey, 0.1 * grey), red * min(1.0, 0.3 + rim));
    colour = colour * (colour + 0.02) / (colour * (0.97 * colour + 0.56) + 0.03);
    colour = pow(colour, vec3(0.4545)) + vec3(0.004, 0.014, 0.017) * (1.0 - colour);
    colour += (hashOf(gl_FragCoord.xy + 317.0 * fract(seconds * 7.3)) - 0.5) * 0.022;
    gl_FragColor = vec4(colour * (1.0 - fade), 1.0);
  }
`;
