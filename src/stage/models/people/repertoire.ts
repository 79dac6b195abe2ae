import { nameOf, partsOf, type ClipAssets, type Moves } from '../../../mocap/play/moves.ts';
import { readGlb } from '../../../mocap/read-glb.ts';
import { Performance } from './performance.ts';

const TRIES = 4;
const RETRY_MS = 3000;

async function fetchClip(hash: string): Promise<ArrayBuffer | undefined> {
  for (let left = TRIES; left > 0; left--) {
    const bytes = await fetch(`/assets/${hash}`, { priority: 'low' })
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (bytes) return bytes;
    await new Promise((next) => setTimeout(next, RETRY_MS));
  }
  return undefined;
}

/** A game's captured clips. Play never waits for them: one that has not arrived is simply not found. */
export class Repertoire {
  readonly arrived: Promise<unknown>;
  private readonly performances = new Map<string, Performance>();

  constructor(assets: ClipAssets, moves: Moves['moves']) {
    const learn = async ([name, hash]: [string, string]) => {
      const bytes = await fetchClip(hash);
      const clip = bytes && readGlb(new Uint8Array(bytes), name)[0];
      if (clip) this.performances.set(name, new Performance(name, clip, moves[partsOf(name).move]));
    };
    this.arrived = Promise.all(Object.entries(assets).map(learn));
  }

  /** The clip that is for `who` alone or, with no `who`, for everyone. */
  own(move: string, who?: string): Performance | undefined {
    return this.performances.get(nameOf({ move, who }));
  }

  find(move: string, who: string): Performance | undefined {
    return this.own(move, who) ?? this.own(move);
  }
}
