import type { GameSim } from '../server/game-sim.ts';

/** Each is loaded only when it is run. */
export const GAME_SIMS: Record<string, () => Promise<GameSim>> = {
  bearing: async () => (await import('../games/bearing/bot/sim.ts')).bearingSim as GameSim,
  orienteering: async () => (await import('../games/orienteering/bot/sim.ts')).orienteeringSim as GameSim,
  gauntlet: async () => (await import('../games/gauntlet/bot/sim.ts')).gauntletSim,
  dogfight: async () => (await import('../games/dogfight/bot/sim.ts')).dogfightSim as GameSim,
  skirmish: async () => (await import('../games/skirmish/bot/sim.ts')).skirmishSim as GameSim,
  tower: async () => (await import('../games/tower/bot/sim.ts')).towerSim as GameSim,
};
