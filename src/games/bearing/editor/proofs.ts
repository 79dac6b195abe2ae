import { decode } from '@msgpack/msgpack';
import { batch, effect, signal } from '@preact/signals';
import { isSame } from '../../../editor/documents/values.ts';
import type { Editor } from '../../../editor/plugin.ts';
import { LruCache } from '../../../kit/lru-cache.ts';
import { LAYER_KIND } from '../rules/authored.ts';
import { withId } from '../rules/ids.ts';
import type { Proof, Refused, Sheet } from '../rules/sheet.ts';
import type { Wishes } from './wishes.ts';

const REST_MS = 200;
const RETRY_MS = 5000;
/** So that undoing a few steps needs no word from the server. */
const PROOFS_KEPT = 16;

/** Has the server carry out the layers whenever they have rested, and keeps what came of it. */
export class Proofs {
  /** The land as the last layers that were not refused leave it. */
  readonly sheet;
  readonly refused = signal<readonly Refused[]>([]);
  readonly notes = signal<readonly string[]>([]);
  readonly state = signal<'proved' | 'proving' | 'unreached'>('proved');
  readonly stop: () => void;
  private readonly kept = new LruCache<string, Proof>(PROOFS_KEPT);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAsking = false;
  private shown = '[]';

  constructor(
    private readonly editor: Pick<Editor, 'files' | 'api' | 'isDragging' | 'showFaults'>,
    private readonly wishes: Wishes,
    private readonly land: string,
    readonly plain: Sheet,
  ) {
    this.sheet = signal(plain);
    this.stop = effect(() => {
      for (const file of wishes.paths.value) editor.files.get(file);
      if (!editor.isDragging.value) this.lookIn(REST_MS);
      this.state.value = 'proving';
      return () => clearTimeout(this.timer);
    });
  }

  private lookIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.look(), ms);
  }

  private async look(): Promise<void> {
    const { files, api, isDragging } = this.editor;
    if (this.isAsking || isDragging.peek()) return;
    const layers = this.wishes.paths.peek().flatMap((file) => {
      const value = files.sound(LAYER_KIND, file);
      return value ? { file, value } : [];
    });
    const key = JSON.stringify(layers);
    const proof = layers.length === 0 ? { refused: [], notes: [], sheet: this.plain } : this.kept.get(key);
    if (proof) return this.show(key, proof);
    this.isAsking = true;
    try {
      const answer = await api<{ proof: string }>(`/proof/${this.land}`, { layers });
      this.kept.set(key, decode(bytesOf(answer.proof)) as Proof);
      // The layers may have changed meanwhile.
      this.lookIn(0);
    } catch {
      this.state.value = 'unreached';
      this.lookIn(RETRY_MS);
    } finally {
      this.isAsking = false;
    }
  }

  private show(key: string, { refused, notes, sheet }: Proof): void {
    const { plain } = this;
    batch(() => {
      this.state.value = 'proved';
      if (key === this.shown) return;
      this.shown = key;
      if (refused.length + this.refused.peek().length > 0)
        this.editor.showFaults((this.refused.value = refused));
      this.notes.value = notes;
      if (!sheet) return;
      const jobs = sheet.jobs.map((job) => (typeof job === 'number' ? withId(plain.jobs, job)! : job));
      const guides = sharing(sheet.guides, plain.guides);
      const views = { ...sheet.views, benches: sharing(sheet.views.benches, plain.views.benches) };
      this.sheet.value = { ...sheet, guides, views, jobs, transport: sheet.transport ?? plain.transport };
    });
  }
}

/** What has not changed stays the very same object, so that its thing is not made anew. */
function sharing<Thing extends { id: number }>(now: Thing[], before: Thing[]): Thing[] {
  if (now === before) return before;
  return now.map((thing) => [withId(before, thing.id)].find((old) => isSame(old, thing)) ?? thing);
}

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}
