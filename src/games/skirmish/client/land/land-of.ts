import type { BattleMap } from '../../rules/field/map.ts';
import type { Land } from './build-land.ts';

const built = new WeakMap<BattleMap, Promise<Land>>();

/** Builds a map's land in a worker, once. */
export function landOf(map: BattleMap): Promise<Land> {
  if (!built.has(map)) {
    const worker = new Worker(new URL('./land.worker.ts', import.meta.url), { type: 'module' });
    const land = new Promise<Land>((resolve, reject) => {
      worker.addEventListener('message', ({ data }: MessageEvent<Land>) => resolve(data));
      worker.addEventListener('error', ({ message }) => reject(new Error(message)));
      worker.postMessage(map);
    });
    built.set(
      map,
      land.finally(() => worker.terminate()),
    );
  }
  return built.get(map)!;
}
