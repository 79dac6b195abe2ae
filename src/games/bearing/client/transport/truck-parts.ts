import {
  BoxGeometry,
  BufferAttribute,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  MeshLambertMaterial,
  Shape,
  Vector2,
  type BufferGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

type Vector = [x: number, y: number, z: number];

export interface Coat {
  colour: number;
  /** How much of it has gone to rust, and how brightly it shines by itself. */
  rust?: number;
  glow?: number;
  /** How much of it is the truck's own paint, over `colour`. */
  paint?: number;
}

/** Gathers coated parts into one geometry. */
export class Assembly {
  private readonly parts: BufferGeometry[] = [];

  add({ colour, rust = 0, glow = 0, paint = 0 }: Coat, ...parts: BufferGeometry[]): this {
    for (const indexed of parts) {
      const part = indexed.index ? indexed.toNonIndexed() : indexed;
      const repeated = (values: number[]) => {
        const all = new Float32Array(values.length * part.attributes.position.count);
        for (let i = 0; i < all.length; i++) all[i] = values[i % values.length];
        return new BufferAttribute(all, values.length);
      };
      part.deleteAttribute('uv');
      part.setAttribute('color', repeated(new Color(colour).toArray()));
      part.setAttribute('coat', repeated([rust, glow, paint]));
      this.parts.push(part);
    }
    return this;
  }

  /** Adds what is already coated. */
  fit(part: BufferGeometry): this {
    this.parts.push(part);
    return this;
  }

  finish(): BufferGeometry {
    return mergeGeometries(this.parts);
  }
}

/** Rust is drawn by the pixel, in patches that are thickest low down, and streaks that run from them. */
export class TruckMaterial extends MeshLambertMaterial {
  constructor(paint: number) {
    super({ color: paint, vertexColors: true });
  }

  override onBeforeCompile(shader: { vertexShader: string; fragmentShader: string }): void {
    const shared = 'varying vec3 vCoat;\nvarying vec3 vPart;\n';
    shader.vertexShader = `attribute vec3 coat;\n${shared}${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '#include <begin_vertex>\nvCoat = coat;\nvPart = position;',
    );
    shader.fragmentShader = `${shared}
      float blotch(vec3 p) { return dot(sin(p + 1.7 * sin(1.3 * p.yzx + 2.0)), cos(p.zxy + 1.3 * sin(1.7 * p))) / 2.0; }
      ${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      `diffuseColor.rgb = mix(vColor.rgb, diffuse, vCoat.z);
      float grain = blotch(vPart * 31.0);
      float decay = blotch(vPart * vec3(3.1, 2.2, 3.1)) + 0.4 * blotch(vPart * vec3(13.0, 6.0, 13.0)) + 0.15 * grain;
      decay += 2.0 * vCoat.x - 1.05 - 0.2 * vPart.y;
      vec3 rust = mix(vec3(0.36, 0.11, 0.025), vec3(0.13, 0.045, 0.02), smoothstep(0.0, 0.7, decay + 0.3 * grain));
      float eaten = 0.25 * smoothstep(-0.5, 0.0, decay) + 0.75 * smoothstep(0.0, 0.06, decay);
      diffuseColor.rgb = mix(diffuseColor.rgb, rust, step(0.01, vCoat.x) * eaten);
      float dust = 0.45 * (1.0 - smoothstep(0.2, 1.2, vPart.y + 0.2 * grain));
      diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.2, 0.16, 0.11), dust * step(0.01, vCoat.x));
      totalEmissiveRadiance += (0.1 + vCoat.y) * diffuseColor.rgb;`,
    );
  }
}

export const box = (size: Vector, at: Vector): BufferGeometry => new BoxGeometry(...size).translate(...at);

export const rounded = (size: Vector, radius: number, at: Vector): BufferGeometry =>
  new RoundedBoxGeometry(...size, 2, radius).translate(...at);

/** A cylinder along an axis. */
export function rod(axis: 'x' | 'y' | 'z', radius: number, length: number, at: Vector, sides = 10) {
  const upright = new CylinderGeometry(radius, radius, length, sides);
  if (axis === 'x') upright.rotateZ(Math.PI / 2);
  if (axis === 'z') upright.rotateX(Math.PI / 2);
  return upright.translate(...at);
}

/** A profile of radii and heights, turned about the y axis. */
export const spun = (profile: [radius: number, y: number][], sides = 16): BufferGeometry =>
  new LatheGeometry(
    profile.map((point) => new Vector2(...point)),
    sides,
  );

/** An outline seen from the side, with the front to the left, given a width and soft edges. */
export function slab(outline: Shape, width: number, bevel: number, x = 0): BufferGeometry {
  const depth = width - 2 * bevel;
  const options = { depth, bevelSize: bevel, bevelThickness: bevel, bevelSegments: 2, curveSegments: 6 };
  return new ExtrudeGeometry(outline, options).rotateY(-Math.PI / 2).translate(x + depth / 2, 0, 0);
}

export const outlineOf = (...corners: [z: number, y: number][]): Shape =>
  new Shape(corners.map((corner) => new Vector2(...corner)));

/** A part on the left and its twin on the right. */
export const pair = (part: (side: number) => BufferGeometry): BufferGeometry[] => [part(-1), part(1)];
