/** Grass and loose stones, on endless grids of which only the cells before the eye are drawn. */
import {
  DataTexture,
  DoubleSide,
  Float32BufferAttribute,
  FloatType,
  Group,
  IcosahedronGeometry,
  InstancedBufferGeometry,
  LinearFilter,
  Mesh,
  RedFormat,
  Sphere,
  Vector2,
  Vector3,
  Color,
  type ShaderMaterial,
} from 'three';
import { TAU } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import type { LandHeader } from '../../../world/format/land.ts';
import { FINE_DIVISIONS } from '../../../world/ground/fine-detail.ts';
import { nearestSample } from '../../../world/ground/lattice.ts';
import type { BuiltTerrain } from '../../terrain/build-chunk.ts';
import { viewBox, type Eye } from '../../terrain/detail.ts';
import { GROWTH } from '../../terrain/ground-paint.ts';
import { PALETTES } from '../../terrain/palette.ts';
import { sampleSite } from '../../terrain/site.ts';
import type { Air } from '../../view/air.ts';
import { BLADE_VERTEX, STONE_VERTEX, SWARD_FRAGMENT } from './grass-shaders.ts';

type Sod = Pick<BuiltTerrain, 'paint' | 'field' | 'relief'>;

/** The ground around the eye is copied out of its chunks into a window of this many texels each way. */
const WINDOW_TEXELS = 160;
const WINDOW_TEXEL_M = 0.5;
const WINDOW_M = WINDOW_TEXELS * WINDOW_TEXEL_M;
/** Each patch is this wide, with at most this many tufts or stones along a side. */
const PATCHES = [
  { widthM: 22, along: 112, blades: 5, bladeM: 0.011 },
  { widthM: 68, along: 130, blades: 4, bladeM: 0.03 },
  { widthM: 60, along: 38 },
];
/** The marks of ways and water stay below this outside them, with a little to spare. */
const CLEAR_MARK = 112;
const SHORE_M = 0.9;
/** How far a tuft may lean into the picture from outside it. */
const LEAN_M = 0.5;

export class Grass {
  readonly root = new Group();
  private readonly colours = new Uint8Array(4 * WINDOW_TEXELS ** 2);
  private readonly heights: Float32Array;
  private readonly heightStepM: number;
  private readonly uniforms;
  private readonly patches: Mesh<InstancedBufferGeometry, ShaderMaterial>[];
  private readonly sphere = new Sphere(new Vector3(), WINDOW_M);

  constructor(air: Air, header: LandHeader) {
    this.heightStepM = header.cellM / FINE_DIVISIONS;
    const samples = Math.ceil(WINDOW_M / this.heightStepM) + 2;
    this.heights = new Float32Array(samples * samples);
    const sward = new DataTexture(this.colours, WINDOW_TEXELS, WINDOW_TEXELS);
    sward.magFilter = sward.minFilter = LinearFilter;
    this.uniforms = {
      sward: { value: sward },
      swardM: { value: WINDOW_M },
      heights: { value: new DataTexture(this.heights, samples, samples, RedFormat, FloatType) },
      // The corner of the heights' lattice, from the window's, and its step.
      lattice: { value: new Vector3(0, 0, this.heightStepM) },
      sunlit: { value: 1 },
      shore: { value: (header.seaLevel ?? -1e5) + SHORE_M },
      rockColour: { value: new Color(PALETTES[header.climate].rock) },
    };
    this.patches = PATCHES.map(({ widthM, blades, bladeM }) => {
      const material = air.material({
        vertexShader: blades ? BLADE_VERTEX : STONE_VERTEX,
        fragmentShader: SWARD_FRAGMENT,
        side: DoubleSide,
        uniforms: {
          ...this.uniforms,
          spread: { value: new Vector2(widthM) },
          cells: { value: new Vector3() },
        },
      });
      const mesh = new Mesh(blades ? tuftGeometry(blades, bladeM) : stoneGeometry(), material);
      mesh.geometry.boundingSphere = this.sphere;
      return mesh;
    });
    this.root.add(...this.patches).visible = false;
  }

  /** Centres the window on a point. `thickness` runs from 0, for no grass, to 1. */
  sow(sodAt: (x: number, y: number) => Sod | undefined, x: number, y: number, z: number, thickness: number) {
    const underfoot = sodAt(x, y);
    this.root.visible = thickness > 0 && underfoot !== undefined;
    if (!underfoot || thickness === 0) return;
    const west = Math.round(x - WINDOW_M / 2);
    const south = Math.round(y - WINDOW_M / 2);
    let sod = underfoot;
    const find = (atX: number, atY: number) => {
      const { paint } = sod;
      const size = paint.stepM * (paint.samples - 1);
      const inside =
        atX >= paint.west && atY >= paint.south && atX < paint.west + size && atY < paint.south + size;
      return (sod = inside ? sod : (sodAt(atX, atY) ?? sod));
    };

    const { colours, heights, heightStepM, uniforms } = this;
    for (let row = 0, at = 0; row < WINDOW_TEXELS; row++) {
      for (let column = 0; column < WINDOW_TEXELS; column++, at += 4) {
        const atX = west + (column + 0.5) * WINDOW_TEXEL_M;
        const atY = south + (row + 0.5) * WINDOW_TEXEL_M;
        const { paint } = find(atX, atY);
        const from = 4 * nearestSample(paint, atX, atY);
        const { marks } = paint;
        for (let part = 0; part < 3; part++) colours[at + part] = paint.colours[from + part];
        const clear = Math.max(marks[from], marks[from + 1], marks[from + 2]) < CLEAR_MARK;
        colours[at + 3] = clear ? marks[from + GROWTH] : 127;
      }
    }
    const samples = Math.sqrt(heights.length);
    const firstX = Math.floor(west / heightStepM) * heightStepM;
    const firstY = Math.floor(south / heightStepM) * heightStepM;
    for (let at = 0; at < heights.length; at++) {
      const atX = firstX + (at % samples) * heightStepM;
      const atY = firstY + Math.floor(at / samples) * heightStepM;
      const { field } = find(atX, atY);
      heights[at] = sampleSite(field, field.heights, atX, atY);
    }
    uniforms.sward.value.needsUpdate = uniforms.heights.value.needsUpdate = true;
    uniforms.lattice.value.set(firstX - west, firstY - south, heightStepM);
    const { field, relief } = underfoot;
    const inner = { west: field.west + field.stepM, south: field.south + field.stepM, stepM: field.stepM };
    uniforms.sunlit.value =
      relief[4 * nearestSample({ ...inner, samples: field.samples - 2 }, x, y) + 2] / 255;

    this.root.position.set(west, 0, -south);
    this.sphere.center.set(WINDOW_M / 2, z, -WINDOW_M / 2);
    for (const [i, { material }] of this.patches.entries())
      material.uniforms.spread.value.y = Math.round(PATCHES[i].along * Math.sqrt(thickness));
  }

  /** Chooses the cells that an eye may see. */
  face(eye: Eye, aspect: number): void {
    if (!this.root.visible) return;
    const { west, south, east, north } = viewBox(eye, aspect);
    for (const { geometry, material } of this.patches) {
      const { x: widthM, y: along } = material.uniforms.spread.value as Vector2;
      const cellAt = (middle: number, share: number, marginM: number) =>
        Math.round(((middle + marginM) / widthM + share / 2) * along);
      const [column, row] = [cellAt(eye.x, west, -LEAN_M), cellAt(-eye.y, -north, -LEAN_M)];
      const columns = cellAt(eye.x, east, LEAN_M) - column + 1;
      material.uniforms.cells.value.set(column, row, columns);
      geometry.instanceCount = columns * (cellAt(-eye.y, -south, LEAN_M) - row + 1);
    }
  }

  dispose(): void {
    for (const { geometry } of this.patches) geometry.dispose();
    this.uniforms.sward.value.dispose();
    this.uniforms.heights.value.dispose();
  }
}

/** Blades one unit tall, each one triangle. */
function tuftGeometry(blades: number, halfWidthM: number): InstancedBufferGeometry {
  const random = new Random(blades, 'tuft');
  const positions: number[] = [];
  for (let blade = 0; blade < blades; blade++) {
    const around = (TAU * (blade + random.next())) / blades;
    const [x, z] = [Math.cos(around), Math.sin(around)];
    const out = random.between(2, 7) * halfWidthM;
    const lean = out + random.between(0.02, 0.16);
    positions.push(x * out - z * halfWidthM, 0, z * out + x * halfWidthM);
    positions.push(x * out + z * halfWidthM, 0, z * out - x * halfWidthM);
    positions.push(x * lean, random.between(0.6, 1), z * lean);
  }
  const geometry = new InstancedBufferGeometry();
  return geometry.setAttribute('position', new Float32BufferAttribute(positions, 3));
}

function stoneGeometry(): InstancedBufferGeometry {
  const ball = new IcosahedronGeometry();
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', ball.attributes.position);
  return geometry.setAttribute('normal', ball.attributes.normal);
}
