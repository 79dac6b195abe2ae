/** A hint's photo is studied beside the map, or held close with the map put down. */
export type GuidesScreen = { name: 'photo'; post: number } | { name: 'photo-close'; post: number };

export const GUIDES_SCREENS = { photo: { map: true }, 'photo-close': {} } as const;
