import {
  CanvasTexture,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from 'three';
import type { Vec3 } from '../../rules/battle/vector.ts';
import { toThree } from './drawing.ts';

const SIDE = 64;
const ABOVE_M = 0.04;
const UP = new Vector3(0, 1, 0);

const PATTERNS = {
  blot(pen: CanvasRenderingContext2D) {
    const fade = pen.createRadialGradient(SIDE / 2, SIDE / 2, SIDE / 5, SIDE / 2, SIDE / 2, SIDE / 2);
    fade.addColorStop(0, '#000');
    fade.addColorStop(1, '#0000');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, SIDE, SIDE);
  },
  tread(pen: CanvasRenderingContext2D) {
    pen.fillStyle = '#0008';
    pen.fillRect(6, 0, SIDE - 12, SIDE);
    pen.lineWidth = 5;
    for (let y = -8; y < SIDE; y += 11) pen.stroke(new Path2D(`M2 ${y + 6}L32 ${y}L62 ${y + 6}`));
  },
};

/** Dark patches that lie on the ground, in one draw call. When it is full, each new one replaces the oldest. */
export class Marks {
  readonly object: InstancedMesh<PlaneGeometry, MeshBasicMaterial>;
  private laid = 0;

  constructor(
    pattern: keyof typeof PATTERNS,
    opacity: number,
    private readonly capacity: number,
    private readonly heightAt: (x: number, y: number) => number,
  ) {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    PATTERNS[pattern](canvas.getContext('2d')!);
    const material = new MeshBasicMaterial({
      map: new CanvasTexture(canvas),
      color: 0,
      opacity,
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -4,
    });
    this.object = new InstancedMesh(new PlaneGeometry().rotateX(-Math.PI / 2), material, capacity);
    Object.assign(this.object, { count: 0, frustumCulled: false, renderOrder: 1 });
  }

  clear(): void {
    this.object.count = this.laid = 0;
  }

  lay({ x, y }: Vec3, heading: number, widthM: number, lengthM: number): void {
    const { heightAt, object } = this;
    const reach = lengthM / 2;
    const east = heightAt(x + reach, y) - heightAt(x - reach, y);
    const north = heightAt(x, y + reach) - heightAt(x, y - reach);
    const lean = new Quaternion().setFromUnitVectors(UP, new Vector3(-east, lengthM, north).normalize());
    lean.multiply(new Quaternion().setFromAxisAngle(UP, -heading));
    const place = toThree({ x, y, z: heightAt(x, y) + ABOVE_M }, new Vector3());
    object.setMatrixAt(
      this.laid++ % this.capacity,
      new Matrix4().compose(place, lean, new Vector3(widthM, 1, lengthM)),
    );
    object.count = Math.min(this.laid, this.capacity);
    object.instanceMatrix.needsUpdate = true;
  }

  dispose(): void {
    const { object } = this;
    for (const each of [object, object.geometry, object.material, object.material.map!]) each.dispose();
  }
}
