/** In typed arrays, a team is its index here. Players are blue or red. */
export const TEAMS = ['blue', 'red', 'monsters', 'neutral'] as const;
export type TeamName = (typeof TEAMS)[number];

export const MONSTERS = TEAMS.indexOf('monsters');
export const NEUTRAL = TEAMS.indexOf('neutral');

export const areEnemies = (a: number, b: number): boolean => a !== b && a !== NEUTRAL && b !== NEUTRAL;
