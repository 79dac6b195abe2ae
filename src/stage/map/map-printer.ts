import type { WorldManifest } from '../../world/format/tile.ts';
import type { MapSymbol } from '../../world/map/symbol-at.ts';
import type { SymbolGroup } from '../../world/map/symbol-groups.ts';
import type { Picture, PictureOrder, Question } from './map-worker.ts';

/** The page's end of the map's worker. Questions still open at `dispose` are never answered. */
export class MapPrinter {
  /** Holds for questions asked from now on. */
  only: SymbolGroup[] | undefined;
  private readonly worker = new Worker(new URL('./map-worker.ts', import.meta.url), { type: 'module' });
  private readonly open = new Map<number, (answer: never) => void>();
  private asked = 0;

  constructor(manifest: WorldManifest) {
    this.worker.postMessage(manifest);
    this.worker.addEventListener('message', ({ data: [id, answer] }: MessageEvent<[number, never]>) => {
      this.open.get(id)?.(answer);
      this.open.delete(id);
    });
  }

  picture(order: PictureOrder): Promise<Picture> {
    return this.ask({ picture: order });
  }

  symbolAt(x: number, y: number, metresPerPixel: number): Promise<MapSymbol | undefined> {
    return this.ask({ symbol: [x, y, metresPerPixel] });
  }

  dispose(): void {
    this.worker.terminate();
    this.open.clear();
  }

  private ask<Answer>(question: Question): Promise<Answer> {
    this.worker.postMessage([++this.asked, question, this.only]);
    return new Promise((resolve) => this.open.set(this.asked, resolve));
  }
}
