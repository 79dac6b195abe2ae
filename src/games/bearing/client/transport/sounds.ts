export const TRANSPORT_SOUNDS = {};
