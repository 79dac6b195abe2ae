import type { Setting } from '../../rules/play.ts';

export function checkPower(_setting: Setting): string[] {
  return [];
}
