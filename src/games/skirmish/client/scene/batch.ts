import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type BufferGeometry,
  type Material,
} from 'three';

const FIRST_CAPACITY = 64;

/** Copies of one shape that are written afresh in each frame and drawn in one call. Each field is a vec4. */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  data: Float32Array;
  private buffer!: InstancedInterleavedBuffer;
  private readonly stride: number;
  private readonly written = { start: 0, count: 0 };

  constructor(
    private readonly shape: BufferGeometry,
    material: Material,
    private readonly fields: readonly string[],
  ) {
    this.stride = 4 * fields.length;
    this.data = new Float32Array(this.stride * FIRST_CAPACITY);
    this.mesh = new Mesh(this.geometryFor(this.data), material);
    this.mesh.frustumCulled = this.mesh.visible = false;
  }

  begin(): void {
    this.written.count = 0;
  }

  /** Where in `data` the next copy's fields go. Read `data` after this, since it may have grown. */
  next(): number {
    const at = this.written.count;
    if (at === this.data.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.data);
      this.mesh.geometry.dispose();
      this.mesh.geometry = this.geometryFor((this.data = larger));
    }
    this.written.count += this.stride;
    return at;
  }

  end(): void {
    const { mesh, buffer, written } = this;
    mesh.geometry.instanceCount = written.count / this.stride;
    mesh.visible = buffer.needsUpdate = written.count > 0;
    buffer.updateRanges[0] = written;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }

  private geometryFor(data: Float32Array): InstancedBufferGeometry {
    const geometry = new InstancedBufferGeometry().setIndex(this.shape.index);
    geometry.attributes = { ...this.shape.attributes };
    this.buffer = new InstancedInterleavedBuffer(data, this.stride).setUsage(DynamicDrawUsage);
    this.fields.forEach((name, i) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * i)),
    );
    return geometry;
  }
}
