import type { Setting } from '../../rules/play.ts';

export function checkThreats(_setting: Setting): string[] {
  return [];
}
