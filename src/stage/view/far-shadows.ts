import {
  DepthTexture,
  Frustum,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  OrthographicCamera,
  RedFormat,
  Vector3,
  WebGLRenderTarget,
  type Material,
  type WebGLRenderer,
} from 'three';
import { centreForSun, type Air } from './air.ts';
import { triangleCount, type ChunkMesh } from './chunk-mesh.ts';

/** Hills this far towards the sun still cast their shadows. */
const DEPTH_M = 2000;
/** The eye moves this share of the reach before the map is drawn again. */
const STALE_SHARE = 0.04;
/** A frame draws no more than this, unless one chunk has more. */
const STEP_TRIANGLES = 60_000;
const CLIP_TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/**
 * The shadows of all that stands still, far past the map that each frame draws. The sun never moves, so one
 * map serves for many frames, while the next is drawn a few chunks at a time.
 */
export class FarShadows {
  private maps: WebGLRenderTarget[] = [];
  private readonly camera = new OrthographicCamera();
  private readonly frustum = new Frustum();
  private readonly fromWorld = new Matrix4();
  private readonly nextFromWorld = new Matrix4();
  private readonly centre = new Vector3();
  private reachM = 0;
  /** What the newest map holds, which is still being drawn while `isDrawing`. */
  private readonly drawn = new Set<ChunkMesh>();
  private isDrawing = false;
  private isStale = true;
  private casters: readonly ChunkMesh[] = [];

  constructor(
    private readonly air: Air,
    private readonly renderer: WebGLRenderer,
  ) {
    renderer.domElement.addEventListener('webglcontextrestored', this.forget);
  }

  setQuality(texels: number, reachM: number): void {
    for (const map of this.maps) map.dispose();
    this.maps = texels > 0 ? [depthMap(texels), depthMap(texels)] : [];
    this.reachM = reachM;
    Object.assign(this.camera, {
      left: -reachM,
      right: reachM,
      bottom: -reachM,
      top: reachM,
      far: 2 * DEPTH_M,
    });
    this.camera.updateProjectionMatrix();
    this.forget();
  }

  /** Draws some casters, or all that are left if `most` is infinite. Each caster has a `customDepthMaterial`. */
  update(eye: Vector3, casters: readonly ChunkMesh[], most: number): void {
    const atOnce = most === Infinity;
    if (this.maps.length === 0) return;
    const { renderer, drawn, air } = this;
    const missing = () => casters.filter((it) => !drawn.has(it) && it.intersectsFrustum(this.frustum));
    this.isStale ||= eye.distanceTo(this.centre) > STALE_SHARE * this.reachM;
    if (casters !== this.casters && !this.isDrawing) this.isStale ||= missing().length > 0;
    this.casters = casters;
    if (this.isStale && (atOnce || !this.isDrawing)) this.begin(eye);
    if (this.isDrawing) {
      const left = missing();
      const whole = atOnce || air.uniforms.farShadowReachM.value === 0;
      renderer.setRenderTarget(this.maps[1]);
      for (let meshes = 0, triangles = 0; left.length > 0; meshes++) {
        triangles += triangleCount(left.at(-1)!);
        if (!whole && meshes > 0 && (meshes === most || triangles > STEP_TRIANGLES)) break;
        this.cast(left.pop()!);
      }
      renderer.setRenderTarget(null);
      if (left.length === 0) this.show();
    }
    air.uniforms.farShadowFromEye.value.makeTranslation(eye).premultiply(this.fromWorld);
  }

  dispose(): void {
    this.renderer.domElement.removeEventListener('webglcontextrestored', this.forget);
    this.setQuality(0, 0);
  }

  private readonly forget = (): void => {
    this.isStale = true;
    this.isDrawing = false;
    this.air.uniforms.farShadowReachM.value = 0;
  };

  private begin(eye: Vector3): void {
    const { camera, renderer, nextFromWorld } = this;
    const map = this.maps[1];
    centreForSun(this.centre.copy(eye), (2 * this.reachM) / map.width);
    camera.position.copy(this.centre).addScaledVector(this.air.uniforms.airToSun.value, DEPTH_M);
    camera.lookAt(this.centre);
    camera.updateMatrixWorld();
    nextFromWorld.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(nextFromWorld);
    nextFromWorld.premultiply(CLIP_TO_TEXTURE);
    renderer.setRenderTarget(map);
    renderer.clear();
    this.drawn.clear();
    this.isDrawing = true;
    this.isStale = false;
  }

  private cast(mesh: ChunkMesh): void {
    const { material } = mesh;
    mesh.material = mesh.customDepthMaterial as Material;
    mesh.onBeforeShadow();
    this.renderer.render(mesh, this.camera);
    mesh.onAfterShadow();
    mesh.material = material;
    this.drawn.add(mesh);
  }

  private show(): void {
    const { uniforms } = this.air;
    const [map] = this.maps.reverse();
    uniforms.farShadowDepths.value = map.depthTexture;
    uniforms.farShadowReachM.value = this.reachM;
    uniforms.farShadowTexel.value = 1 / map.width;
    this.fromWorld.copy(this.nextFromWorld);
    this.isDrawing = false;
  }
}

function depthMap(texels: number): WebGLRenderTarget {
  const depthTexture = Object.assign(new DepthTexture(texels, texels), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  return new WebGLRenderTarget(texels, texels, { depthTexture, format: RedFormat });
}
