import type { Setting } from '../../rules/play.ts';

export function checkViews(_setting: Setting): string[] {
  return [];
}
