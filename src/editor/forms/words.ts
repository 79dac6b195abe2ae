const UNITS: Record<string, string> = { M: 'm', Km: 'km', Kg: 'kg', Ms: 'ms', Mps: 'm/s' };

/** A key as a label: `radiusM` is "Radius (m)". Keys are what files and the reference say, so they are not translated. */
export function wordsOf(key: string): string {
  const parts = key.split(/(?<=[a-z\d])(?=[A-Z])|[-_]/);
  const unit = parts.length > 1 && parts.at(-2)?.toLowerCase() !== 'per' ? UNITS[parts.at(-1)!] : undefined;
  const words = (unit ? parts.slice(0, -1) : parts).join(' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1) + (unit ? ` (${unit})` : '');
}
