export type { GraphOptions } from './graph/graph.ts';
export type { GraphRoute } from './graph/route.ts';
export { GraphRouter, type GraphRouteOptions } from './graph/router.ts';
export * from './polygon/index.ts';
