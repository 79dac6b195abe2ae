/** The workshop's floor, and the evening beyond its doors, painted on canvases. */
import {
  BackSide,
  CanvasTexture,
  CircleGeometry,
  CylinderGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  SRGBColorSpace,
} from 'three';
import { TAU } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { FLOOR_M } from './shed.ts';

function painted(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D, random: Random) => void,
) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d')!, new Random(5, 'backdrop'));
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

const SIDE = 1024;

function stain(pen: CanvasRenderingContext2D, random: Random, count: number, most: number): void {
  for (let i = 0; i < count; i++) {
    const [x, y, radius] = [random.below(SIDE), random.below(SIDE), random.between(3, most)];
    const blot = pen.createRadialGradient(x, y, 0, x, y, radius);
    const colour = random.pick(['#14100c', '#14100c', '#c8b08c', '#7a4420']);
    blot.addColorStop(0.3, `${colour}26`);
    blot.addColorStop(1, `${colour}00`);
    pen.fillStyle = blot;
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}

function shade(pen: CanvasRenderingContext2D, middle: string, edge: string): void {
  const light = pen.createRadialGradient(SIDE / 2, SIDE / 2, SIDE / 8, SIDE / 2, SIDE / 2, SIDE / 2);
  light.addColorStop(0, middle);
  light.addColorStop(1, edge);
  pen.fillStyle = light;
  pen.fillRect(0, 0, SIDE, SIDE);
}

function concrete(pen: CanvasRenderingContext2D, random: Random): void {
  shade(pen, '#8f8270', '#5a4e44');
  pen.strokeStyle = '#2a221c90';
  for (let slab = 0; slab < 100; slab++) {
    const box = [(slab % 10) * 103, Math.floor(slab / 10) * 103, 103, 103] as const;
    pen.fillStyle = `rgb(20 14 10 / ${random.between(0, 0.13)})`;
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }
  stain(pen, random, 700, 34);
}

function treadPlate(pen: CanvasRenderingContext2D, random: Random): void {
  shade(pen, '#6f7274', '#4c4f52');
  pen.strokeStyle = '#ffffff1c';
  pen.lineWidth = 2.5;
  pen.beginPath();
  for (let x = 0; x < 64; x++) {
    for (let y = 0; y < 64; y++) {
      const lean = (x + y) % 2 ? 4 : -4;
      pen.moveTo(16 * x + 4, 16 * y - lean);
      pen.lineTo(16 * x + 12, 16 * y + lean);
    }
  }
  pen.stroke();
  // Chevrons show which way is forwards.
  pen.strokeStyle = '#efe4c8b0';
  pen.lineWidth = 15;
  for (const y of [52, 90]) pen.stroke(new Path2D(`M440 ${y + 44}L512 ${y}L584 ${y + 44}`));
  stain(pen, random, 160, 70);
}

function evening(pen: CanvasRenderingContext2D, random: Random): void {
  const { width, height } = pen.canvas;
  const sky = pen.createLinearGradient(0, 0, 0, height);
  ['#4a86a0', '#e8b088', '#ffd890', '#ffd890'].forEach((colour, i) => sky.addColorStop(i / 3, colour));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  ['#e09a78', '#c0705a', '#d9a066'].forEach((colour, layer) => {
    const foot = height * (0.66 + 0.05 * layer);
    pen.fillStyle = colour;
    pen.fillRect(0, foot, width, height);
    for (let x = 0; layer < 2 && x < width; x += random.between(70, 200)) {
      const [wide, high] = [random.between(15, 80), random.between(18, 62 - 16 * layer)];
      pen.fill(
        new Path2D(`M${x} ${foot + 1}l22 ${-high / 2}l4 ${-high / 2}h${wide}l5 ${high / 2}l26 ${high / 2}z`),
      );
    }
  });
}

export function backdrop(): Mesh<
  CircleGeometry | CylinderGeometry,
  MeshBasicMaterial | MeshLambertMaterial
>[] {
  const disc = (radius: number, y: number, paint: typeof concrete) => {
    const geometry = new CircleGeometry(radius, 48).rotateX(-TAU / 4).translate(0, y, 0);
    const material = new MeshLambertMaterial({ map: painted(SIDE, SIDE, paint) });
    return Object.assign(new Mesh(geometry, material), { receiveShadow: true });
  };
  const view = new MeshBasicMaterial({ map: painted(2048, 256, evening), side: BackSide, toneMapped: false });
  const land = new Mesh(new CylinderGeometry(13, 13, 5, 32, 1, true).translate(0, 2.3, 0), view);
  return [disc(13.1, FLOOR_M, concrete), disc(4, 0, treadPlate), land];
}
