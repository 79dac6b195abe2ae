// Walks a scout across a map, saves what it saw, and prints the fog as an SVG picture.
import { toSvg } from 'trigpoint/debug';
import { Fog } from 'trigpoint/fog';

const fog = new Fog({ columns: 100, rows: 60, cellSize: 10 });
for (let x = 120; x <= 880; x += 40) fog.reveal(x, 300 + 170 * Math.sin(x / 120), 65);
const gained = fog.reveal(1000, 0, 140); // the area that was hidden until now
const isSeen = fog.isRevealed(950, 50); // true
const { positions, indices } = fog.mesh(); // triangles that cover the hidden area
const restored = Fog.fromBytes(fog.toBytes());

console.error({ gained, isSeen, corners: positions.length / 2, triangles: indices.length / 3 });
console.log(toSvg(restored.debugShapes()));
