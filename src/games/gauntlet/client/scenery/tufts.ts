import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, Vector3 } from 'three';
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { AIR, SHADOWS, TO_SCREEN } from '../../../../stage/view/air-shader.ts';
import type { Air } from '../../../../stage/view/air.ts';
import type { Quality } from '../../../../stage/view/quality.ts';
import { LAND_HEIGHT, LAND_MAPS, LAND_PAINT } from './land-shader.ts';
import type { LandUniforms } from './land-uniforms.ts';

const VERTEX = /* glsl */ `
  ${AIR}
  ${LAND_MAPS}
  ${LAND_HEIGHT}
  ${LAND_PAINT}
  // Its place in the field, from 0 to 1, and a number of its own.
  attribute vec3 tuft;
  // The field's middle, east and south, and its size.
  uniform vec3 field, tuftColours[2];
  uniform sampler2D nearLight;
  uniform float tuftM, roadHalfM;
  uniform vec4 pads[4];
  varying vec3 vFromEye, vColour, vSun, vSky;

  void main() {
    vec2 offset = fract(tuft.xy - field.xy / field.z) - .5;
    vec3 foot = vec3(field.x, 0., field.y) + field.z * vec3(offset.x, 0., offset.y);
    vec2 place = nearPlace(foot);
    vec4 light = textureLod(nearLight, place, 0.), marks = textureLod(nearMarks, place, 0.), measures = textureLod(nearMeasures, place, 0.);
    float patches = textureLod(airNoise, TURNED * foot.xz / PATCH_M, 0.).r;
    float thick = .05 + smoothstep(-.07, .1, lushness(textureLod(airNoise, foot.xz / BROAD_M, 0.).r, patches));
    thick *= (1. - marks.y) * falling(.22, .32, length(light.xy - .5)) * step(measures.z, .25);
    if (marks.z > .9) thick *= smoothstep(roadHalfM, roadHalfM + 3., abs(measures.x));
    for (int i = 0; i < 4; i++) thick *= step(1.2 * pads[i].w, distance(foot.xz, pads[i].xz));
    float size = tuftM * (.6 + .8 * fract(tuft.z * 31.)) * smoothstep(0., .1, thick - tuft.z) * falling(.3, .5, length(offset));
    foot.y = landHeight(foot) - .05;
    float gust = sin(airSeconds * 1.9 - .22 * foot.x + 30. * patches) + .4 * sin(airSeconds * 4.3 + 50. * tuft.z);
    vFromEye = foot - cameraPosition + size * (position + vec3(.14 + .13 * gust, 0., .05 * gust) * position.y * position.y);
    vColour = mix(tuftColours[0], tuftColours[1], min(1., .15 + 1.1 * position.y)) * (.75 + .5 * fract(tuft.z * 97.));
    vec3 normal = normalize(vec3(position.x, .55, position.z));
    vSun = airSunlight * (.3 + .55 * max(dot(normal, airToSun), 0.)) * smoothstep(.1, .9, light.z) * underClouds(foot);
    vSky = ambientLight(normal);
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * vFromEye, 1.);
  }
`;

const FRAGMENT = /* glsl */ `
  ${AIR}
  ${SHADOWS}
  varying vec3 vFromEye, vColour, vSun, vSky;

  void main() {
    gl_FragColor = vec4(throughAir(vColour * (vSky + vSun * sunShadow(vFromEye, airToSun, 1.)), vFromEye), 1.);
    ${TO_SCREEN}
  }
`;

/** Grass on a field that wraps round, so that it is always before the eye and each tuft keeps its place. */
export class Tufts {
  readonly mesh: Mesh;
  private readonly field = new Vector3();

  constructor(air: Air, land: LandUniforms) {
    const uniforms = { ...land.all, field: { value: this.field } };
    const material = air.material({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms,
      side: DoubleSide,
    });
    this.mesh = Object.assign(new Mesh(new BufferGeometry(), material), { frustumCulled: false });
  }

  setQuality({ grass, plain }: Quality): void {
    const [count, blades, widthM] = grass > 0 ? [9000 * grass, 16, 0.035] : [plain ? 350 : 900, 7, 0.08];
    this.field.z = grass > 0 ? 70 + 60 * grass : 70;
    const random = new Random(1, 'tufts');
    const positions = new Float32Array(9 * count * blades);
    const tufts = new Float32Array(positions.length);
    for (let tuft = 0, at = 0; tuft < count; tuft++) {
      const own = [random.next(), random.next(), random.next()];
      for (let blade = 0; blade < blades; blade++, at += 9) {
        const around = (TAU * (blade + random.next())) / blades;
        const [east, south, lean] = [Math.cos(around), Math.sin(around), 0.1 + 0.75 * random.next()];
        for (let corner = 0; corner < 3; corner++) {
          const [out, aside] = corner < 2 ? [0.15 * lean, widthM * (2 * corner - 1)] : [lean, 0];
          const i = at + 3 * corner;
          positions[i] = east * out - south * aside;
          positions[i + 1] = corner < 2 ? 0 : 1.05 - 0.8 * lean * lean;
          positions[i + 2] = south * out + east * aside;
          for (let part = 0; part < 3; part++) tufts[i + part] = own[part];
        }
      }
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('tuft', new Float32BufferAttribute(tufts, 3));
  }

  face({ x, y, heading }: { x: number; y: number; heading: number }): void {
    const aheadM = 0.3 * this.field.z;
    this.field.x = x + aheadM * Math.sin(heading);
    this.field.y = -y - aheadM * Math.cos(heading);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}
