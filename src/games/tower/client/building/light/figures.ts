/** Whatever a game adds to the building. It is lit as the sector that it stands in, and casts shadows. */
import {
  Mesh,
  MeshBasicMaterial,
  PointLight,
  Scene,
  Vector3,
  type Camera,
  type IUniform,
  type Material,
  type Object3D,
  type WebGLRenderer,
} from 'three';
import { amendShader } from '../../../../../stage/view/amend-shader.ts';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import { plus, scaled, UP } from '../mesh/vectors.ts';
import type { Glow } from './indirect.ts';
import { LIGHT_GLSL, lightUniforms, useLight, type LightUniforms, type RoomLight } from './light-shader.ts';
import type { Ball } from './shadows.ts';

const CASTER_LAYER = 1;
/** A figure's origin is at its feet, and all of it is taken to be within this of its middle. */
const FIGURE_M = 1.3;

const LIT_BY_ROOM = /* glsl */ `
  #include <lights_fragment_begin>
  {
    vec3 at = toSite(cameraPosition + (vec4(geometryPosition, 0.0) * viewMatrix).xyz);
    vec3 outward = toSite((vec4(geometryNormal, 0.0) * viewMatrix).xyz);
    IncidentLight lamp;
    lamp.visible = true;
    for (int i = 0; i < roomCounts.x; i++) {
      lamp.color = PI * roomDirect(i, at, 2.0 * outward, vec2(0.0), lamp.direction);
      lamp.direction = normalize(mat3(viewMatrix) * fromSite(lamp.direction));
      RE_Direct(lamp, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight);
    }
    irradiance += PI * roomIndirect(at, outward);
  }
`;

export class Figures {
  readonly scene = new Scene();
  /** Of those in sight that cast shadows. */
  balls: (Ball & { object: Object3D })[] = [];
  private readonly uniformsOf = new Map<Object3D, LightUniforms>();
  private readonly amended = new WeakSet<Material>();
  private readonly shade = new MeshBasicMaterial({ colorWrite: false });
  private readonly point = new Vector3();

  constructor(private readonly shared: Record<string, IUniform>) {
    this.scene.matrixWorldAutoUpdate = false;
  }

  add(object: Object3D): void {
    this.scene.add(object);
    this.uniformsOf.set(object, lightUniforms());
  }

  remove(object: Object3D): void {
    this.scene.remove(object);
    this.uniformsOf.delete(object);
  }

  /** Returns what their point lights throw on the building. */
  place(lightAt: (at: Point3) => RoomLight): Glow[] {
    const glows: Glow[] = [];
    for (const object of this.scene.children) object.updateMatrixWorld();
    this.balls = [];
    for (const [object, uniforms] of this.uniformsOf) {
      let caster: Object3D | undefined;
      object.traverse((part) => {
        if (part instanceof Mesh)
          for (const material of [part.material as Material].flat()) this.amend(material, uniforms);
      });
      object.traverseVisible((part) => {
        if (part instanceof Mesh && part.castShadow) {
          caster ??= part;
          part.layers.enable(CASTER_LAYER);
        } else part.layers.disable(CASTER_LAYER);
        if (!(part instanceof PointLight) || part.intensity === 0) return;
        const colour = scaled(part.color.toArray() as Point3, part.intensity / Math.PI);
        glows.push({ at: this.placeOf(part), softness: 0.6, colour, facing: [0, 0, 0] });
      });
      const at = plus(this.placeOf(caster ?? object), UP, 1);
      useLight(uniforms, lightAt(at));
      if (caster) this.balls.push({ at, radius: FIGURE_M, object });
    }
    return glows;
  }

  cast(renderer: WebGLRenderer, camera: Camera, except: readonly { object: Object3D }[]): void {
    for (const { object } of except) object.visible = false;
    this.scene.overrideMaterial = this.shade;
    camera.layers.set(CASTER_LAYER);
    renderer.render(this.scene, camera);
    camera.layers.set(0);
    this.scene.overrideMaterial = null;
    for (const { object } of except) object.visible = true;
  }

  dispose(): void {
    this.shade.dispose();
  }

  private placeOf(object: Object3D): Point3 {
    const { x, y, z } = this.point.setFromMatrixPosition(object.matrixWorld);
    return [x, -z, y];
  }

  private amend(material: Material, uniforms: LightUniforms): void {
    if (this.amended.has(material)) return;
    this.amended.add(material);
    amendShader(material, 'lit by the room', (shader) => {
      if (!shader.fragmentShader.includes('<lights_fragment_begin>')) return;
      Object.assign(shader.uniforms, uniforms, this.shared);
      shader.fragmentShader = shader.fragmentShader
        .replace('#include <common>', `#include <common>\n${LIGHT_GLSL}`)
        .replace('#include <lights_fragment_begin>', LIT_BY_ROOM);
    });
  }
}
