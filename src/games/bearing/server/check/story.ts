import type { Setting } from '../../rules/play.ts';

export function checkStory(_setting: Setting): string[] {
  return [];
}
