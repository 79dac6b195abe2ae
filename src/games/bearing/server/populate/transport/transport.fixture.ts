import { loadRulebook } from '../../content.ts';
import { settingOf } from '../../setting.ts';
import { pitchCamp } from '../camp.ts';
import { Plan } from '../plan.ts';
import { placeTrucks } from './index.ts';

/** A land with a camp and trucks, and with no Guides but those given. */
export function withTrucks(land, guides = []) {
  const plan = new Plan(land, loadRulebook());
  pitchCamp(plan);
  plan.layer.guides = [plan.firstPost, ...guides];
  placeTrucks(plan);
  return settingOf(plan.world, plan.rulebook);
}
