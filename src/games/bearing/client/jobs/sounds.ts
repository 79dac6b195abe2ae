export const JOBS_SOUNDS = {};
