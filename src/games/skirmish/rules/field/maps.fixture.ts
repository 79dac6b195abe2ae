import { Random } from '../../../../kit/sim/random.ts';
import { Field } from './field.ts';
import { LEVEL_SYMBOLS, OPEN, SOLID } from './grounds.ts';
import { CELL_M, HexGrid, ROW_M } from './hex-grid.ts';

/** A map whose cells are painted by their place in metres. */
export function paintMap(widthM, heightM, groundAt = (_x, _y) => '.', levelAt = (_x, _y) => 0) {
  const [columns, rows] = [Math.ceil(widthM / CELL_M) + 1, Math.ceil(heightM / ROW_M) + 1];
  const grid = new HexGrid({ ground: Array(rows).fill('.'.repeat(columns)) });
  const paint = (symbolAt) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const cell = row * columns + column;
        return symbolAt(grid.xOf(cell), grid.yOf(cell));
      }).join(''),
    );
  return { ground: paint(groundAt), levels: paint((x, y) => LEVEL_SYMBOLS[levelAt(x, y)]) };
}

/** Woods, ponds, marsh, walls with doors down to one cell wide, and a plateau with a ramp. */
export function randomMap(seed, sideM = 72) {
  const random = new Random(seed, 'map');
  const anywhere = () => random.between(0, sideM);
  const blobs = Array.from({ length: random.below(14) }, () => ({
    x: anywhere(),
    y: anywhere(),
    radiusM: random.between(0.8, 6.5),
    symbol: random.pick('TT^~~m;='.split('')),
  }));
  const walls = Array.from({ length: random.below(4) }, () => {
    const angle = random.between(0, Math.PI);
    const door = { at: random.between(-8, 8), halfM: random.between(0.8, 2.5) };
    return {
      x: anywhere(),
      y: anywhere(),
      east: Math.sin(angle),
      north: Math.cos(angle),
      halfM: random.between(8, 50),
      door,
    };
  });
  const hill = { x: anywhere(), y: anywhere(), radiusM: random.chance(0.5) ? random.between(6, 14) : 0 };
  return paintMap(
    sideM,
    sideM,
    (x, y) => {
      for (const wall of walls) {
        const along = (x - wall.x) * wall.east + (y - wall.y) * wall.north;
        const across = (x - wall.x) * wall.north - (y - wall.y) * wall.east;
        if (
          Math.abs(across) < 0.9 &&
          Math.abs(along) < wall.halfM &&
          Math.abs(along - wall.door.at) > wall.door.halfM
        )
          return 'W';
      }
      return blobs.find((blob) => Math.hypot(x - blob.x, y - blob.y) < blob.radiusM)?.symbol ?? '.';
    },
    (x, y) => {
      if (Math.hypot(x - hill.x, y - hill.y) < hill.radiusM) return 5;
      const down = Math.floor((x - hill.x - hill.radiusM) / 2);
      return hill.radiusM > 0 && Math.abs(y - hill.y) < 3 && x > hill.x
        ? Math.min(5, Math.max(0, 4 - down))
        : 0;
    },
  );
}

/** A field of square cells, since no rule may lean on hexes. */
export function squareField(side, isWall) {
  const cells = Array.from({ length: side * side }, (_, cell) => [cell % side, Math.floor(cell / side)]);
  const isInside = (at) => at > 0 && at < side - 1;
  const form = Uint8Array.from(cells, ([i, j]) =>
    isInside(i) && isInside(j) && !isWall(i * CELL_M, j * CELL_M) ? OPEN : SOLID,
  );
  const [first, to, seconds] = [[0], [], []];
  for (const [cell, [i, j]] of cells.entries()) {
    for (const [a, b] of [
      [i + 1, j],
      [i - 1, j],
      [i, j + 1],
      [i, j - 1],
    ]) {
      if (Math.min(a, b) < 0 || Math.max(a, b) >= side) continue;
      to.push(b * side + a);
      seconds.push(form[cell] === OPEN && form[b * side + a] === OPEN ? CELL_M : Infinity);
    }
    first.push(to.length);
  }
  const index = (metres) => Math.min(side - 1, Math.max(0, Math.round(metres / CELL_M)));
  return new Field({
    x: Float64Array.from(cells, ([i]) => i * CELL_M),
    y: Float64Array.from(cells, ([, j]) => j * CELL_M),
    height: new Float32Array(cells.length),
    form,
    first: Int32Array.from(first),
    to: Int32Array.from(to),
    seconds: Float64Array.from(seconds),
    spacingM: CELL_M,
    locator: { cellAt: (x, y) => index(y) * side + index(x) },
  });
}
