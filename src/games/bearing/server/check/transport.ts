import type { Setting } from '../../rules/play.ts';

export function checkTransport(_setting: Setting): string[] {
  return [];
}
