export type ViewsScreen = { name: 'title' };

export const VIEWS_SCREENS = { title: { pauses: true } } as const;
