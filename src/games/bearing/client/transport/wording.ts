import type { Say } from '../../../../loader/messages.ts';

const ARRIVING_SECONDS = 10;
const STEP_SECONDS = 5;

/** In minutes, and under a minute in steps of five seconds. */
export function duration(say: Say, seconds: number): string {
  const stepped = STEP_SECONDS * Math.max(1, Math.ceil(seconds / STEP_SECONDS));
  return stepped < 60
    ? say('bearing.transport.seconds', { count: stepped })
    : say('bearing.transport.minutes', { count: Math.round(seconds / 60) });
}

export function timeLeft(say: Say, seconds: number): string {
  return seconds <= ARRIVING_SECONDS ? say('bearing.transport.arriving') : duration(say, seconds);
}

export function truckName(say: Say, id: number, name: string): string {
  return name || say('bearing.transport.numbered', { number: id + 1 });
}
