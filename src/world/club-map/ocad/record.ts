import { InputError } from '../../../kit/input-error.ts';
import { CORNER, DASH, GAP, GAP_LEFT, GAP_RIGHT, HANDLE, type Path } from '../club-map.ts';
import { mendHandles } from '../paths.ts';

export const POINT_BYTES = 8;
const STARTS_HOLE = 2;
const DECODERS = {
  old: new TextDecoder('windows-1252'),
  utf8: new TextDecoder(),
  wide: new TextDecoder('utf-16le'),
};

export interface OcadFile {
  view: DataView;
  version: number;
  label: string;
}

/** A place in an OCAD file, from which fields are read by their offsets. Numbers are little-endian. */
export class OcadRecord {
  constructor(
    readonly file: OcadFile,
    readonly start: number,
  ) {}

  from(offset: number): OcadRecord {
    return new OcadRecord(this.file, this.start + offset);
  }

  byte(offset: number): number {
    return this.file.view.getUint8(this.within(offset, 1));
  }

  short(offset: number): number {
    return this.file.view.getInt16(this.within(offset, 2), true);
  }

  word(offset: number): number {
    return this.short(offset) & 0xffff;
  }

  integer(offset: number): number {
    return this.file.view.getInt32(this.within(offset, 4), true);
  }

  double(offset: number): number {
    return this.file.view.getFloat64(this.within(offset, 8), true);
  }

  /** OCAD counts in hundredths of a millimetre. */
  length(offset: number): number {
    return this.short(offset) / 100;
  }

  /** OCAD counts in tenths of a degree, anticlockwise. */
  angle(offset: number): number {
    return 0 - (this.short(offset) * Math.PI) / 1800;
  }

  /** As far as the first zero. Narrow text is UTF-8 from version 11. */
  text(offset: number, bytes: number, isWide = false): string {
    const { view, version } = this.file;
    const decoder = DECODERS[isWide ? 'wide' : version >= 11 ? 'utf8' : 'old'];
    const part = new Uint8Array(view.buffer, view.byteOffset + this.within(offset, bytes), bytes);
    return decoder.decode(part).split('\0', 1)[0];
  }

  /** Text that follows its length. */
  countedText(offset: number): string {
    return this.text(offset + 1, Math.min(31, this.byte(offset)));
  }

  /** Each coordinate has flags in its low byte. */
  paths(offset: number, count: number): Path[] {
    const { view } = this.file;
    const first = this.within(offset, count * POINT_BYTES);
    const paths: Path[] = [];
    for (let at = first; at < first + count * POINT_BYTES; at += POINT_BYTES) {
      const [x, y] = [view.getInt32(at, true), view.getInt32(at + 4, true)];
      if (at === first || y & STARTS_HOLE) paths.push({ points: [], flags: [] });
      const { points, flags } = paths.at(-1)!;
      const marks = (y & 1 ? CORNER : 0) | (y & 8 ? DASH : 0);
      const gaps = (x & 8 ? GAP : 0) | (x & 4 ? GAP_LEFT : 0) | (y & 4 ? GAP_RIGHT : 0);
      points.push((x >> 8) / 100, (y >> 8) / 100);
      flags.push(x & 3 ? HANDLE : marks | gaps);
    }
    return paths.map(mendHandles);
  }

  /** The entries of a chain of index blocks, each of which is the position of the next and then 256 entries. */
  *index(offset: number, entryBytes: number): Generator<OcadRecord> {
    const seen = new Set<number>();
    for (let at = this.integer(offset); at !== 0; at = this.integer(at)) {
      if (seen.has(at) || seen.size * 256 * entryBytes > this.file.view.byteLength) {
        throw new Error('an index runs in a circle');
      }
      seen.add(at);
      for (let entry = 0; entry < 256; entry++) yield this.from(at + 4 + entry * entryBytes);
    }
  }

  private within(offset: number, bytes: number): number {
    const { view, label } = this.file;
    const at = this.start + offset;
    if (at >= 0 && bytes >= 0 && at + bytes <= view.byteLength) return at;
    throw new InputError(
      `${label} is cut off or damaged: it refers to more than its ${view.byteLength} bytes.`,
    );
  }
}
