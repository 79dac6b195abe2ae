import type { DebugShape } from '../debug-shapes.ts';
import { requireFinite } from '../sim/arguments.ts';
import { compile, type Compiled } from './compile.ts';
import type { TriggerContent } from './content.ts';
import { TriggerRun } from './run.ts';
import { triggerShapes } from './shapes.ts';
import { stateFrom, type TriggerState } from './state.ts';
import type { AnyVocabulary, Vocabulary } from './vocabulary.ts';

export interface StartOptions {
  /** What `save` returned, perhaps for older content. */
  saved?: TriggerState;
  /** For random delays. A saved run carries on with its own. */
  seed?: number;
}

/** Content and a game's verbs, checked and compiled once, to be shared by any number of runs. */
export class Triggers<World = undefined, C = object, A = object> {
  private readonly compiled: Compiled<World>;

  constructor(
    readonly content: TriggerContent<NoInfer<C>, NoInfer<A>>,
    vocabulary: Vocabulary<World, C, A> = {},
  ) {
    this.compiled = compile(content as TriggerContent, vocabulary as AnyVocabulary<World>);
  }

  /** `world` is handed to the game's verbs. Nothing fires until the run's first call, such as `tick(0)`. */
  start(world: World, { saved, seed = 1 }: StartOptions = {}): TriggerRun<World> {
    requireFinite('seed', seed);
    return new TriggerRun(this.compiled, stateFrom(saved, seed), world);
  }

  /** A chart of the triggers, and of where each stands in a run. */
  debugShapes(run: TriggerRun<World>): DebugShape[] {
    return triggerShapes((this.content as TriggerContent).triggers, (id) => run.status(id));
  }
}
