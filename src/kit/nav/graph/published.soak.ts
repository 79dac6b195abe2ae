import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GraphRouter } from './router.ts';

const FOLDER = join(process.env.TRIGPOINT_DATA || '../shared/data', 'grid');
const maps = existsSync(FOLDER) ? readdirSync(FOLDER).filter((file) => file.endsWith('.map')) : [];
const linesOf = (file) => readFileSync(join(FOLDER, file), 'utf8').trim().split(/\r?\n/);

/** A Moving AI map: eight neighbours, and no cutting of corners. Every cell is a node, open or not. */
function readGrid(file) {
  const rows = linesOf(file).slice(4);
  const width = rows[0].length;
  const isOpen = (column, row) => '.GS'.includes(rows[row]?.[column] ?? '@');
  const canStep = (x, y, toX, toY) => isOpen(x, y) && isOpen(toX, toY) && isOpen(toX, y) && isOpen(x, toY);
  const graph = { nodeCount: width * rows.length, from: [], to: [], cost: [], x: [], y: [] };
  for (let node = 0; node < graph.nodeCount; node++) {
    const [x, y] = [node % width, Math.floor(node / width)];
    graph.x.push(x);
    graph.y.push(y);
    for (let way = 0; way < 9; way++) {
      const [east, south] = [(way % 3) - 1, Math.floor(way / 3) - 1];
      if (way === 4 || !canStep(x, y, x + east, y + south)) continue;
      graph.from.push(node);
      graph.to.push(node + south * width + east);
      graph.cost.push(Math.hypot(east, south));
    }
  }
  const stepLength = (a, b) => {
    const length = Math.hypot(graph.x[a] - graph.x[b], graph.y[a] - graph.y[b]);
    return length < 2 && canStep(graph.x[a], graph.y[a], graph.x[b], graph.y[b]) ? length : NaN;
  };
  return { graph, width, isOpen, stepLength };
}

describe.skipIf(maps.length === 0)('Moving AI grids (skipped without TRIGPOINT_DATA)', () => {
  test.each(maps.length > 0 ? maps : ['any map'])('every published length of %s is matched', (file) => {
    const { graph, width, isOpen, stepLength } = readGrid(file);
    const router = new GraphRouter(graph);
    const scenarios = linesOf(`${file}.scen`)
      .slice(1)
      .map((line) => line.trim().split(/\s+/).slice(4).map(Number))
      .filter(([x, y, toX, toY]) => isOpen(x, y) && isOpen(toX, toY));
    const missed = scenarios.filter(([x, y, toX, toY, length]) => {
      const [start, goal] = [y * width + x, toY * width + toX];
      const { nodes, cost } = router.route(start, goal);
      const walked = nodes.slice(1).reduce((sum, node, i) => sum + stepLength(nodes[i], node), 0);
      const isRight = Math.abs(cost - length) <= 0.011 && Math.abs(walked - cost) < 1e-6;
      return !isRight || nodes[0] !== start || nodes.at(-1) !== goal;
    });
    console.log(`${file}: ${scenarios.length} scenarios, by ${router.method}`);
    expect(scenarios.length).toBeGreaterThan(0);
    expect(missed).toEqual([]);
  });
});
