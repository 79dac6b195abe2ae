export type ThreatsScreen = never;

export const THREATS_SCREENS = {} as const;
