export const VIEWS_SOUNDS = {};
