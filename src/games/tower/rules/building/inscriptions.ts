import type { Layout } from './layout.ts';

/** A byte says which of them a wall shows. */
export const MOST_INSCRIPTIONS = 256;

export interface Inscription {
  /** A message's key, or a plate's own text. */
  text: string;
  style: 'scrawl' | 'stencil' | 'plate';
}

/** Everything that is written anywhere, each once. Its place in this list is its layer. */
export function inscriptionsOf({ sectors, doors }: Layout): Inscription[] {
  const all = [
    ...[...sectors.values()].flatMap(({ decals }) => decals),
    ...[...doors.values()].map(({ plate }) => ({ text: plate, style: 'plate' as const })),
  ].flatMap(({ text, style }) => (text ? [{ text, style }] : []));
  return [...new Map(all.map((it) => [`${it.style} ${it.text}`, it])).values()];
}
