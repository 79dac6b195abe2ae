export type TransportScreen = { name: 'network' } | { name: 'riding' };

/** A ride leaves the pointer free, since losing it, as on a change of tab, counts as Escape. */
export const TRANSPORT_SCREENS = {
  network: { map: true },
  riding: {},
} as const;
