const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For an element or an attribute. XML has no way to write most control characters, or half of a surrogate pair. */
export const escaped = (value: string | number): string =>
  String(value)
    .replace(/[\p{Cc}\p{Cs}\ufffd-\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
