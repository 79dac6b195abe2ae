import type { Position } from '../../../rules/layer.ts';
import type { Plan } from '../plan.ts';
import { SurveyChain } from './chain.ts';
import { pillarsFor, pillarsForEmptyLand } from './pillars.ts';

/** A little more than the check asks for, since later steps may build in a line of sight. */
const SHARE_WANTED = 0.994;
/** On a wide land with hardly a gap in its landmarks, a chain gets round any obstacle, and takes seconds to try. */
const SETTLED = { leastKm2: 100, gapsPerKm2: 0.1 };

/** Puts a pillar on each stretch of land with no landmark, and a pair wherever a chain of surveys would stall. */
export function raisePillars(plan: Plan): void {
  const { tiles, header } = plan.solids.ground;
  const lone = pillarsForEmptyLand(tiles, plan.additions.structures);
  for (const pillar of lone) plan.build('trig-pillar', pillar);
  if (header.landKm2 > SETTLED.leastKm2 && lone.length < SETTLED.gapsPerKm2 * header.landKm2) return;

  const { solids } = plan;
  const { tuning } = plan.rulebook;
  const chain = new SurveyChain({ solids, tuning }, plan.layer.camp);
  const helped = new Set<object>();
  const pillars: Position[] = [];
  const help = (station: { x: number; y: number }) => {
    const at = !helped.has(station) && helped.add(station) && chain.footing(station);
    const added = at ? pillarsFor(solids, at, chain.isMapped) : [];
    if (added.length > 0) chain.player.fog.reveal(station.x, station.y, tuning.survey.baseRadiusM);
    return pillars.length < pillars.push(...added);
  };
  do chain.extend(SHARE_WANTED);
  while (chain.share < SHARE_WANTED && chain.frontier().some(help));
  for (const pillar of pillars) plan.build('trig-pillar', pillar);
}
