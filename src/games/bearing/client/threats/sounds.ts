export const THREATS_SOUNDS = {};
