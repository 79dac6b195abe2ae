import {
  BoxGeometry,
  BufferAttribute,
  Color,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { turned, type Profile } from '../../../../stage/models/people/clay.ts';
import type { Vector } from '../../../../stage/models/people/skeleton.ts';
import { RIG_BONES, type RigBone } from './rig.ts';

export interface Paint {
  colour: string;
  /** The team's colour multiplies it. */
  isDyed?: boolean;
  /** Above 0 it glints like metal, and below 0 it glows. */
  shine?: number;
  /** How far a point sways in the wind, in metres. */
  flutter?: (x: number, y: number, z: number) => number;
}

export const TEAM: Paint = { colour: '#ffffff', isDyed: true };
export const TEAM_DARK: Paint = { colour: '#b4b4b4', isDyed: true };
export const STEEL: Paint = { colour: '#c3c9cf', shine: 1 };
export const IRON: Paint = { colour: '#55565c', shine: 0.6 };
export const GOLD: Paint = { colour: '#e2b04a', shine: 1 };
export const WOOD = '#8a6238';
export const HIDE = '#4a3222';
export const BONE = '#f1e8d2';
export const glowing = (colour: string): Paint => ({ colour, shine: -1 });

const UP = new Vector3(0, 1, 0);

/** Gathers the parts of one figure, each fixed to one bone. A coarse one has few faces and no trinkets. */
export class Mould {
  private readonly parts: BufferGeometry[] = [];
  private readonly sides: number;

  constructor(readonly isFine: boolean) {
    this.sides = isFine ? 10 : 5;
  }

  add(bone: RigBone, given: Paint | string, ...parts: BufferGeometry[]): void {
    const {
      colour,
      isDyed = false,
      shine = 0,
      flutter,
    } = typeof given === 'string' ? { colour: given } : given;
    const { r, g, b } = new Color(colour);
    for (const part of parts) {
      const { position } = part.attributes;
      const paint = new BufferAttribute(new Float32Array(4 * position.count), 4);
      const rig = new BufferAttribute(new Float32Array(3 * position.count), 3);
      for (let i = 0; i < position.count; i++) {
        paint.setXYZW(i, r, g, b, Number(isDyed));
        const sway = flutter?.(position.getX(i), position.getY(i), position.getZ(i)) ?? 0;
        rig.setXYZ(i, RIG_BONES.indexOf(bone), shine, sway);
      }
      if (!part.index) part.setIndex(Array.from({ length: position.count }, (_, i) => i));
      this.parts.push(part.deleteAttribute('uv').setAttribute('paint', paint).setAttribute('rig', rig));
    }
  }

  /** As `add`, for what cannot be made out from afar. */
  trim(bone: RigBone, paint: Paint | string, ...parts: BufferGeometry[]): void {
    if (this.isFine) this.add(bone, paint, ...parts);
  }

  ball(at: Vector, wide: number, tall = wide, deep = wide): BufferGeometry {
    const isSmall = Math.max(wide, tall, deep) < 0.1;
    const [around, down] = this.isFine ? (isSmall ? [6, 4] : [10, 6]) : isSmall ? [4, 2] : [6, 3];
    return new SphereGeometry(1, around, down).scale(wide, tall, deep).translate(...at);
  }

  lathe(profile: Profile, gap = 0): BufferGeometry {
    return turned(profile, this.sides + 1, gap);
  }

  /** An open tube. */
  limb(from: Vector, to: Vector, radius: number, endRadius = radius): BufferGeometry {
    const sides = this.isFine ? (radius < 0.04 ? 5 : 7) : radius < 0.04 ? 3 : 4;
    return laid(new CylinderGeometry(endRadius, radius, 1, sides, 1, true), from, to);
  }

  spike(from: Vector, to: Vector, radius: number): BufferGeometry {
    return laid(new ConeGeometry(radius, 1, this.isFine ? 6 : 4, 1, true), from, to);
  }

  finish(): BufferGeometry {
    return mergeGeometries(this.parts);
  }
}

export const box = (at: Vector, wide: number, tall: number, deep: number, rows = 1): BufferGeometry =>
  new BoxGeometry(wide, tall, deep, 1, rows).translate(...at);

export function boulder(at: Vector, wide: number, tall = wide, deep = wide): BufferGeometry {
  const rock = new IcosahedronGeometry(1, 0).rotateX(9 * at[1]).rotateY(17 * at[0] + 5 * at[1]);
  rock.scale(wide, tall, deep).translate(...at);
  rock.computeVertexNormals();
  return rock;
}

/** Stretches an upright part of unit height between two points. */
function laid(part: BufferGeometry, from: Vector, to: Vector): BufferGeometry {
  const along = new Vector3(...to).sub(new Vector3(...from));
  part.translate(0, 0.5, 0).scale(1, along.length(), 1);
  return part.applyQuaternion(new Quaternion().setFromUnitVectors(UP, along.normalize())).translate(...from);
}
