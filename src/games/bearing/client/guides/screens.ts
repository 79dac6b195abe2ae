export type GuidesScreen = never;

export const GUIDES_SCREENS = {} as const;
