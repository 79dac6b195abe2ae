import type { Setting } from '../../rules/play.ts';

export function checkJobs(_setting: Setting): string[] {
  return [];
}
