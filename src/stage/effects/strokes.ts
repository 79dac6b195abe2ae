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

class Pen {
  shape: Shape = 'glow';
  tint: Tint = new Color();
  opacity = 0.5;
  radiusM = 0.5;
  endRadiusM = 0.5;
  /** A line's opacity at its end, as a share of that at its start. */
  endShare = 0.5;
  /** Gives a puff of smoke its own lumps. */
  seed = 0.5;
}

/** Dots and lines that face the eye, written afresh in each frame and drawn in one call, in the order given. */
export class Strokes {
  readonly object: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly pen = new Pen();
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly data: Float32Array;
  private readonly written = { start: 0, count: 0 };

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
  ink(shape: Shape, tint: Tint, opacity: number): this {
    const { pen } = this;
    pen.shape = shape;
    pen.tint = tint;
    pen.opacity = opacity;
    return this;
  }

  dot(at: Point, radiusM: number): void {
    this.line(at, at, radiusM);
  }

  line(from: Point, to: Point, radiusM: number, endRadiusM = radiusM, endShare = 1): void {
    const { pen } = this;
    pen.radiusM = radiusM;
    pen.endRadiusM = endRadiusM;
    pen.endShare = endShare;
    this.draw(from, to);
  }

  /** With the pen as it stands. Numbers that are passed to a function may be boxed, so a hot loop uses this. */
  draw(from: Point, to: Point): void {
    const { data, pen, count } = this;
    if (count === this.capacity || pen.opacity < 0.004) return;
    const i = STRIDE * this.object.geometry.instanceCount++;
    this.place(i, from);
    data[i + 3] = pen.radiusM;
    this.place(i + 4, to);
    data[i + 7] = pen.endRadiusM;
    data[i + 8] = pen.tint.r;
    data[i + 9] = pen.tint.g;
    data[i + 10] = pen.tint.b;
    data[i + 11] = Math.min(1, pen.opacity);
    data[i + 12] = SHAPES[pen.shape];
    data[i + 13] = pen.seed;
    data[i + 14] = pen.endShare;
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

  private place(i: number, { x, y, z }: Point): void {
    const origin = this.object.position;
    this.data[i] = x - origin.x;
    this.data[i + 1] = z - origin.y;
    this.data[i + 2] = -y - origin.z;
  }
}
