export type { GraphOptions } from './graph/graph.ts';
export type { GraphRoute } from './graph/route.ts';
export { GraphRouter, type GraphRouteOptions } from './graph/router.ts';
export * from './polygon/index.ts';
export type { TerrainBarrier, TerrainOptions, TerrainPath } from './terrain/options.ts';
export { TerrainRouter, type TerrainChoiceOptions, type TerrainRoute } from './terrain/router.ts';
