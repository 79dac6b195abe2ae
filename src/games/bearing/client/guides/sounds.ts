export const GUIDES_SOUNDS = {};
