export { lead, leadShapes, type Aim, type Lead } from './aiming.ts';
export type { Point3 } from './arguments.ts';
export { Brain, type BrainOptions, type Goal, type GoalOutcome } from './brain.ts';
export { Hearing, type Heard, type Listener, type Noise, type Portal, type Room } from './hearing.ts';
export { Memory, type MemoryOptions, type Trace } from './memory.ts';
export { Meter, type MeterOptions } from './meter.ts';
export { Planner, type Action, type ActionStatus, type Facts, type PlannerOptions } from './planner.ts';
export { Sight, type Look, type SightOptions } from './sight.ts';
