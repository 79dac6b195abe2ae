import { existsSync } from 'node:fs';
import type { OnProgress } from '../../world/format/land.ts';
import { readWorld } from '../../world/format/world-file.ts';
import type { World } from '../../world/format/world.ts';
import type { FrontDoor } from '../http/front-door.ts';
import type { ServerOptions } from '../server-options.ts';

/** Reads the data folder's island. The first start makes it, while visitors watch at the door. */
export async function island(file: string, door: FrontDoor, options: ServerOptions): Promise<World> {
  if (!existsSync(file)) {
    const show = options.onFirstStart?.();
    const onProgress: OnProgress = (stage, done) => {
      door.progress = done;
      show?.(stage, done);
    };
    await options.worldCommand(['generate', `--out=${file}`], onProgress, options.signal);
  }
  return readWorld(file);
}
