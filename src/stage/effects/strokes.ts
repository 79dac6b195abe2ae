import {
  Color,
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from 'three';
import type { Point, Tint } from './particle.ts';
import { SHAPES, STROKE_FRAGMENT, STROKE_VERTEX, type Shape } from './stroke-shaders.ts';

const FIELDS = ['from', 'to', 'ink', 'style'];
const STRIDE = 4 * FIELDS.length;

/** Dots and lines that face the eye, written afresh in each frame and drawn in one call, in the order given. */
export class Strokes {
  readonly object: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly data: Float32Array;
  private readonly written = { start: 0, count: 0 };
  private readonly pen = { r: 0.5, g: 0.5, b: 0.5, opacity: 0.5, shape: 0, seed: 0.5 };

  /** Strokes beyond the capacity are left out. */
  constructor(private readonly capacity: number) {
    this.data = new Float32Array(STRIDE * capacity);
    this.buffer = new InstancedInterleavedBuffer(this.data, STRIDE).setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 2, 1, 3]);
    geometry.setAttribute(
      'position',
      new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0], 3),
    );
    FIELDS.forEach((name, i) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * i)),
    );
    geometry.instanceCount = 0;
    const uniforms = { pictureHeight: { value: 1 } };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: STROKE_VERTEX,
      fragmentShader: STROKE_FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
    });
    // A landscape gives its air to any material that has this.
    this.object = new Mesh(geometry, Object.assign(material, { emissive: new Color() }));
    this.object.frustumCulled = false;
    this.object.renderOrder = 2;
    this.object.onBeforeRender = ({ domElement }) => (uniforms.pictureHeight.value = domElement.height);
  }

  get count(): number {
    return this.object.geometry.instanceCount;
  }

  /** Starts a frame. Strokes are stored from `origin`, so one near the eye keeps them steady. */
  begin({ x, y, z }: Point): void {
    this.object.position.set(x, z, -y);
    this.object.geometry.instanceCount = 0;
  }

  /** Sets how the strokes that follow look. */
  ink(shape: Shape, { r, g, b }: Tint, opacity: number, seed = 0): this {
    const { pen } = this;
    pen.shape = SHAPES[shape];
    pen.r = r;
    pen.g = g;
    pen.b = b;
    pen.opacity = Math.min(1, opacity);
    pen.seed = seed;
    return this;
  }

  dot(at: Point, radiusM: number): void {
    this.line(at, at, radiusM);
  }

  /** `endShare` is its opacity at `to`, as a share of that at `from`. */
  line(from: Point, to: Point, radiusM: number, endRadiusM = radiusM, endShare = 1): void {
    const { data, pen, count } = this;
    if (count === this.capacity || pen.opacity < 0.004) return;
    const i = STRIDE * this.object.geometry.instanceCount++;
    this.place(i, from, radiusM);
    this.place(i + 4, to, endRadiusM);
    data[i + 8] = pen.r;
    data[i + 9] = pen.g;
    data[i + 10] = pen.b;
    data[i + 11] = pen.opacity;
    data[i + 12] = pen.shape;
    data[i + 13] = pen.seed;
    data[i + 14] = endShare;
  }

  end(): void {
    if (this.count === 0) return;
    this.written.count = STRIDE * this.count;
    this.buffer.updateRanges[0] = this.written;
    this.buffer.needsUpdate = true;
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }

  private place(i: number, { x, y, z }: Point, radiusM: number): void {
    const origin = this.object.position;
    this.data[i] = x - origin.x;
    this.data[i + 1] = z - origin.y;
    this.data[i + 2] = -y - origin.z;
    this.data[i + 3] = radiusM;
  }
}
