import { Frustum, Matrix4, PerspectiveCamera, Vector2, Vector3, type Scene, type WebGLRenderer } from 'three';
import type { Eye } from '../terrain/detail.ts';

/** The camera, and the canvas that it draws on. */
export class Lens {
  readonly camera = new PerspectiveCamera();
  readonly cssPixels = new Vector2();
  private readonly drawnPixels = new Vector2();
  private readonly view = new Frustum();
  private readonly toClip = new Matrix4();
  private readonly point = new Vector3();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
  ) {}

  aim({ x, y, z, heading, pitch, roll = 0, fovDegrees }: Eye): void {
    this.camera.position.set(x, z, -y);
    this.camera.rotation.set(pitch, -heading, -roll, 'YXZ');
    this.camera.fov = fovDegrees;
    this.camera.updateMatrixWorld();
  }

  /** Follows the canvas's CSS size, with at most `pixels`. Returns whether it has any size to draw on. */
  fit(pixels: number): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth * clientHeight === 0) return false;
    const scale = Math.min(devicePixelRatio, Math.sqrt(pixels / (clientWidth * clientHeight)));
    this.drawnPixels.set(clientWidth, clientHeight).multiplyScalar(scale).ceil();
    this.camera.aspect = clientWidth / clientHeight;
    this.cssPixels.set(clientWidth, clientHeight);
    return true;
  }

  /** Resizing blanks a canvas, so it waits until a frame is about to be drawn. */
  clear(): void {
    const { canvas, renderer, drawnPixels } = this;
    if (drawnPixels.x !== canvas.width || drawnPixels.y !== canvas.height) {
      renderer.setSize(drawnPixels.x, drawnPixels.y, false);
    }
    renderer.clear();
  }

  /** What the camera sees between two distances. The next call reuses the result. */
  viewBetween(near: number, far: number): Frustum {
    const { projectionMatrix, matrixWorldInverse } = this.focus(near, far);
    return this.view.setFromProjectionMatrix(
      this.toClip.multiplyMatrices(projectionMatrix, matrixWorldInverse),
    );
  }

  render(scene: Scene, near: number, far: number): void {
    this.renderer.render(scene, this.focus(near, far));
  }

  project(x: number, y: number, z: number): { x: number; y: number } | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const seen = this.point.set(x, z, -y).applyMatrix4(this.camera.matrixWorldInverse);
    const pixelsPerM = clientHeight / 2 / Math.tan((this.camera.fov * Math.PI) / 360) / -seen.z;
    const at = { x: clientWidth / 2 + seen.x * pixelsPerM, y: clientHeight / 2 - seen.y * pixelsPerM };
    const inPicture = seen.z < 0 && at.x >= 0 && at.x <= clientWidth && at.y >= 0 && at.y <= clientHeight;
    return inPicture ? at : undefined;
  }

  private focus(near: number, far: number): PerspectiveCamera {
    this.camera.near = near;
    this.camera.far = far;
    this.camera.updateProjectionMatrix();
    return this.camera;
  }
}
