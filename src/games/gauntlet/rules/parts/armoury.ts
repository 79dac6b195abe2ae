import { z } from 'zod';
import type { StockDesign } from '../design/design.ts';
import type { Part, Parts } from './schema.ts';

const above0 = (about: string) => z.number().positive().describe(about);

export const machineTuningSchema = z.strictObject({
  gravity: above0('On machines, in m/s².'),
  startScrap: above0('No starter design may cost more.'),
  scrapShare: above0('The share of a lost part’s price that drops as scrap.'),
  reachM: above0('How far beyond its own size a vehicle picks up scrap.'),
  sightDeg: above0('The radius of the sight circle.'),
  wakeM: above0('A sleeping enemy wakes when a player is this near.'),
  seeM: above0('How far an AI sees.'),
  cookDamage: above0('The damage each second to every working part of a machine that cannot cool.'),
  cooledAt: above0('The heat, out of 1, at which locked guns fire again.'),
  safeCrashSpeed: above0('A crash that changes a machine’s speed by less, in m/s, does no damage.'),
  crashDamage: above0('The damage of a crash, for each tonne and each m/s beyond that.'),
  droneRecoil: above0('The share of a gun’s recoil that a drone feels.'),
  hoverM: above0('How high drones fly.'),
  crawlSpeed: above0('How fast a vehicle with no engine or no power still goes, in m/s.'),
});

/** All that machines are made from. It is plain JSON, and `loadArmoury` in server/armoury.ts reads it. */
export interface Armoury {
  parts: Parts;
  designs: Readonly<Record<string, StockDesign>>;
  tuning: z.infer<typeof machineTuningSchema>;
}

/** The parts that a player can build with, given their experience and the parts that tokens have unlocked. */
export function unlockedParts(parts: Parts, xp: number, fromTokens: readonly string[] = []): Part[] {
  return Object.values(parts).filter(
    (part) =>
      (part.from === 'xp' && part.xp <= xp) || (part.from === 'token' && fromTokens.includes(part.id)),
  );
}
