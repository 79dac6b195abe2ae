/** XML whose faults are told with their lines. */
import { SaxesParser } from 'saxes';
import { InputError } from '../../kit/input-error.ts';

const DEEPEST = 64;
const MOST_ELEMENTS = 1_000_000;
const BARE_AMPERSAND = /&(?!#?\w+;)/;

export const quoted = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** On one line, with nothing that could steer a terminal. */
const tidied = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export class Element {
  readonly children: Element[] = [];
  raw = '';

  constructor(
    readonly name: string,
    readonly attributes: Partial<Record<string, string>>,
    private readonly label: string,
    private readonly line: number,
  ) {}

  get text(): string {
    return tidied(this.raw);
  }

  all(name: string): Element[] {
    return this.children.filter((child) => child.name === name);
  }

  one(name: string): Element | undefined {
    return this.children.find((child) => child.name === name);
  }

  /** Of a child. Undefined if it is missing or blank. */
  textOf(name: string): string | undefined {
    return this.one(name)?.text || undefined;
  }

  attribute(name: string): string | undefined {
    return tidied(this.attributes[name] ?? '') || undefined;
  }

  /** Of an attribute, or of its own text. Some programs write the decimal comma of their machine's language. */
  number(attribute?: string): number | undefined {
    const text = attribute ? this.attribute(attribute) : this.text;
    if (!text) return undefined;
    const what = attribute ? `the ${attribute} of <${this.name}>` : `<${this.name}>`;
    if (!attribute && /^[1-9]\d{0,2},\d{3}$/.test(text)) {
      throw this.fault(`${what} is ${quoted(text)}, whose comma could mark thousands or decimals`);
    }
    const value = Number(text.replace(',', '.').replace('−', '-'));
    if (Math.abs(value) < 1e9 && !/^0[box]/i.test(text)) return value;
    throw this.fault(
      `${what} is ${quoted(text)}, which is ${Number.isFinite(value) ? 'out of range' : 'not a number'}`,
    );
  }

  /** Two attributes, which must come together. */
  pair(x: string, y: string): [number, number] | undefined {
    const [first, second] = [this.number(x), this.number(y)];
    if (first !== undefined && second !== undefined) return [first, second];
    if (first === second) return undefined;
    throw this.fault(`<${this.name}> has no ${first === undefined ? x : y}`);
  }

  fault(cause: string): InputError {
    return faultAt(this.label, this.line, cause);
  }
}

const faultAt = (label: string, line: number, cause: string) =>
  new InputError(`${label}, line ${line}: ${cause}.`);
const lineAt = (text: string, offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length;

/** XML names its own encoding: by a byte-order mark, or else in its declaration. */
function encodingOf(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  if (head.startsWith('\xff\xfe') || head.startsWith('<\0')) return 'utf-16le';
  if (head.startsWith('\xfe\xff') || head.startsWith('\0<')) return 'utf-16be';
  // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
  return /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w-]+)/i.exec(head)?.[1] ?? 'utf-8';
}

function decoded(bytes: Uint8Array, label: string): string {
  const encoding = encodingOf(bytes);
  try {
    // Unless it streams, Node 20 reads Windows-1252 as bare Latin-1, and loses letters such as Š.
    return new TextDecoder(encoding).decode(bytes, { stream: true });
  } catch {
    throw faultAt(label, 1, `the encoding ${quoted(encoding)} is unknown, so save the file as UTF-8`);
  }
}

export interface Expected {
  /** The names that the root may have, and what to call such a file. */
  roots: string[];
  kind: string;
  mostBytes: number;
  /** Sees each element as it closes, with those still open round it, and keeps it out of the tree by returning true. */
  take?: (element: Element, open: Element[]) => boolean;
  /** A letter that is not in the file's encoding is let through as U+FFFD, and not refused. */
  mayLoseLetters?: boolean;
}

/** Entities are never expanded, and nothing that a DOCTYPE names is fetched. */
export function parseXml(
  bytes: Uint8Array,
  label: string,
  { roots, kind, mostBytes, take, mayLoseLetters }: Expected,
): Element {
  if (bytes.length > mostBytes)
    throw new InputError(`${label} is larger than the limit of ${mostBytes / 1e6} MB.`);
  const whole = decoded(bytes, label);
  // Old Windows programs end a file with Ctrl-Z.
  const text = whole.trim().replace('\x1a', '');
  if (!text) throw new InputError(`${label} is empty.`);
  if (!text.startsWith('<')) throw faultAt(label, 1, `this is not XML, so it is not ${kind}`);
  const parser = new SaxesParser();
  const skipped = lineAt(whole, whole.indexOf('<')) - 1;
  const fault = (cause: string, line = parser.line) => faultAt(label, line + skipped, cause);
  const open = [new Element('', {}, label, 0)];
  const countsBefore: number[] = [];
  let [count, tagEnd, isEnded] = [0, 0, false];
  const legible = (value: string) => {
    if (mayLoseLetters || !value.includes('\ufffd')) return value;
    const cause = `a letter is not in ${encodingOf(bytes).toUpperCase()}, so save the file as UTF-8 or name its encoding in its first line`;
    throw fault(cause, lineAt(text, text.indexOf('\ufffd')));
  };
  const addText = (more: string) => void (open.at(-1)!.raw += legible(more));

  parser.on('doctype', (doctype) => {
    const at = doctype.includes('<!ENTITY') ? text.indexOf('<!ENTITY') : -1;
    if (at >= 0) throw fault(`it defines XML entities, which ${kind} may not`, lineAt(text, at));
  });
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (open.length === 1 && !roots.includes(name))
      throw fault(`it holds <${name.slice(0, 40)}>, so it is not ${kind}`);
    if (open.length > DEEPEST) throw fault(`its tags are nested more than ${DEEPEST} deep`);
    countsBefore.push(count);
    if (++count > MOST_ELEMENTS) throw fault(`it has more than ${MOST_ELEMENTS.toLocaleString('en')} tags`);
    open.push(new Element(name, tag.attributes, label, parser.line + skipped));
    tagEnd = parser.position;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const [element, countBefore] = [open.pop()!, countsBefore.pop()!];
    if (take?.(element, open)) count = countBefore;
    else open.at(-1)!.children.push(element);
  });
  parser.on('error', ({ message }) => {
    // The parser reads on from a stray ampersand to the next semicolon, or to the end.
    const stray = text.slice(tagEnd, parser.position).search(BARE_AMPERSAND);
    if (stray >= 0) throw fault('an & must be written as &amp;', lineAt(text, tagEnd + stray));
    if (isEnded) throw fault('the file is cut off');
    throw fault(`the XML is broken (${tidied(message.replace(/^\d+:\d+: |\.$/g, '')).slice(0, 80)})`);
  });
  parser.write(text);
  isEnded = true;
  parser.close();
  return open[0].children[0];
}
