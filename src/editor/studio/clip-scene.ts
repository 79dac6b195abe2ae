import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  PlaneGeometry,
  RepeatWrapping,
  Color,
  CylinderGeometry,
  DirectionalLight,
  Fog,
  HemisphereLight,
  InstancedMesh,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  Vector3,
  type WebGLRenderer,
} from 'three';
import { keyAt, sampleTrack } from '../../kit/motion/track.ts';
import type { Clip, Points } from '../../mocap/clip.ts';
import { MOVED_BONES } from '../../mocap/skeleton.ts';
import { MOST_POINTS } from '../../mocap/take.ts';
import { createPerson } from '../../stage/models/people/person.ts';
import { createRenderer } from '../../stage/view/web-gl.ts';

const [BACKDROP, FLOOR, POINT, LINK] = [0xdfe7e4, 0xcfc6a4, 0xb5482a, 0x2b2620];
/** Somebody with no hat or pack, whose limbs are easy to follow. */
const ACTOR = 14;
const FLOOR_M = 60;
const APART_M = 1.5;
const UP = new Vector3(0, 1, 0);

export interface Look {
  /** Round the figure from straight in front, and down on it. */
  yaw: number;
  pitch: number;
  awayM: number;
  /** Whether the points stand beside the character, or in it. */
  isApart: boolean;
}

export const FIRST_LOOK: Look = { yaw: 0.5, pitch: 0.15, awayM: 5.4, isApart: true };

/** Our character playing a clip, with the points that it was fitted to. */
export class ClipScene {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(30, 1, 0.1, 60);
  private readonly person = createPerson(ACTOR);
  private readonly sun = new DirectionalLight(new Color(1.1, 1, 0.82), 2.4);
  private readonly floor = new Mesh(
    new PlaneGeometry(FLOOR_M, FLOOR_M, 8, 8).rotateX(-Math.PI / 2),
    paint(FLOOR),
  );
  private readonly tiles = tiles();
  private readonly balls = new InstancedMesh(new SphereGeometry(0.028, 10, 6), paint(POINT), MOST_POINTS);
  private readonly rods = new InstancedMesh(
    new CylinderGeometry(0.009, 0.009, 1, 5),
    paint(LINK),
    MOST_POINTS,
  );

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    const { scene, sun, floor, balls, rods, person } = this;
    this.renderer = createRenderer(canvas, true);
    this.renderer.autoClear = this.renderer.shadowMap.autoUpdate = true;
    scene.background = new Color(BACKDROP);
    scene.fog = new Fog(BACKDROP, 8, 20);
    sun.castShadow = floor.receiveShadow = true;
    sun.shadow.normalBias = 0.03;
    sun.shadow.mapSize.set(1024, 1024);
    Object.assign(sun.shadow.camera, { left: -3, right: 3, top: 3, bottom: -3 });
    person.update(0, { pose: 'stand', speed: 0 });
    person.object.scale.setScalar(1);
    person.object.getObjectByName('eyes')!.scale.y = 1;
    for (const part of [person.object, balls, rods])
      Object.assign(part, { castShadow: true, frustumCulled: false });
    floor.material.map = this.tiles;
    scene.add(
      sun,
      sun.target,
      new HemisphereLight(0xcfe0f0, 0xa89878, 1.7),
      floor,
      balls,
      rods,
      person.object,
    );
  }

  draw(clip: Clip, points: Points | undefined, seconds: number, { yaw, pitch, awayM, isApart }: Look): void {
    const { camera, canvas, sun, person } = this;
    const boneOf = (name: string) => person.object.getObjectByName(name)!;
    for (const bone of MOVED_BONES) boneOf(bone).quaternion.fromArray(sampleTrack(clip.turns[bone], seconds));
    const { x, z } = boneOf('hips').position.fromArray(sampleTrack(clip.hips, seconds));
    const aside = new Vector3(-Math.cos(yaw), 0, -Math.sin(yaw)).multiplyScalar(
      points && isApart ? APART_M : 0,
    );
    this.place(points, seconds, aside, isApart);

    const focus = sun.target.position.set(x, 1, z).addScaledVector(aside, 0.5);
    const level = awayM * Math.cos(pitch);
    camera.position.set(level * Math.sin(yaw), awayM * Math.sin(pitch), -level * Math.cos(yaw)).add(focus);
    camera.lookAt(focus);
    camera.aspect = canvas.width / canvas.height;
    camera.zoom = Math.min(1, camera.aspect / 1.2);
    camera.updateProjectionMatrix();
    sun.position.set(2, 6, -4).add(focus);
    this.floor.position.set(Math.round(x), 0, Math.round(z));
    this.renderer.setViewport(0, 0, canvas.width, canvas.height);
    this.renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.person.dispose();
    this.tiles.dispose();
    for (const part of [this.floor, this.balls, this.rods]) {
      part.geometry.dispose();
      part.material.dispose();
    }
    this.renderer.dispose();
  }

  /** Shows the frame that the camera gave nearest to a time, as it gave it. */
  private place(points: Points | undefined, seconds: number, aside: Vector3, isApart: boolean): void {
    const { balls, rods } = this;
    balls.count = rods.count = 0;
    if (!points) return;
    const { times, count, positions, links } = points;
    let frame = keyAt(times, seconds);
    if (times[frame + 1] - seconds < seconds - times[frame]) frame++;
    const at = (point: number) => new Vector3().fromArray(positions, 3 * (frame * count + point)).add(aside);
    const part = new Object3D();
    const put = (mesh: InstancedMesh) => {
      part.updateMatrix();
      if (!Number.isNaN(part.position.lengthSq())) mesh.setMatrixAt(mesh.count++, part.matrix);
    };
    for (let point = 0; point < count; point++) {
      part.position.copy(at(point));
      put(balls);
    }
    for (const [from, to] of links.slice(0, MOST_POINTS)) {
      const along = at(to).sub(at(from));
      part.position.copy(at(from)).addScaledVector(along, 0.5);
      part.scale.y = along.length();
      part.quaternion.setFromUnitVectors(UP, along.normalize());
      put(rods);
    }
    for (const mesh of [balls, rods]) {
      mesh.instanceMatrix.needsUpdate = true;
      (mesh.material as MeshLambertMaterial).depthTest = isApart;
      mesh.renderOrder = mesh === balls ? 2 : 1;
    }
  }
}

/** Squares of half a metre, against which a sliding foot shows. */
function tiles(): DataTexture {
  const side = 32;
  const isRule = (texel: number) => texel < side || texel % side === 0;
  const bytes = Uint8Array.from({ length: 4 * side * side }, (_, i) => (isRule(i >> 2) ? 165 : 255));
  const texture = new DataTexture(bytes, side, side);
  texture.repeat.setScalar(2 * FLOOR_M);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  const filters = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, anisotropy: 4 };
  return Object.assign(texture, filters, { generateMipmaps: true, needsUpdate: true });
}

function paint(color: number): MeshLambertMaterial {
  return new MeshLambertMaterial({ color });
}
