/** The sky and the city, as windows and the roof show them. */
import { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, BackSide, Vector3 } from 'three';
import { TAU } from '../../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../../kit/sim/random.ts';
import type { Box } from '../../../../../world/format/features.ts';
import type { Weather } from '../../../rules/schema/names.ts';
import { CLOUD_COVER, type Daylight } from '../light/daylight.ts';
import { SITE_GLSL } from '../light/light-shader.ts';
import { SUN } from '../light/lights.ts';
import type { Materials } from '../materials.ts';

const BLOCKS = 900;
const CLEARING_M = 30;
const CITY_M = 900;
const SIGHT_M: Record<Weather, number> = { clear: 900, rain: 380, storm: 300, fog: 70 };

const AIR = /* glsl */ `
  ${SITE_GLSL}
  uniform vec3 zenith, horizon;
  // The share of day, of cloud, how far one sees, and the height of the ground.
  uniform vec4 outlook;
  const vec3 SUN = vec3(${SUN.join()});
  varying vec3 vAt;

  vec3 clearSky(vec3 ray) {
    float sunward = 0.5 + 0.5 * dot(ray.xy, normalize(SUN.xy));
    vec3 low = mix(horizon, mix(0.9 * zenith + 0.25 * horizon, 1.2 * horizon, sunward * sunward), outlook.x);
    return mix(low, zenith, 1.0 - exp(-4.5 * max(ray.z, 0.0)));
  }

  vec3 throughAir(vec3 colour, vec3 ray, float away) {
    return mix(clearSky(ray), colour, exp(-away / outlook.z));
  }
`;

const SKY_VERTEX = /* glsl */ `
  ${AIR}
  void main() {
    vAt = toSite(position);
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

const SKY_FRAGMENT = /* glsl */ `
  ${AIR}
  uniform sampler2D wearNoise;
  uniform float seconds;
  void main() {
    vec3 ray = normalize(vAt), eye = toSite(cameraPosition);
    vec2 aloft = 0.11 * ray.xy / (abs(ray.z) + 0.14) + 0.003 * seconds;
    float billow = texture(wearNoise, aloft).r, lit = billow - texture(wearNoise, aloft + 0.012 * SUN.xy).r;
    float cloud = smoothstep(0.68 - 0.45 * outlook.y, 0.85 - 0.3 * outlook.y, billow) * smoothstep(0.0, 0.14, ray.z);
    float toSun = distance(ray, normalize(SUN - vec3(0.0, 0.0, 0.2 * outlook.x)));
    vec3 sun = mix(vec3(0.6, 0.75, 1.0), vec3(3.0, 1.7, 0.7), outlook.x);
    vec3 colour = clearSky(ray) + sun * (4.0 * (1.0 - smoothstep(0.02, 0.024, toSun)) + 0.2 * exp(-5.0 * toSun));
    colour = mix(colour, 0.7 * zenith + horizon * (0.22 + max(3.5 * lit, -0.1)) + 0.12 * sun * exp(-4.0 * toSun), 0.93 * cloud);
    if (ray.z < 0.0) {
      float away = max(eye.z - outlook.w, 1.0) / -ray.z;
      vec2 plan = eye.xy + ray.xy * away, fromRoad = abs(fract(plan / 70.0) - 0.5) * 70.0, fromLamp = (fract(plan / 23.33) - 0.5) * 23.33;
      float road = 1.0 - smoothstep(5.0, 7.0, min(fromRoad.x, fromRoad.y));
      vec3 lamps = vec3(1.0, 0.42, 0.08) * road * 2.2 / (2.0 + dot(fromLamp, fromLamp)) * (1.0 - 0.8 * outlook.x);
      colour = throughAir(zenith * (0.18 + 0.15 * road) + lamps, ray, away);
    }
    gl_FragColor = vec4(colour, 1.0);
  }
`;

const CITY_VERTEX = /* glsl */ `
  ${AIR}
  flat varying vec4 vFace;
  void main() {
    vec4 world = instanceMatrix * vec4(position, 1.0);
    vAt = toSite(world.xyz);
    vFace = vec4(toSite(normal), floor(instanceMatrix[3].x));
    gl_Position = projectionMatrix * viewMatrix * world;
  }
`;

const CITY_FRAGMENT = /* glsl */ `
  ${AIR}
  flat varying vec4 vFace;
  void main() {
    vec3 ray = vAt - toSite(cameraPosition);
    vec2 bay = vec2(dot(vAt.xy, abs(vFace.yx)) / 2.6, (vAt.z - outlook.w) / 2.9);
    vec2 fromMiddle = abs(fract(bay) - 0.5), blur = fwidth(bay);
    vec2 within = 1.0 - smoothstep(vec2(0.3, 0.22) - blur, vec2(0.3, 0.22) + blur, fromMiddle);
    float pane = within.x * within.y * (1.0 - abs(vFace.z)), own = hashOf(floor(bay) + vFace.w);
    vec3 light = 1.2 * zenith + 0.3 * horizon + 1.3 * outlook.x * horizon * max(dot(vFace.xyz, SUN), 0.0);
    vec3 colour = light * (0.16 + 0.14 * hashOf(vFace.ww)) * (1.0 - 0.55 * pane) * (1.0 + 0.2 * vFace.y);
    colour += vec3(0.09, 0.04, 0.008) * exp(-0.5 * bay.y) * (1.0 - outlook.x) * (1.0 - abs(vFace.z));
    colour += pane * step(own, 0.09) * mix(vec3(1.0, 0.55, 0.18), vec3(0.35, 0.6, 0.7), step(own, 0.02)) * (0.2 + 8.0 * own);
    gl_FragColor = vec4(throughAir(colour, normalize(ray), length(ray)), 1.0);
  }
`;

export class Outdoors {
  readonly object = new Group();
  private readonly box = new BoxGeometry();
  private readonly city: InstancedMesh;
  private readonly uniforms = {
    zenith: { value: new Vector3() },
    horizon: { value: new Vector3() },
    outlook: { value: new Float32Array(4) },
  };

  constructor(
    materials: Materials,
    { west, south, east, north }: Box,
    private readonly groundZ: number,
  ) {
    const { uniforms, box } = this;
    const sky = new Mesh(
      box,
      materials.make(SKY_VERTEX, SKY_FRAGMENT, { uniforms, side: BackSide, depthWrite: false }),
    );
    this.city = new InstancedMesh(box, materials.make(CITY_VERTEX, CITY_FRAGMENT, { uniforms }), BLOCKS);
    const [random, matrix] = [new Random(5), new Matrix4()];
    const clearM = Math.hypot(east - west, north - south) / 2 + CLEARING_M;
    for (let i = 0; i < BLOCKS; i++) {
      const [away, angle] = [clearM + CITY_M * (i / BLOCKS) ** 1.3, TAU * random.next()];
      const isTower = random.chance(0.13);
      const height = isTower ? random.between(28, 62) : random.between(6, 17);
      const [long, wide] = random.shuffled([random.between(16, isTower ? 30 : 48), random.between(11, 17)]);
      const [x, y] = [
        (west + east) / 2 + away * Math.cos(angle),
        (south + north) / 2 + away * Math.sin(angle),
      ];
      this.city.setMatrixAt(i, matrix.makeScale(long, height, wide).setPosition(x, groundZ + height / 2, -y));
    }
    sky.frustumCulled = this.city.frustumCulled = false;
    // After the building, so that only what shows between its walls is shaded.
    [this.city.renderOrder, sky.renderOrder] = [1, 2];
    this.object.add(this.city, sky);
  }

  show({ zenith, horizon, day }: Daylight, weather: Weather): void {
    this.uniforms.zenith.value.fromArray(zenith);
    this.uniforms.horizon.value.fromArray(horizon);
    this.uniforms.outlook.value.set([day, CLOUD_COVER[weather], SIGHT_M[weather], this.groundZ]);
  }

  dispose(): void {
    this.box.dispose();
    this.city.dispose();
  }
}
