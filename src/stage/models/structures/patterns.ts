/** The surfaces of structures, as shader code. */
import { PATTERNS, WINDOW_SHAPES, type Pattern } from '../../../world/ground/structures/shapes.ts';
import { CELL_UNITS } from './flat-face.ts';
import { INDOORS } from './mesh-writer.ts';
import { WEAVES } from './weaves.ts';

function table(name: string, rows: number[][]): string {
  const values = rows.map((row) => `vec4(${row.map((value) => value.toFixed(3)).join()})`);
  return `const vec4 ${name}[${rows.length}] = vec4[](${values.join()});`;
}

const weaves = PATTERNS.map((pattern) => WEAVES[pattern]);
const is = (pattern: Pattern) => `pattern == ${PATTERNS.indexOf(pattern)}`;

const VARYINGS = /* glsl */ `
  varying vec4 vPaint, vWoodwork, vWindow, vCell, vLaying, vRelief;
  varying vec2 vPlace;
`;

export const PATTERN_VERTEX = /* glsl */ `
  attribute vec4 finish, windows;
  attribute vec2 place;
  ${VARYINGS}
  ${table(
    'CELLS',
    weaves.map(({ cell = [0, 0], joint = [0, 0] }) => [...cell, ...joint]),
  )}
  ${table(
    'LAYINGS',
    weaves.map(({ mortar = 0, stagger = 0, rough = 0, mottle = 0 }) => [mortar, stagger, rough, mottle]),
  )}
  ${table(
    'RELIEFS',
    weaves.map(({ roll = 0, lap = 0, weather = 0 }) => [roll, lap, weather, 0]),
  )}
  ${table('WINDOWS', [[0, 0, 0, 0], ...Object.entries(WINDOW_SHAPES).map(([name, { width, sill, head }]) => [width / 2, (head + sill) / 2, (head - sill) / 2, Number(name === 'shuttered')])])}

  // The sun has bleached everything a little.
  vec3 toLinear(vec3 bytes) { return .035 + .95 * pow(bytes / 255., vec3(2.2)); }

  void choosePattern(vec3 facing) {
    int pattern = int(finish.a) % ${INDOORS};
    vPaint = vec4(toLinear(finish.rgb), pattern);
    vWoodwork = vec4(toLinear(windows.rgb), 1. - abs(facing.y));
    vWindow = WINDOWS[int(windows.a)];
    vCell = CELLS[pattern];
    vLaying = LAYINGS[pattern];
    vRelief = RELIEFS[pattern];
    // A room's light comes more from one side, so that its walls differ even where no sun reaches.
    if (int(finish.a) >= ${INDOORS}) vRelief.w = .29 + .13 * dot(facing, vec3(.85, -.45, .4));
    vPlace = place;
  }
`;

export const PATTERN_FRAGMENT = /* glsl */ `
  ${VARYINGS}

  float scatter(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 4096) * uvec2(0x7feb352du, 0x846ca68bu);
    return float(((bits.x ^ bits.y) * 0x9e3779b9u) >> 16) / 65536. - .5;
  }

  float stains(vec2 at) {
    vec2 cell = floor(at), share = smoothstep(0., 1., at - cell);
    return mix(
      mix(scatter(cell), scatter(cell + vec2(1, 0)), share.x),
      mix(scatter(cell + vec2(0, 1)), scatter(cell + 1.), share.x), share.y);
  }

  // The share of a pixel that repeating bands cover, each reaching to either side of a whole number.
  // Averaging over the pixel, and easing to the mean once the bands are too fine, stops shimmer.
  vec2 bands(vec2 at, vec2 reach, vec2 pixel) {
    vec2 away = abs(fract(at + .5) - .5);
    vec2 cover = max(min(away + .5 * pixel, reach) - max(away - .5 * pixel, -reach), 0.) / pixel;
    return mix(cover, 2. * reach, smoothstep(.25, .6, pixel));
  }

  float patchOf(vec2 at, vec2 reach, vec2 pixel) {
    vec2 cover = bands(at, reach, pixel);
    return cover.x * cover.y;
  }

  vec3 laid(vec3 colour, vec2 pixel, int pattern) {
    vec2 at = vPlace / vCell.xy;
    pixel /= vCell.xy;
    if (vLaying.z > 0.) at += .5 * stains(at * vec2(1.3, .9)) * vec2(.6, 1.);
    at.x += vLaying.y * floor(at.y);
    vec2 joints = bands(at, .5 * vCell.zw, pixel);
    if (${is('stripes')}) return mix(colour, vec3(.85, .8, .7), joints.x);
    vec2 sharp = 1. - smoothstep(.15, .5, pixel), within = fract(at) - .5;
    float tone = vLaying.w * scatter(floor(at)) * min(sharp.x, sharp.y);
    float relief = vRelief.x * (1. - 12. * within.x * within.x) * sharp.x - vRelief.y * 2. * within.y * sharp.y;
    colour *= 1. + tone * vec3(.9, 1., 1.05) + relief;
    return colour * (1. + vLaying.x * max(joints.x, joints.y));
  }

  vec3 withWindows(vec3 colour, vec2 pixel) {
    vec2 at = vPlace / ${CELL_UNITS}. - vec2(.5, vWindow.y), reach = vWindow.xz;
    pixel /= ${CELL_UNITS}.;
    float own = scatter(floor(at + .5)) * (1. - smoothstep(.15, .5, max(pixel.x, pixel.y)));
    vec3 frame = vec3(.8, .77, .7);
    colour = mix(colour, frame, patchOf(at, reach + vec2(.025, .035), pixel));
    colour = mix(colour, vWoodwork.rgb * .8, vWindow.w * patchOf(at, reach * vec2(2, 1), pixel));
    vec3 pane = vec3(.07, .09, .115) * (1. + 1.2 * own);
    vec2 bars = bands(at - vec2(0, .3 * reach.y), vec2(.009), pixel);
    return mix(colour, mix(pane, frame, max(bars.x, bars.y)), patchOf(at, reach, pixel));
  }

  // Returns the surface's colour, and in w how much of it shines by its own light.
  vec4 surface() {
    int pattern = int(vPaint.w + .5);
    vec2 pixel = max(fwidth(vPlace), 1e-4);
    vec3 colour = vPaint.rgb;
    if (${is('glow')}) return vec4(colour, 1.1);
    if (vCell.x > 0.) colour = laid(colour, pixel, pattern);
    float broad = stains(vPlace * vec2(.55, .33)) * (1. - smoothstep(.6, 2., pixel.x + pixel.y));
    colour *= 1. + vRelief.z * broad;
    float grain = 1. - smoothstep(.02, .09, pixel.x + pixel.y);
    if (grain > 0.) colour *= 1. + .3 * grain * vRelief.z * stains(mat2(5.3, 2.2, -2.2, 5.3) * vPlace);
    if (${is('room')}) {
      float up = vPlace.y / ${CELL_UNITS}., height = fract(up);
      vec2 painted = bands(vec2(up - .145, up - .02), vec2(.145, .025), pixel.yy / ${CELL_UNITS}.);
      colour = mix(mix(vec3(.88, .78, .62) * (1. + .1 * broad), colour, painted.x), colour * .4, painted.y);
      colour *= (.72 + .28 * smoothstep(0., .3, height)) * (1. - .4 * smoothstep(.6, 1., height));
    } else if (vWoodwork.w > .9 && vRelief.w == 0.) {
      // Walls are splashed and damp near the ground.
      colour *= 1. - vec3(.9, 1., 1.15) * vRelief.z * smoothstep(-1.3, .2, broad - vPlace.y);
    }
    if (vWindow.x > 0. && vPlace.y > 0.) colour = withWindows(colour, pixel);
    return vec4(colour, vRelief.w);
  }
`;
