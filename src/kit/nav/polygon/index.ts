export { growObstacles, type GrownPolygon, type GrowOptions } from './grow-obstacles.ts';
export type { PolygonDebugOptions } from './mesh-shapes.ts';
export type { Polygon } from './rings.ts';
export { PolygonRouter, type PolygonRoute, type PolygonRouterOptions } from './router.ts';
