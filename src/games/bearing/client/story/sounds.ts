export const STORY_SOUNDS = {};
