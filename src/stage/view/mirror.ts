import {
  FramebufferTexture,
  LinearFilter,
  Matrix4,
  RGBFormat,
  Vector3,
  type Camera,
  type WebGLRenderer,
} from 'three';
import type { Air } from './air.ts';

/** After a leap this long, the last picture shows another place. */
const STALE_M = 20;

/**
 * Keeps the picture of the far view, in which water looks up what it mirrors. It holds nothing near the eye,
 * since a tree on the shore would be mirrored in the sea behind it. Far water sees the frame before.
 */
export class Mirror {
  private picture: FramebufferTexture | undefined;
  private readonly takenFrom = new Vector3();
  private readonly turn = new Matrix4();

  constructor(
    private readonly air: Air,
    private readonly renderer: WebGLRenderer,
  ) {
    renderer.domElement.addEventListener('webglcontextlost', this.forget);
  }

  follow(eye: Vector3): void {
    if (eye.distanceTo(this.takenFrom) > STALE_M) this.air.uniforms.mirrorShare.value = 0;
  }

  /** Copies what the canvas holds, as drawn by a camera. */
  take(camera: Camera): void {
    const { width, height } = this.renderer.domElement;
    const { uniforms } = this.air;
    if (this.picture?.image.width !== width || this.picture.image.height !== height) {
      this.forget();
      this.picture = Object.assign(new FramebufferTexture(width, height), {
        // The canvas has no alpha, and a copy may not add a channel.
        format: RGBFormat,
        internalFormat: 'RGB8',
        minFilter: LinearFilter,
        magFilter: LinearFilter,
      });
    }
    this.renderer.copyFramebufferToTexture(this.picture);
    this.takenFrom.copy(camera.position);
    this.turn.extractRotation(camera.matrixWorldInverse);
    uniforms.mirrorToClip.value.multiplyMatrices(camera.projectionMatrix, this.turn);
    uniforms.mirrorPicture.value = this.picture;
    uniforms.mirrorShare.value = 1;
  }

  readonly forget = (): void => {
    this.picture?.dispose();
    this.picture = undefined;
    this.air.uniforms.mirrorPicture.value = null;
    this.air.uniforms.mirrorShare.value = 0;
  };

  dispose(): void {
    this.renderer.domElement.removeEventListener('webglcontextlost', this.forget);
    this.forget();
  }
}
