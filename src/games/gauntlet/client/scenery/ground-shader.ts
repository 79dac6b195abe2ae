/** The ground, with its road, its pads and its liquid painted on it, so that none can float or fight for depth. */
import { AIR, SHADOWS, TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import { LAND_HEIGHT, LAND_MAPS, LAND_PAINT, LIQUIDS, MOST_PADS } from './land-shader.ts';

const is = (liquid: string) => `liquidKind == ${LIQUIDS.indexOf(liquid)}`;

export const GROUND_VERTEX = /* glsl */ `
  ${LAND_MAPS}
  ${LAND_HEIGHT}
  // Its west, its south and its size.
  attribute vec3 node;
  // The squares along a node's side, and the distances, in sizes, over which it turns into its parent.
  uniform vec3 fineness;
  varying vec3 vAt;
  varying float vDepth;

  void main() {
    float step = node.z / fineness.x;
    float away = distance(node.xy + position.xy * step, vec2(cameraPosition.x, -cameraPosition.z));
    vec2 place = node.xy + step * (position.xy - mod(position.xy, 2.) * smoothstep(fineness.y, fineness.z, away / node.z));
    vAt = vec3(place.x, 0., -place.y);
    float height = landHeight(vAt);
    vDepth = liquidZ - height;
    vAt.y = max(height, liquidZ);
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * (vAt - cameraPosition), 1.);
  }
`;

const LIQUID = /* glsl */ `
  uniform int liquidKind;
  uniform vec3 liquids[2];

  // What a level surface mirrors: the sky, or the land if a few steps along the ray run into it.
  vec3 mirrored(vec3 ray) {
    vec3 sky = skyColour(ray);
    #ifdef RICH
      float hidden = 0., reach = 5.;
      for (int i = 0; i < 14; i++, reach *= 1.38) {
        vec3 at = vAt + ray * reach;
        float under = liquidZ - textureLod(nearMeasures, nearPlace(at), 0.).z - at.y;
        hidden = max(hidden, smoothstep(0., .05 * reach, under) * exp(-1.5 * reach * airHazePerM));
      }
      return mix(sky, mix(rocks[1], growth.rgb, .6 * growth.a) * (airSkylight + .25 * airSunlight), hidden);
    #endif
    return sky * .8;
  }

  vec3 liquidAt(vec3 shore, float depth, vec3 towards, float sun, vec4 patches) {
    float deep = smoothstep(0., 3., depth);
    if (${is('lava')}) {
      vec4 plates = texture2D(airNoise, vAt.xz / 61. + .1 * patches.gb + airSeconds * .002);
      float heat = texture2D(airNoise, TURNED * vAt.xz / 37. - airSeconds * .004).r + patches.r - 1.;
      heat += .5 * (.52 - plates.a) + .1 * deep + .3 * falling(0., .35, depth);
      vec3 molten = mix(1.1 * liquids[1], 2.2 * liquids[0], smoothstep(.12, .42, heat));
      return mix(rocks[0] * .5 + .05 * liquids[1], molten, smoothstep(-.04, .16, heat));
    }
    float moving = ${is('water')} ? airSeconds : 0.;
    vec4 waves = texture2D(airNoise, vAt.xz / 23. + moving * vec2(.011, .007));
    vec2 slope = waves.gb + texture2D(airNoise, TURNED * vAt.xz / 9. - moving * .017).gb - 1.;
    vec3 normal = normalize(vec3(-slope.x, ${is('water')} ? 6. : 22., -slope.y));
    vec3 body = mix(liquids[0], liquids[1], deep), edge = shore;
    if (${is('ice')}) {
      float cracks = texture2D(airNoise, vAt.xz / 97.).a;
      body = mix(body * (.5 + cracks), soils[1], .6 * falling(.1, .25, cracks) + smoothstep(.57, .68, patches.r + .2 * waves.r - .1));
    } else edge = mix(.6 * shore, vec3(.9), falling(.0, .05, abs(depth - .12 + .5 * (waves.r - .5))) * .6);
    vec3 colour = mix(edge, body, smoothstep(.05, .6, depth)) * lightOn(vec3(0., 1., 0.), sun, 1.);
    vec3 ray = reflect(towards, normal);
    ray.y = abs(ray.y);
    float mirror = (.05 + .7 * pow(1. - abs(towards.y), 6.)) * smoothstep(0., .4, depth);
    return mix(colour, mirrored(ray), mirror) + airSunlight * sun * 2. * pow(max(dot(ray, airToSun), 0.), 260.);
  }
`;

const MARKINGS = /* glsl */ `
  uniform vec3 lineColour, padColour;
  uniform vec4 roadColour, pads[${MOST_PADS}];
  uniform float roadHalfM;

  // How much of a pixel lies within a reach of 0.
  float band(float value, float reach, float pixel) {
    return clamp((reach - abs(value)) / pixel + .5, 0., 1.) * min(1., 2. * reach / pixel);
  }

  // Returns the road's colour, and how much of it shows.
  vec4 roadAt(vec2 measures, float pixel, vec4 patches, vec4 fine) {
    float out_ = abs(measures.x);
    float drift = patches.r + .25 * (fine.r - .5) + .2 * (roadColour.a - .8) + .2 * smoothstep(.3, 1.1, out_ / roadHalfM);
    float shown = band(out_, roadHalfM + 1.2 * (fine.r - .5), pixel + .1) * (1. - .8 * smoothstep(.56, .72, drift));
    float ruts = falling(0., .55, abs(abs(out_ - .47 * roadHalfM) - .85));
    vec3 colour = roadColour.rgb * (.72 + .3 * fine.r + .35 * patches.a - .13 * ruts) * mix(.55, 1., smoothstep(.12, .3, fine.a));
    float lines = band(measures.x, .11, pixel) * smoothstep(.1, .2, measures.y) + band(out_ - roadHalfM + .55, .09, pixel);
    return vec4(mix(colour, lineColour, lines * smoothstep(.3, .48, fine.r)), shown);
  }

  // Paints any pad that is here, and returns its own light.
  vec3 padAt(inout vec3 albedo, float pixel) {
    for (int i = 0; i < ${MOST_PADS}; i++) {
      vec2 from = vAt.xz - pads[i].xz;
      float away = length(from), radius = pads[i].w;
      if (away >= radius * 1.15) continue;
      float stripes = step(.5, fract((atan(from.y, from.x) * 14. + 4. * away) / 6.2832));
      vec3 deck = mix(vec3(.05, .06, .07), vec3(.85, .6, .08), stripes * step(radius, away));
      vec2 across = abs(TURNED * from) / radius;
      float cross_ = band(min(across.x, across.y), .06, pixel / radius) * step(max(across.x, across.y), .3);
      albedo = mix(deck, vec3(.8), cross_);
      float ripple = pow(fract(away / radius + airSeconds * .4), 5.) * step(away, radius);
      return padColour * (1.6 * band(away - radius + .3, .2, pixel) + 1.2 * band(away - .45 * radius, .1, pixel) + .3 * ripple);
    }
    return vec3(0.);
  }
`;

export const GROUND_FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  ${LAND_MAPS}
  ${LAND_PAINT}
  uniform sampler2D nearLight, farLight;
  uniform vec3 farGrid, painted;
  uniform float ripples, snowlineM;
  varying vec3 vAt;
  varying float vDepth;
  ${LIQUID}
  ${MARKINGS}

  void main() {
    vec3 fromEye = vAt - cameraPosition;
    float away = length(fromEye), within = withinNear(vAt);
    vec2 place = nearPlace(vAt);
    vec4 light = texture2D(nearLight, place), marks = textureLod(nearMarks, place, 0.), measures = textureLod(nearMeasures, place, 0.);
    vec4 broad = texture2D(airNoise, vAt.xz / BROAD_M), patches = texture2D(airNoise, TURNED * vAt.xz / PATCH_M);
    #ifdef PLAIN
      vec4 fine = vec4(.5);
    #else
      vec4 fine = texture2D(airNoise, vAt.xz / 11.3);
    #endif
    float pixel = max(fwidth(measures.x), .01), groundPixel = length(fwidth(vAt.xz));
    if (within < 1.) {
      vec4 far = textureLod(farLight, ((vec2(vAt.x, -vAt.z) - farGrid.xy) * farGrid.z + .5) / vec2(textureSize(farLight, 0)), 0.);
      // The far grid is too coarse for gullies, so they are only shaded.
      far.xy += (broad.gb - .5) * vec2(-1., 1.) * (.1 + 1.3 * length(far.xy - .5));
      light = mix(far, light, within);
      marks = mix(vec4(.85, 0., 0., 0.), marks, within);
      measures.z = mix(4. * vDepth, measures.z, within);
    }
    // A far node's coarse slopes stand out over the shore, and must not take the liquid up with them.
    measures.z = min(measures.z, 4. * (1. + .002 * away - vAt.y + liquidZ));
    vec2 lean = (light.xy - 128. / 255.) * 2.;
    vec3 normal = normalize(vec3(lean.x, sqrt(max(1. - dot(lean, lean), .01)), -lean.y));
    float hills = smoothstep(.1, .9, light.z);
    float sun = min(hills, sunShadow(fromEye + .1 * normal, normal, smoothstep(.0, .9, light.w))) * underClouds(vAt);

    float worn = smoothstep(.25, .75, marks.y + .9 * (fine.r + patches.r - 1.));
    float verge = marks.z * falling(roadHalfM, roadHalfM + 3.5, abs(measures.x));
    float lush = smoothstep(-.05, .07, lushness(broad.r, patches.r) + .45 * (fine.r - .5) - .5 * max(worn, verge) - vAt.y * .0006);
    vec3 albedo = mix(soils[0], soils[1], smoothstep(.4, .6, .5 * (patches.r + 1. - broad.r) + .2 * (fine.r - .5)));
    albedo = mix(albedo, painted, .8 * max(worn, .6 * verge));
    albedo = mix(albedo, growth.rgb * (.35 + 1.3 * patches.r), lush) * (.8 + .4 * fine.r);
    vec2 bumps = .35 * (fine.gb - .5) + .25 * (patches.gb - .5) * TURNED;
    #ifdef RICH
      vec4 grit = texture2D(airNoise, TURNED * vAt.xz / 2.1);
      albedo *= 1. + (grit.r - .5) * (.3 + lush) + (grit.a - .5) * .3 * (1. - ripples);
      float rib = sin(dot(vAt.xz, vec2(4.1, 2.3)) + 17. * fine.r + 60. * patches.r);
      bumps += .4 * (grit.gb - .5) + vec2(.13, .07) * rib * ripples * (1. - lush) * (1. - worn) * falling(.1, .5, groundPixel);
    #endif
    if (marks.z > .99) {
      vec4 road = roadAt(measures.xy, pixel, patches, fine);
      albedo = mix(albedo, road.rgb, road.a);
      bumps *= 1. - .8 * road.a;
    }
    float steep = normal.y + .3 * (patches.r - .5) + .16 * (fine.r - .5);
    float bare = falling(.76, .84, steep + .45 * lush * growth.a * growth.a * growth.a);
    vec3 bent = normal;
    if (bare > 0.) albedo = mix(albedo, rockAt(vAt, patches.r - .5, bent), bare);
    float snow = smoothstep(0., 25., vAt.y - snowlineM * (1. + 1.6 * (broad.r - .5) + .8 * (patches.r - .5)));
    albedo = mix(albedo, vec3(.9, .92, .97), snow * smoothstep(.5, .66, steep));
    normal = normalize(mix(normal - vec3(bumps.x, 0., bumps.y), bent, bare));

    vec3 glow = padAt(albedo, groundPixel);
    if (${is('lava')}) {
      // The fire shows through cracks in the crust, away from the road.
      float crack = falling(0., .012, abs(patches.r - .5 + .1 * (fine.r - .5))) * smoothstep(.5, .6, broad.r + .3 * marks.w);
      glow += mix(liquids[1], liquids[0], .6 * crack * crack) * 1.6 * crack * (1. - worn) * falling(0., .3, verge) * step(.3, within);
    }
    vec3 colour = albedo * (lightOn(normal, sun, .25 + .9 * marks.x) + lavaGlow(vAt, marks.w) * (1.3 - .8 * normal.y)) + glow;
    if (measures.z > 0.) colour = mix(colour, liquidAt(albedo, measures.z, fromEye / away, sun, patches), smoothstep(0., .06, measures.z));
    gl_FragColor = vec4(throughAir(colour, fromEye), 1.);
    ${TO_SCREEN}
  }
`;
