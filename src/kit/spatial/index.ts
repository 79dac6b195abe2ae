export { balancedGroups, type BalancedGroups } from './balanced-groups.ts';
export { groupCells, groupShapes } from './cells.ts';
