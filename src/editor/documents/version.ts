import { isSame, type Steps } from './values.ts';

/** What a format makes of a text: a value and a way to write changes to it, or why it cannot. */
export interface Reading {
  value?: unknown;
  problem?: { line: number; cause: string };
  /** `isChecked` has the result read back, which is slower. */
  write?(value: unknown, isChecked: boolean): string;
  pathAt?(line: number): Steps;
}

/** It is given text with plain line breaks and no byte-order mark. */
export type Format = (text: string) => Reading;

/**
 * One state of a file. It starts from a text, which is read only when its value is wanted. A change makes another
 * version that shares that start, so a drag writes no text, and undoing gives back the very same bytes.
 */
export class Version {
  private quickText?: string;
  private checkedText?: string;
  private reread?: Version;

  private constructor(
    private readonly start: { text: string; format: Format; reading?: Reading },
    private readonly change?: { value: unknown },
  ) {}

  static of(text: string, format: Format): Version {
    return new Version({ text, format });
  }

  get value(): unknown {
    return (this.change ?? this.reading).value;
  }

  get problem(): Reading['problem'] {
    return this.reading.problem;
  }

  get text(): string {
    return this.checkedText ?? (this.quickText ??= this.write(false));
  }

  /** For whatever leaves the browser. */
  get sureText(): string {
    return (this.checkedText ??= this.write(true));
  }

  with(value: unknown): Version {
    return new Version(this.start, { value });
  }

  pathAt(line: number): Steps {
    const { reading } = this.change ? (this.reread ??= Version.of(this.sureText, this.start.format)) : this;
    return reading.pathAt?.(line) ?? [];
  }

  private get reading(): Reading {
    const { start } = this;
    return (start.reading ??= start.format(plainText(start.text)));
  }

  private write(isChecked: boolean): string {
    const { start, change } = this;
    if (!change || isSame(change.value, this.reading.value)) return start.text;
    return inMannerOf(start.text, this.reading.write!(change.value, isChecked));
  }
}

export const plainText = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** A plain text with another's byte-order mark and line breaks. */
export const inMannerOf = (model: string, text: string): string =>
  (model.startsWith('\ufeff') ? '\ufeff' : '') + text.replaceAll('\n', /\r\n?|\n/.exec(model)?.[0] ?? '\n');
