export type { GraphOptions } from './graph/graph.ts';
export type { GraphRoute } from './graph/route.ts';
export { GraphRouter, type GraphRouteOptions } from './graph/router.ts';
export * from './polygon/index.ts';
export type { TerrainBarrier, TerrainOptions, TerrainPath } from './terrain/options.ts';
export { TerrainRouter, type TerrainChoiceOptions, type TerrainRoute } from './terrain/router.ts';
export type { FormationDecision, FormationFoe } from './formation/decide.ts';
export { Formation, FORMATION_HURRY } from './formation/formation.ts';
export type {
  FormationMember,
  FormationOptions,
  FormationOrder,
  FormationSlot,
} from './formation/options.ts';
