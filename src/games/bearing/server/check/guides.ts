import type { Setting } from '../../rules/play.ts';

export function checkGuides(_setting: Setting): string[] {
  return [];
}
