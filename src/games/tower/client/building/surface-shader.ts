/**
 * The one shader of all walls, props and decals. `FAR` leaves out relief and fine wear, `DECAL` lays a mark over
 * the surface, and `PARALLAX_STEPS` is how finely that mark's depth is followed. With `KEY_LIGHTS`, all but two
 * lights are worked out at vertices.
 */
import { KEY_BEAM, KEY_LAMP, LIGHT_GLSL } from './light/light-shader.ts';
import { DEPTH_STEPS, MARK_SORTS } from './mesh/decals.ts';
import { MOST_LAMPS } from '../../rules/schema/building.ts';

const COMMON = /* glsl */ `
  ${LIGHT_GLSL}
  // Its floor and ceiling, wear and wetness; its stain and grime; what is under its paint, and that texture's layer and scale.
  uniform vec4 roomSurface[4];
  varying vec3 vAt;
  varying vec3 vNormal;
  varying vec4 vTangent;
  varying vec4 vWeave;
  varying vec4 vWorn;
  varying vec4 vIndirect;
  flat varying vec4 vPaint;
  flat varying vec4 vAccent;
  flat varying vec4 vGlow;
  #ifdef DECAL
    flat varying vec4 vMark;
  #endif
`;

export const SURFACE_VERTEX = /* glsl */ `
  ${COMMON}
  attribute vec4 weave, along, paint, accent, traits, mark;
  uniform vec4 roomLamps[${MOST_LAMPS}];

  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    vAt = toSite(world.xyz);
    vNormal = normalize(toSite(mat3(modelMatrix) * normal));
    vTangent = vec4(toSite(mat3(modelMatrix) * along.xyz), along.w);
    vWeave = weave;
    // Wear lies flat on whichever plane the surface is nearest to, and moves with a door.
    vec3 facing = abs(normal);
    vWorn.xy = facing.z > 0.7 ? position.xy + 3.1 * floor(position.z / 2.3) : vec2(position.x + position.y, position.z);
    vWorn.zw = vec2(vAt.z - roomSurface[0].x, roomSurface[0].y - vAt.z);
    vIndirect = vec4(roomIndirect(vAt, vNormal), traits.x);
    vIndirect.rgb *= traits.x;
    #ifdef KEY_LIGHTS
      vec3 toLight;
      for (int i = 0; i < roomCounts.x; i++) {
        if (i == roomCounts.z || i == roomCounts.w) continue;
        vec3 light = roomDirect(i, vAt + 0.02 * vNormal, vNormal, vec2(0.0), toLight);
        vIndirect.rgb += light * max(dot(vNormal, toLight), 0.0) * (0.55 + 0.45 * traits.x);
      }
    #endif
    vPaint = vec4(pow(paint.rgb, vec3(2.2)), paint.a);
    vAccent = vec4(pow(accent.rgb, vec3(2.2)), floor(accent.a * 255.0 + 0.5));
    int lamp = int(traits.z * 255.0 + 0.5);
    vGlow = vec4(14.0 * traits.y * traits.y * (lamp > 0 ? 1.6 * roomLamps[lamp - 1].rgb : vec3(1.0)), traits.w);
    #ifdef DECAL
      vMark = floor(mark * 255.0 + 0.5);
    #endif
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const WEAR = /* glsl */ `
  struct Surface { vec3 albedo; vec2 slope; float gloss; };

  Surface wornSurface() {
    float wear = roomSurface[0].z;
    vec3 stain = roomSurface[1].rgb;
    float grime = roomSurface[1].a;
    vec4 texel = texture(textures, vec3(vWeave.xy, vAccent.a));
    vec4 broad = texture(wearNoise, vWorn.xy * 0.105);
    Surface it = Surface(mix(vPaint.rgb, vAccent.rgb, texel.a) * 2.0 * texel.r, 2.0 * texel.gb - 1.004, vPaint.a * (1.0 - 0.35 * texel.a));
    #ifdef FAR
      vec4 fine = vec4(0.5);
      it.slope = vec2(0.0);
    #else
      vec4 fine = texture(wearNoise, vWorn.xy * 0.57);
    #endif
    float upright = 1.0 - abs(vNormal.z);
    float low = upright * (1.0 - smoothstep(0.0, 0.9, vWorn.z));
    float high = upright * (1.0 - smoothstep(0.0, 1.7, vWorn.w));

    // Paint goes first and leaves plaster, and then the plaster goes.
    float gone = 0.72 * broad.r + 0.22 * fine.g + 0.06 * fine.a + 0.05 * (low + high * high) - 0.9 + 0.39 * sqrt(wear) * vGlow.a;
    if (gone > -0.03 && vGlow.a > 0.0) {
      float edge = 0.002 + 0.00035 * distance(vAt, toSite(cameraPosition));
      float bare = smoothstep(0.0, edge, gone);
      float deep = smoothstep(0.0, edge, gone - (vNormal.z > 0.7 ? 0.0 : 0.03 + 0.06 * broad.g));
      vec4 under = textureLod(textures, vec3(vWorn.xy * roomSurface[3].a, roomSurface[2].a), 0.5);
      vec3 plaster = vec3(0.42, 0.39, 0.3) * (0.55 + 0.9 * fine.r);
      vec3 wall = vNormal.z > 0.7 || vNormal.z < -0.7
        ? vec3(0.16, 0.16, 0.14) * (0.5 + fine.r)
        : mix(roomSurface[2].rgb, roomSurface[3].rgb, under.a) * 1.7 * under.r;
      float lip = smoothstep(-0.012, 0.0, gone) * (1.0 - bare);
      float shadow = bare * (1.0 - smoothstep(edge, 0.011, gone));
      it.albedo = mix(it.albedo * (1.0 + 0.3 * lip), mix(plaster, wall, deep), bare) * (1.0 - 0.55 * shadow);
      it.slope = mix(it.slope + (fine.rg - 0.5) * 2.5 * lip, (2.0 * under.gb - 1.0) * deep * upright + 0.5 * (fine.rg - 0.5), bare);
      it.gloss *= 1.0 - 0.9 * bare;
    }

    // Damp rises to a tide line and runs down from the ceiling, and dirt gathers in corners.
    float tide = vWorn.z - wear * (2.4 * broad.g - 0.75) - 0.25 * fine.r;
    float damp = upright * (1.0 - smoothstep(-0.02, 0.03, tide)) * (0.45 + 0.4 * smoothstep(-0.15, 0.0, tide));
    float runs = upright * smoothstep(0.5, 0.85, 0.45 * broad.b + 0.3 * fine.b + 0.25 * broad.g + 0.24 * high);
    float dirt = smoothstep(0.36, 0.8, 0.6 * broad.g + 0.4 * fine.r + 0.45 * (1.0 - vIndirect.a));
    float soiled = min(1.0, (0.8 * damp + runs + 0.7 * dirt) * (0.35 + 1.3 * grime));
    it.albedo *= mix(vec3(1.0), 0.14 + 2.2 * stain, soiled * min(1.0, 0.15 + 1.2 * wear));
    it.gloss *= 1.0 - 0.5 * dirt;

    float puddle = smoothstep(0.0, 0.05, 0.8 * broad.g + 0.2 * fine.g - 0.78 + 0.42 * roomSurface[0].w) * step(0.9, vNormal.z) * step(vWorn.z, 0.02);
    it.albedo *= 1.0 - 0.45 * puddle;
    it.slope *= 1.0 - 0.88 * puddle;
    it.gloss = mix(max(it.gloss, 0.4 * wear * max(damp, runs)), 0.92, puddle);
    return it;
  }
`;

const MARK = /* glsl */ `
  uniform highp sampler2DArray decals, lettering;

  // Lays the mark on the surface, and returns how much of it there is.
  float markOn(inout Surface it, vec3 toEye) {
    vec2 at = vWeave.zw;
    if (vMark.w >= ${MARK_SORTS.scrawl}.0) {
      float ink = texture(lettering, vec3(at, vMark.x)).r;
      if (vMark.w == ${MARK_SORTS.plate}.0) {
        it = Surface(mix(vec3(0.6, 0.56, 0.42), vec3(0.012), ink), vec2(0.0), 0.5);
        return 1.0;
      }
      bool isPale = dot(vPaint.rgb, vec3(0.33)) < 0.17;
      it.albedo = vMark.w == ${MARK_SORTS.scrawl}.0 ? (isPale ? vec3(0.62, 0.58, 0.48) : vec3(0.075, 0.004, 0.004)) : isPale ? vec3(0.66, 0.6, 0.36) : vec3(0.02);
      it.gloss = 0.0;
      return min(1.0, 1.3 * ink);
    }
    vec2 flip = vec2(vMark.w == ${MARK_SORTS.flipped}.0 ? -1.0 : 1.0, 1.0);
    at = 0.5 + flip * (at - 0.5);
    vec2 acrossX = dFdx(at), acrossY = dFdy(at);
    float layer = 2.0 * vMark.x;
    if (vMark.y > 0.0) {
      // The line of sight is followed down until it is below the relief.
      vec2 drift = -flip * toEye.xy / max(toEye.z, 0.12) * vMark.y / ${DEPTH_STEPS}.0;
      float depth = 0.0, above = 0.0;
      for (int i = 0; i <= PARALLAX_STEPS; i++) {
        float clear = textureLod(decals, vec3(at + drift * depth, layer + 1.0), 0.0).b - depth;
        if (clear <= 0.0) {
          depth -= i == 0 ? 0.0 : clear / (clear - above) / float(PARALLAX_STEPS);
          break;
        }
        above = clear;
        depth += 1.0 / float(PARALLAX_STEPS);
      }
      at += drift * depth;
    }
    vec4 colour = textureGrad(decals, vec3(at, layer), acrossX, acrossY);
    vec4 relief = textureGrad(decals, vec3(at, layer + 1.0), acrossX, acrossY);
    float cover = max(colour.a, relief.a);
    if (cover < 0.01) discard;
    it.albedo = mix(it.albedo, pow(colour.rgb, vec3(2.2)), colour.a / cover);
    it.slope = mix(it.slope, flip * (2.0 * relief.rg - 1.004) * 1.5, relief.a / cover);
    it.gloss = mix(it.gloss, vMark.z / 255.0, colour.a > 0.0 && vMark.z > 200.0 ? relief.a : colour.a / cover);
    return cover;
  }
`;

const addLight = (light: string) => /* glsl */ `
  light = ${light};
  light *= max(dot(normal, toLight), 0.0) * clamp(12.0 * dot(level, toLight), 0.0, 1.0);
  diffuse += light;
  shine += light * pow(max(dot(normal, normalize(toLight + toEye)), 0.0), sharpness);
`;

export const SURFACE_FRAGMENT = /* glsl */ `
  ${COMMON}
  uniform highp sampler2DArray textures;
  uniform sampler2D wearNoise;
  ${WEAR}
  #ifdef DECAL
    ${MARK}
  #endif

  void main() {
    vec3 level = normalize(vNormal);
    mat3 frame = mat3(vTangent.xyz, cross(level, vTangent.xyz) * vTangent.w, level);
    vec3 toEye = normalize(toSite(cameraPosition) - vAt);
    Surface it = wornSurface();
    // A solid surface has no use for its cover, so that says how little it mirrors.
    float cover = 1.0 - step(0.9, level.z) * step(vWorn.z, 0.02) * it.gloss * it.gloss * it.gloss;
    #ifdef DECAL
      cover = markOn(it, toEye * frame);
    #endif
    vec3 normal = normalize(frame * vec3(it.slope, 1.0));
    float open = vIndirect.a;
    float sharpness = exp2(2.0 + 7.0 * it.gloss);
    float sheen = it.gloss * (0.045 + 0.5 * pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0));
    vec3 diffuse = vec3(0.0), shine = vec3(0.0), toLight, light;
    #ifdef KEY_LIGHTS
      ${addLight(`lightOfSort(ONLY_BEAM, ${KEY_BEAM}, vAt, level, vec2(0.0), toLight)`)}
      ${addLight(`lightOfSort(ONLY_PLAIN_LAMP, ${KEY_LAMP}, vAt, level, vec2(0.0), toLight)`)}
    #else
      float turn = 6.283 * dither(gl_FragCoord.xy);
      vec2 jitter = 2.0 * vec2(cos(turn), sin(turn));
      for (int i = 0; i < roomCounts.x; i++) {
        ${addLight('roomDirect(i, vAt, level, jitter, toLight)')}
      }
    #endif
    vec3 indirect = vIndirect.rgb;
    diffuse = diffuse * (0.55 + 0.45 * open) + indirect * (1.0 + 0.5 * it.slope.y);
    vec3 colour = it.albedo * diffuse + sheen * (shine * (0.14 * sharpness + 0.5) + indirect);
    gl_FragColor = vec4(min(colour + vGlow.rgb * mix(vPaint.rgb, it.albedo, 0.5), 40.0), cover);
  }
`;
