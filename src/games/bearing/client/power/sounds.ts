export const POWER_SOUNDS = {};
