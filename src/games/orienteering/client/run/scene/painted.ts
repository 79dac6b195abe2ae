import {
  CanvasTexture,
  DoubleSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
  type BufferGeometry,
} from 'three';

export const ORANGE = '#ff6a13';

export function picture(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d')!);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

export function letter(
  context: CanvasRenderingContext2D,
  text: string,
  ink: string,
  size: number,
  y: number,
): void {
  const { width } = context.canvas;
  Object.assign(context, { fillStyle: ink, textAlign: 'center', textBaseline: 'middle' });
  context.font = `700 ${size}px Arial, "Liberation Sans", sans-serif`;
  context.fillText(text, width / 2, y, 0.9 * width);
}

/** A model that owns all that it is made of. */
export class Model {
  readonly object = new Group();
  private readonly owned: { dispose(): void }[] = [];

  /** `glow` is light that comes through cloth, which keeps a flag bright under trees. */
  paint(look: string | CanvasTexture, glow = 0): MeshLambertMaterial {
    const colours =
      typeof look === 'string'
        ? { color: look, emissive: look }
        : { map: look, emissiveMap: look, emissive: '#fff' };
    const material = new MeshLambertMaterial({ ...colours, emissiveIntensity: glow, side: DoubleSide });
    this.owned.push(material, ...(typeof look === 'string' ? [] : [look]));
    return material;
  }

  add(geometry: BufferGeometry, material: MeshLambertMaterial, x = 0, y = 0, z = 0): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.position.set(x, y, z);
    this.object.add(mesh);
    this.owned.push(geometry);
    return mesh;
  }

  dispose(): void {
    for (const each of this.owned) each.dispose();
  }
}
