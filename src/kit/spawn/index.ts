export { fillBudget, type Budget, type Choice, type Filling, type Group } from './budget.ts';
export { spawnShapes } from './shapes.ts';
export { resolve, valueRange, type Table } from './table.ts';
