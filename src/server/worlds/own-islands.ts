import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readWorld } from '../../world/format/world-file.ts';
import type { OwnIsland } from '../game-server.ts';
import type { WorldCommand } from './world-command.ts';
import type { WorldLibrary } from './world-library.ts';

export const ownIslandFile = ({ seed, sizeKm }: { seed: number; sizeKm: number }) =>
  `${seed}-${sizeKm}km.world`;

/** The islands of games that bring their own terrain. Each is made when first wanted, and kept in a folder. */
export class OwnIslands {
  private readonly known = new Map<string, OwnIsland>();
  private readonly closing = new AbortController();

  constructor(
    private readonly folder: string,
    private readonly library: Pick<WorldLibrary, 'publish'>,
    private readonly worldCommand: WorldCommand,
    /** Of several processes, only one must make an island, so that pages and rooms agree on it. */
    private readonly inTurn = (work: () => Promise<void>) => work(),
  ) {}

  open({ seed, sizeKm }: { seed: number; sizeKm: number }): OwnIsland {
    const file = join(this.folder, ownIslandFile({ seed, sizeKm }));
    const known = this.known.get(file);
    if (known) return known;
    const generate = async () => {
      const args = ['generate', '--bare', `--seed=${seed}`, `--size-km=${sizeKm}`, `--out=${file}`];
      if (!existsSync(file))
        await this.worldCommand(args, (_stage, done) => (island.done = done), this.closing.signal);
    };
    const make = async () => {
      if (!existsSync(file)) await this.inTurn(generate);
      return this.library.publish(await readWorld(file));
    };
    const island: OwnIsland = { done: 0, ready: make() };
    island.ready.catch(() => this.known.delete(file));
    this.known.set(file, island);
    return island;
  }

  close(): void {
    this.closing.abort();
  }
}
