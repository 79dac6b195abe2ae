export type TransportScreen = never;

export const TRANSPORT_SCREENS = {} as const;
