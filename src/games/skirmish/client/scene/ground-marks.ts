/** Rings, arrows and shadows that lie on the ground, written afresh in each frame. */
import { Group, PlaneGeometry, type IUniform } from 'three';
import type { Tint } from '../../../../stage/effects/particle.ts';
import { TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import type { Air } from '../../../../stage/view/air.ts';
import { LAND } from '../land/ground-shaders.ts';
import { Batch } from './batch.ts';

/** What each does with its `share`: a `zone` fills its rim, a `lane` its length, and a `wave` fades as it spreads. */
export const MARK = { shadow: 0, own: 1, slot: 2, zone: 3, lane: 4, wave: 5, target: 6, scorch: 7 } as const;
/** A larger mark bends with the ground. */
const FLAT_M = 1.3;

const VERTEX = /* glsl */ `
  ${LAND}
  // The middle, and half the width and length. The colour and opacity. The shape, the heading and the share.
  attribute vec4 area, ink, style;
  varying vec2 vAt;
  flat varying vec4 vInk, vStyle;

  void main() {
    vAt = position.xy;
    vec2 aside = mat2(cos(style.y), sin(style.y), -sin(style.y), cos(style.y)) * (position.xy * area.zw * vec2(1., -1.));
    vec2 place = vec2(area.x, -area.y) + aside;
    vec4 seen = viewMatrix * vec4(place.x, landHeight(place), place.y, 1.);
    // Brought towards the eye, so that bumps and short grass do not cut it.
    seen.xyz -= normalize(seen.xyz) * (area.w > ${FLAT_M} ? .4 : .2);
    vInk = ink;
    vStyle = vec4(style.xz, area.zw);
    gl_Position = projectionMatrix * seen;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform float airSeconds;
  varying vec2 vAt;
  flat varying vec4 vInk, vStyle;

  void main() {
    int shape = int(vStyle.x);
    float share = vStyle.y, out_ = length(vAt), pixelM = vStyle.z * length(fwidth(vAt)) * .7;
    float rimM = (1. - out_) * vStyle.z, turn = fract(atan(vAt.x, vAt.y) / 6.2832);
    #define BAND(at, from, to) (smoothstep(from - pixelM, from + pixelM, at) - smoothstep(to - pixelM, to + pixelM, at))
    float alpha = 0., dark = 0.;
    if (shape == ${MARK.shadow}) dark = .45 * (1. - smoothstep(.3, 1., out_));
    else if (shape == ${MARK.own}) {
      dark = .35 * (1. - smoothstep(.2, .9, out_));
      alpha = BAND(rimM, .05, .13);
    } else if (shape == ${MARK.slot}) {
      alpha = BAND((vAt.y + abs(vAt.x)) * vStyle.z, .02, .3) * step(.12, rimM) + .8 * BAND(rimM, .04, .09);
      dark = .22 * smoothstep(0., .1, rimM);
    } else if (shape == ${MARK.zone}) {
      alpha = BAND(rimM, .06, .28) * step(.3, fract(turn * floor(4. * vStyle.z) - .1 * airSeconds)) + BAND(rimM, .06, .5) * step(turn, share - 1e-4);
      dark = .45 * BAND(rimM, .0, .34);
      alpha += .2 * step(.06, rimM) * smoothstep(.45, 1., out_);
    } else if (shape == ${MARK.lane}) {
      float along = .5 + .5 * vAt.y, sideM = (1. - abs(vAt.x)) * vStyle.z;
      float tipM = 2. * (1. - along) * vStyle.w - .8 * abs(vAt.x) * vStyle.z;
      float chevrons = smoothstep(.55, .6, fract(tipM / 2.4 + 1.6 * airSeconds));
      alpha = step(0., tipM) * (.14 + step(along, share) * (.1 + .45 * chevrons) + BAND(sideM, .05, .17)) + BAND(tipM, .05, .55);
      alpha *= smoothstep(0., .25, along);
    } else if (shape == ${MARK.wave}) {
      float front = sqrt(share);
      alpha = smoothstep(front - .3, front, out_) * (1. - smoothstep(front - .03, front, out_)) * (1. - share) * 1.5;
    } else if (shape == ${MARK.target}) alpha = BAND(rimM, .04, .2) * step(.35, fract(4. * turn + .5 * airSeconds));
    else dark = (.5 + .08 * sin(69.1 * turn) * sin(44. * turn)) * (1. - smoothstep(.2, 1., out_));
    alpha = clamp(alpha, 0., 1.);
    float total = max(alpha, dark);
    gl_FragColor = vec4(mix(vec3(.015, .015, .03), vInk.rgb, alpha / max(total, .001)), total * vInk.a);
    ${TO_SCREEN}
  }
`;

export class GroundMarks {
  readonly object = new Group();
  /** How the marks that follow look. */
  readonly pen = { shape: 0, tint: { r: 0, g: 0, b: 0 } as Tint, opacity: 0.5, heading: 0.5, share: 0.5 };
  private readonly batches: Batch[];

  constructor(air: Air, land: Record<string, IUniform>) {
    const material = air.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: land,
      transparent: true,
      depthWrite: false,
    });
    this.batches = [1, 14].map(
      (cuts) => new Batch(new PlaneGeometry(2, 2, cuts, cuts), material, ['area', 'ink', 'style']),
    );
    this.object.add(...this.batches.map(({ mesh }) => mesh));
  }

  begin(): void {
    for (const batch of this.batches) batch.begin();
  }

  ink(shape: number, tint: Tint, opacity = 1, share = 0, heading = 0): this {
    const { pen } = this;
    pen.shape = shape;
    pen.tint = tint;
    pen.opacity = opacity;
    pen.share = share;
    pen.heading = heading;
    return this;
  }

  put({ x, y }: { x: number; y: number }, halfWideM: number, halfLongM = halfWideM): void {
    const { pen } = this;
    const batch = this.batches[halfLongM > FLAT_M ? 1 : 0];
    const at = batch.next();
    const { data } = batch;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = halfWideM;
    data[at + 3] = halfLongM;
    data[at + 4] = pen.tint.r;
    data[at + 5] = pen.tint.g;
    data[at + 6] = pen.tint.b;
    data[at + 7] = pen.opacity;
    data[at + 8] = pen.shape;
    data[at + 9] = pen.heading;
    data[at + 10] = pen.share;
  }

  end(): void {
    for (const batch of this.batches) batch.end();
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
  }
}
