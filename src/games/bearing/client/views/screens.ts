export type ViewsScreen = { name: 'title' } | { name: 'bench' };

export const VIEWS_SCREENS = { title: { pauses: true }, bench: {} } as const;
