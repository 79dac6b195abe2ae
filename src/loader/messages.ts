export type Messages = Record<string, string>;

/** Gives the text for a key, with each `{name}` in it replaced by that value. */
export type Say = (key: string, values?: Record<string, string | number>) => string;

/**
 * Where a `count` is given, `key.one`, `key.other` and the language's other plural forms are tried before
 * `key`. A key with no text throws, so that tests find it.
 */
export function catalogue(messages: Messages, locale = 'en'): Say {
  const plurals = new Intl.PluralRules(locale);
  const numbers = new Intl.NumberFormat(locale);
  return (key, values = {}) => {
    const plural =
      typeof values.count === 'number'
        ? (messages[`${key}.${plurals.select(values.count)}`] ?? messages[`${key}.other`])
        : undefined;
    const text = plural ?? messages[key];
    if (text === undefined) throw new Error(`No message has the key "${key}".`);
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? numbers.format(value) : value;
    });
  };
}
