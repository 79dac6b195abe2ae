// Walks a scout across a map, and prints the fog's triangles and outline as an SVG picture.
import { Fog } from '../src/kit/fog/index.ts'; // In your own project: 'trigpoint/fog'

const fog = new Fog({ columns: 100, rows: 60, cellSize: 10 });
for (let x = 120; x <= 880; x += 40) fog.reveal(x, 300 + 170 * Math.sin(x / 120), 65);
fog.reveal(1000, 0, 140);

const saved = fog.toBytes();
const restored = Fog.fromBytes(saved);
const { positions, indices } = restored.mesh();
console.error(
  `${Math.round(restored.revealedArea)} revealed, ${indices.length / 3} triangles, ${saved.length} bytes`,
);

const corner = (index: number) => `${positions[2 * index]},${positions[2 * index + 1]}`;
const triangles = Array.from(indices, (index, i) => `${i % 3 ? 'L' : 'M'}${corner(index)}`).join('');
const outline = restored
  .outline()
  .map((ring) => `M${ring.join(' ')}Z`)
  .join('');
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="600">
  <rect width="1000" height="600" fill="#f3d27a"/>
  <path d="${triangles}" fill="#5d6b78" stroke="#7d8b98" stroke-width="0.5"/>
  <path d="${outline}" fill="none" stroke="#222" stroke-width="2"/>
</svg>`);
