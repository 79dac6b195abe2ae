import type { ContentFile, Made, Saved } from '../../loader/editing.ts';
import { clipPath, nameInPath } from '../../mocap/play/moves.ts';
import type { Call } from '../host.ts';

/** As for any file of content. */
export const MOST_CLIP_BYTES = 4e6;

/** With no bytes, the clip is removed. */
type Named = [name: string, glb?: Uint8Array];

const base64Of = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

const draftOf = ([name, glb]: Named) => ({ path: clipPath(name), text: glb ? base64Of(glb) : null });

/** A game's clips on the server. */
export class ClipFiles {
  /** By name, as they were when last read or written. */
  versions = new Map<string, string>();

  constructor(
    private readonly call: Call,
    private readonly game: string,
  ) {}

  async read(): Promise<Required<Named>[]> {
    const { files } = await this.call<{ files: ContentFile[] }>(`/api/editor/files/${this.game}?clips`);
    this.versions = new Map(files.map(({ path, version }) => [nameInPath(path), version]));
    return files.map(({ path, text }) => [nameInPath(path), bytesOf(text)]);
  }

  /** Is refused as `changed` if somebody else has saved one of them meanwhile. */
  async write(clips: Named[]): Promise<void> {
    const files = clips.map((clip) => ({ ...draftOf(clip), version: this.versions.get(clip[0]) ?? null }));
    const saved = await this.call<Saved>(`/api/editor/save/${this.game}`, { files });
    for (const { path, version } of saved.files)
      if (version) this.versions.set(nameInPath(path), version);
      else this.versions.delete(nameInPath(path));
  }

  trial(clips: Named[]): Promise<Made> {
    return this.call<Made>(`/api/editor/trial/${this.game}`, { files: clips.map(draftOf) });
  }
}
