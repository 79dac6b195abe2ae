import type { Setting } from '../../rules/play.ts';

export function checkSurveys(_setting: Setting): string[] {
  return [];
}
