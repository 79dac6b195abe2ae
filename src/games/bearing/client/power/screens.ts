export type PowerScreen = never;

export const POWER_SCREENS = {} as const;
