export type { BodyState, Quaternion, Vector } from './body-state.ts';
export { PlaybackClock, type PlaybackOptions } from './playback-clock.ts';
export { RemoteBody, type RemoteBodyOptions, type ShownBody } from './remote-body.ts';
export { SimulatedLink, type LinkConditions } from './simulated-link.ts';
