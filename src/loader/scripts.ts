/** Runs content's scripts in QuickJS, where there is nothing to reach but the verbs that a game hands in. */
import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { CALLER } from './script-caller.ts';

/** JSON goes in and out. */
export type Verbs = Record<string, (...args: never[]) => unknown>;

export interface Scripts {
  /** Runs `name(argument, game)`. A function that is stopped gives undefined, and is never run again. */
  call(name: string, argument: unknown, verbs: Verbs): unknown;
  dispose(): void;
}

export interface ScriptOptions {
  /** By path. */
  sources: Record<string, string>;
  onFault(message: string): void;
}

/** QuickJS looks up once in 10,000 calls and turns of a loop. Counting those stops every machine at the same place. */
const MOST_LOOKS = 50;
/** For work that the count misses. */
const MOST_MS = 2000;
const MOST_VERBS = 1000;
const MOST_JSON = 100_000;
const MOST_HEAP_BYTES = 8e6;
const MOST_STACK_BYTES = 128e3;
/** The engine counts its heap only roughly, so its whole memory is capped too: 16 to 32 MB. */
const MEMORY_PAGES = { initial: 256, maximum: 512 };
const INTRINSICS = {
  BaseObjects: true,
  Eval: true,
  JSON: true,
  MapSet: true,
  RegExp: true,
  RegExpCompiler: true,
};

/** The engine is fetched only by a game that has scripts. */
export async function openScripts(options: ScriptOptions): Promise<Scripts> {
  const [{ newQuickJSWASMModuleFromVariant, newVariant }, { default: variant }] = await Promise.all([
    import('quickjs-emscripten-core'),
    import('@jitl/quickjs-wasmfile-release-sync'),
  ]);
  const capped = newVariant(variant as never, { wasmMemory: new WebAssembly.Memory(MEMORY_PAGES) });
  return new Sandbox(await newQuickJSWASMModuleFromVariant(capped as never), options);
}

class Sandbox implements Scripts {
  private engine?: { context: QuickJSContext; caller: QuickJSHandle };
  /** Functions, and files that failed as they loaded. */
  private readonly stopped = new Set<string>();
  private spent = { looks: 0, verbs: 0, sinceMs: 0 };
  private verbs?: Verbs;

  constructor(
    private readonly module: QuickJSWASMModule,
    private readonly options: ScriptOptions,
  ) {}

  call(name: string, argument: unknown, verbs: Verbs): unknown {
    if (this.stopped.has(name)) return undefined;
    // A verb can fire a trigger that calls another script, which then spends the first one's allowance.
    const outer = this.verbs;
    const { context, caller } = this.engine ?? this.start();
    if (!outer) this.renew();
    this.verbs = verbs;
    const asked = context.newString(JSON.stringify({ name, argument, verbs: Object.keys(verbs) }));
    const result = asked.consume((text) => context.callFunction(caller, context.undefined, text));
    this.verbs = outer;
    if (!result.error) return this.read(result.value.consume((text) => context.getString(text)));
    this.stop(name, context, result.error);
    // Whatever it hoarded goes with the engine.
    if (!outer) this.dispose();
    return undefined;
  }

  dispose(): void {
    const { context, caller } = this.engine ?? {};
    this.engine = undefined;
    caller?.dispose();
    context?.dispose();
  }

  private start(): NonNullable<typeof this.engine> {
    const context = this.module.newContext({ intrinsics: INTRINSICS });
    this.renew();
    context.runtime.setMemoryLimit(MOST_HEAP_BYTES);
    context.runtime.setMaxStackSize(MOST_STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      this.spent.looks++;
      return this.isSpent();
    });
    const useVerb = context.newFunction('useVerb', (text) =>
      context.newString(this.useVerb(context.getString(text))),
    );
    const caller = context
      .unwrapResult(context.evalCode(CALLER, 'sandbox'))
      .consume((make) =>
        useVerb.consume((use) =>
          context
            .newNumber(MOST_JSON)
            .consume((most) => context.callFunction(make, context.undefined, use, most)),
        ),
      );
    this.engine = { context, caller: context.unwrapResult(caller) };
    for (const [path, source] of Object.entries(this.options.sources)) {
      if (this.stopped.has(path)) continue;
      this.renew();
      const result = context.evalCode(source, path, { type: 'global', strict: true });
      if (result.error) {
        this.stop(path, context, result.error);
        this.dispose();
        return this.start();
      }
      result.value.dispose();
    }
    return this.engine;
  }

  private useVerb(text: string): string {
    if (++this.spent.verbs > MOST_VERBS)
      throw new Error(`It used the game's verbs over ${MOST_VERBS} times.`);
    const [name, ...args] = JSON.parse(text) as [string, ...never[]];
    if (!this.verbs || !Object.hasOwn(this.verbs, name)) throw new Error(`It cannot use "${name}" here.`);
    return JSON.stringify({ value: this.verbs[name](...args) });
  }

  /** A script can tamper with how its answer is written. */
  private read(text: string): unknown {
    try {
      return (JSON.parse(text) as { value?: unknown }).value;
    } catch {
      return undefined;
    }
  }

  private renew(): void {
    this.spent = { looks: 0, verbs: 0, sinceMs: performance.now() };
  }

  private isSpent(): boolean {
    return this.spent.looks > MOST_LOOKS || performance.now() - this.spent.sinceMs > MOST_MS;
  }

  private stop(name: string, context: QuickJSContext, error: QuickJSHandle): void {
    const isSlow = this.isSpent();
    this.stopped.add(name);
    const thrown: unknown = error.consume((handle) => context.dump(handle));
    const { message = thrown, stack = '' } = Object(thrown) as { message?: unknown; stack?: unknown };
    const place = /([^\s(]+\.js:\d+)/.exec(String(stack))?.[1];
    // With no memory left, the engine cannot even make an error.
    const isGreedy = !message || message === 'out of memory' || message === 'string too long';
    const cause = isSlow
      ? 'It ran for too long.'
      : isGreedy
        ? 'It used too much memory.'
        : String(message as string);
    this.options.onFault(
      `The script "${name}" was stopped${place ? ` at ${place}` : ''}. ${cause.slice(0, 200)}`,
    );
  }
}
