/**
 * Dots come first: a `flare` is a flash in a dark corona, which shows against a bright day. Then come lines: a
 * `beam` has a white core, a `thread` is plain, and a `veil` is soft.
 */
export const SHAPES = {
  glow: 0,
  flash: 1,
  smoke: 2,
  ring: 3,
  flare: 4,
  flame: 5,
  beam: 6,
  thread: 7,
  veil: 8,
};
export type Shape = keyof typeof SHAPES;

const is = (shape: Shape) => `shape == ${SHAPES[shape]}`;

export const STROKE_VERTEX = /* glsl */ `
  attribute vec4 from, to, ink, style;
  uniform float pictureHeight;
  varying vec2 vAt;
  varying vec3 airFromEye;
  varying vec4 vInk;
  flat varying vec2 vStyle;
  varying float vBreadth;

  void main() {
    vec3 start = (modelViewMatrix * vec4(from.xyz, 1.)).xyz, end = (modelViewMatrix * vec4(to.xyz, 1.)).xyz;
    float along = .5 + .5 * position.y;
    vec3 at = mix(start, end, along);
    float radius = mix(from.w, to.w, along);
    // Anything thinner than a pixel would sparkle, so it is drawn wider and fainter.
    float pixel = 2. * length(at) / (projectionMatrix[1][1] * pictureHeight), drawn = max(radius, 1.1 * pixel);
    vInk = vec4(ink.rgb, ink.a * sqrt(radius / drawn) * mix(1., style.z, along));
    if (int(style.x) < ${SHAPES.beam}) {
      vInk.a *= smoothstep(.6, 2., length(at) / drawn);
      // Brought towards the eye, so that what it stands in does not cut it off.
      float nearer = max(.6, 1. - .6 * drawn / length(at));
      at = nearer * (at + vec3(position.xy * drawn, 0.));
    } else at += position.x * drawn * normalize(cross(end - start, at) + 1e-9);
    vBreadth = smoothstep(1., 3., radius / pixel);
    vAt = position.xy;
    vStyle = style.xy;
    airFromEye = at * mat3(viewMatrix);
    gl_Position = projectionMatrix * vec4(at, 1.);
  }`;

export const STROKE_FRAGMENT = /* glsl */ `
  #include <common>
  varying vec2 vAt;
  varying vec3 airFromEye;
  varying vec4 vInk;
  flat varying vec2 vStyle;
  varying float vBreadth;

  void main() {
    int shape = int(vStyle.x);
    float away = min(1., shape < ${SHAPES.beam} ? length(vAt) : abs(vAt.x));
    float cover = pow2(1. - away * away), core = 0.;
    vec3 colour = vInk.rgb;
    if (${is('glow')}) {
      cover *= mix(1., .35, away);
      core = pow2(max(0., 1. - 2.6 * away));
    } else if (${is('flash')}) {
      float rays = pow2(max(0., 1. - 16. * min(abs(vAt.x), abs(vAt.y)) - .8 * away));
      cover = min(1., 1.8 * pow3(1. - away) + 2. * rays * (1. - away));
      core = pow3(cover);
    } else if (${is('flare')}) {
      float rays = max(0., 1. - 11. * min(abs(vAt.x), abs(vAt.y)) - away);
      float light = min(1., 3. * rays + 1.5 * pow2(max(0., 1. - 1.9 * away)));
      cover = max(light, .8 * (1. - smoothstep(.3, .85, away)));
      colour *= mix(.03, 1.6, light);
      core = pow2(max(0., 1. - 4. * away)) + .6 * pow3(rays);
    } else if (${is('smoke')}) {
      vec2 lumps = sin(4. * vAt + 40. * vStyle.y + 1.5 * sin(3. * vAt.yx + 17. * vStyle.y));
      cover *= .8 + .2 * (lumps.x + lumps.y);
      colour *= airSkylight + airSunlight * (.4 + .2 * vAt.y + .06 * lumps.x);
    } else if (${is('flame')}) {
      vec2 tongues = sin(5. * vAt + 40. * vStyle.y + 2. * sin(4. * vAt.yx + 17. * vStyle.y));
      float heat = cover * (.75 + .22 * (tongues.x + tongues.y));
      cover = smoothstep(.06, .5, heat);
      colour *= mix(vec3(.8, .22, .1), vec3(1.9, 1.7, 1.6), smoothstep(.15, .95, heat));
    } else if (${is('ring')}) {
      cover = pow4(smoothstep(.55, .95, away)) * (1. - smoothstep(.95, 1., away));
      core = .5 * pow4(cover);
    } else if (${is('beam')}) {
      cover = 1. - smoothstep(.45, 1., away);
      core = vBreadth * pow2(max(0., 1. - 2.4 * away));
    } else if (${is('thread')}) cover = 1. - smoothstep(.55, 1., away);
    gl_FragColor = vec4(mix(colour, vec3(1.5), core), min(1., cover * vInk.a));
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    gl_FragColor.rgb *= gl_FragColor.a;
    // Added light alone would be lost against a bright sky, so a glow also hides most of what is behind it.
    if (${is('glow')} || ${is('flash')}) gl_FragColor.a *= .8;
  }`;
