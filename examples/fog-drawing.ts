// Hands a fog to three.js and to a 2D canvas. A browser has a canvas and Path2D of its own.
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { BufferAttribute, BufferGeometry, Sphere } from 'three';
import { Fog } from 'trigpoint/fog';

const fog = new Fog({ columns: 100, rows: 60, cellSize: 10 });
fog.reveal(500, 300, 200);

// three.js
const { positions, indices } = fog.mesh();
const geometry = new BufferGeometry()
  .setAttribute('position', new BufferAttribute(positions.slice(), 2))
  .setIndex(new BufferAttribute(indices.slice(), 1));
geometry.boundingSphere = new Sphere(undefined, Infinity); // three.js cannot bound 2D positions itself

const context = createCanvas(1000, 600).getContext('2d');

// A 2D canvas: the whole map, less the rings
const path = new Path2D();
path.rect(0, 0, fog.columns * fog.cellSize, fog.rows * fog.cellSize);
for (const ring of fog.outline()) {
  path.moveTo(ring[0], ring[1]);
  for (let i = 2; i < ring.length; i += 2) path.lineTo(ring[i], ring[i + 1]);
  path.closePath();
}
context.fill(path, 'evenodd');

const opacityAt = (x: number, y: number) => context.getImageData(x, y, 1, 1).data[3];
console.log({
  triangles: geometry.index!.count / 3,
  hidden: opacityAt(50, 50),
  revealed: opacityAt(500, 300),
});
