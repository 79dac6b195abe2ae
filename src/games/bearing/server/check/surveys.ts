import type { Setting } from '../../rules/play.ts';
import { SurveyChain } from '../populate/surveys/chain.ts';

const SHARE_NEEDED = 0.99;

export function checkSurveys({ field, layer }: Setting): string[] {
  const chain = new SurveyChain(field, layer.camp);
  chain.extend(SHARE_NEEDED);
  if (chain.share >= SHARE_NEEDED) return [];
  const percent = (Math.floor(1000 * chain.share) / 10).toFixed(1);
  return [`A chain of surveys from the base camp reveals only ${percent}% of the land.`];
}
