import { toSvg, type DebugShape, type Point } from 'trigpoint/debug';
import { Formation, FORMATION_HURRY } from 'trigpoint/nav';

const STEP_S = 0.05;
const isWall = (x: number, y: number) => Math.abs(x - 24) < 1 && Math.abs(y - 9) > 0.8;

function reach(x0: number, y0: number, x1: number, y1: number): number {
  for (let part = 0; part < 50; part++) {
    const share = (part + 1) / 50;
    if (isWall(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)) return part / 50;
  }
  return 1;
}

const slots = [-2.4, -0.8, 0.8, 2.4].flatMap((right) => [
  { right, ahead: 0.8, kind: 'spear' },
  { right, ahead: -0.8, kind: 'bow' },
]);
const soldiers = slots.map(({ right, ahead, kind }) => ({ x: 5 + right, y: 4 + ahead, speed: 3, kind }));
const path: Point[] = [
  [5, 4],
  [7, 7],
  [10, 8.6],
  [14, 9],
  [46, 9],
];

const formation = new Formation({ x: 5, y: 4, reach });
formation.arrange(soldiers, slots);
formation.follow(path);

function step(): void {
  formation.step(STEP_S);
  for (const [index, soldier] of soldiers.entries()) {
    const goal = formation.decide(index); // Give it a foe too, and it may step out to fight.
    const [east, north] = [goal.x - soldier.x, goal.y - soldier.y];
    const share = (soldier.speed * FORMATION_HURRY * STEP_S) / Math.sqrt(east * east + north * north);
    soldier.x += east * Math.min(1, share);
    soldier.y += north * Math.min(1, share);
  }
}

const wall = (south: number, north: number): Point[] => [
  [23, south],
  [25, south],
  [25, north],
  [23, north],
];
const shapes: DebugShape[] = [
  { kind: 'polygon', role: 'obstacle', rings: [wall(2, 8.2), wall(9.8, 15)] },
  { kind: 'lines', role: 'detail', lines: [path] },
];
for (let steps = 0; steps <= 320; steps++, step()) {
  if (steps % 80 > 0) continue;
  for (const { x, y, kind } of soldiers)
    shapes.push({ kind: 'points', role: kind === 'spear' ? 'goal' : 'start', points: [[x, y]] });
}
console.log(toSvg(shapes));
