import { FALLBACK_LOCALE, localeOf, readMessages, type Message } from '../message-files.ts';
import type { Messages } from '../messages.ts';
import type { Fault } from '../yaml-file.ts';
import { wordsIn } from './code-messages.ts';
import { hint, type Shelf } from './shelf.ts';

const MOST_LISTED = 5;
const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;
const placeholdersOf = (text = '') => text.match(/\{\w+\}/g) ?? [];

/** `a.b.c` gives `a`, `a.b` and `a.b.c`. */
const stemsOf = (key: string) => key.split('.').map((_, i, steps) => steps.slice(0, i + 1).join('.'));

/** A shelf's messages, and which of them its content uses. */
export class Catalogue {
  readonly texts: Messages;
  private readonly english: Map<string, Message>;
  private readonly stems: Set<string>;
  private readonly used = new Set<string>();
  /** A file that could not be read would make all its messages seem missing. */
  private readonly isWhole: boolean;

  constructor(private readonly shelf: Shelf) {
    const before = shelf.faults.length;
    this.english = this.read(FALLBACK_LOCALE);
    this.isWhole = shelf.faults.length === before;
    this.texts = Object.fromEntries(Array.from(this.english, ([key, { text }]) => [key, text]));
    this.stems = new Set([...this.english.keys()].flatMap(stemsOf));
  }

  need(key: string, fault: (cause: string) => Fault): void {
    this.used.add(key);
    if (!this.isWhole || this.stems.has(key)) return;
    this.shelf.faults.push(fault(`There is no message "${key}".${hint(this.shelf, key, this.stems)}`));
  }

  checkTranslations(): void {
    const locales = new Set([...this.shelf.files.keys()].flatMap((slot) => localeOf(slot) ?? []));
    locales.delete(FALLBACK_LOCALE);
    for (const [key, message] of [...locales].flatMap((locale) => [...this.read(locale)])) {
      const stem = key.replace(PLURAL_FORM, '');
      const originals = [key, stem, `${stem}.other`].flatMap((each) => this.english.get(each)?.text ?? []);
      if (originals.length === 0) {
        const cause = `${key} is not an English message, so it is never used.${hint(this.shelf, key, this.english.keys())}`;
        if (this.isWhole) this.shelf.warnings.push(message.fault(cause));
        continue;
      }
      const known = new Set<string>([
        ...originals.flatMap(placeholdersOf),
        ...(stem === key ? [] : ['{count}']),
      ]);
      for (const name of placeholdersOf(message.text).filter((each) => !known.has(each))) {
        this.shelf.faults.push(message.fault(`${key} has ${name}, which the English message does not.`));
      }
    }
  }

  /**
   * Code may ask for any shipped message that is not the content's own. Where the `words` of all code and
   * content are known, a key with any other word in it cannot be asked for.
   */
  checkAgainst(
    shipped: Map<string, Message>,
    { owned, open, words }: { owned: string[]; open: string[]; words?: Set<string> },
    missingAt: (message: Message) => string,
  ): void {
    const canBeSpelt = (key: string) =>
      !words || wordsIn(key.replace(PLURAL_FORM, '')).every((word) => words.has(word));
    for (const key of open) this.used.add(key);
    const isOpen = (key: string) => stemsOf(key).some((stem) => open.includes(stem));
    const isOwned = (key: string) => stemsOf(key).some((stem) => owned.includes(stem));
    for (const [key, message] of this.english) {
      if (!message.text.trim()) this.shelf.warnings.push(message.fault(`The message "${key}" is empty.`));
      const isShipped = shipped.has(key) || shipped.has(key.replace(PLURAL_FORM, '.other'));
      const isKnown = isShipped && !isOwned(key) && canBeSpelt(key);
      if (isKnown || stemsOf(key).some((stem) => this.used.has(stem))) continue;
      this.shelf.warnings.push(message.fault(`Nothing uses the message "${key}".`));
    }
    if (!this.isWhole) return;
    const missing = new Map<string, string[]>();
    for (const [key, message] of shipped) {
      if (this.english.has(key) || this.used.has(key) || isOwned(key) || isOpen(key) || !canBeSpelt(key))
        continue;
      const file = missingAt(message);
      missing.set(file, [...(missing.get(file) ?? []), `"${key}"`]);
    }
    for (const [file, keys] of missing) {
      const more = keys.length > MOST_LISTED ? ` and ${keys.length - MOST_LISTED} more` : '';
      const cause = `The game needs the message${keys.length > 1 ? 's' : ''} ${keys.slice(0, MOST_LISTED).join(', ')}${more}.`;
      this.shelf.faults.push({ file, line: 1, cause });
    }
  }

  private read(locale: string): Map<string, Message> {
    // Shipped files go first, so that a key defined twice is blamed on the file that was asked about.
    const { files, given, faults } = this.shelf;
    const own = [...files].flatMap(([slot, file]) => (localeOf(slot) === locale ? [file] : []));
    return readMessages(
      own.sort((a, b) => Number(given.has(a)) - Number(given.has(b))),
      faults,
    );
  }
}
