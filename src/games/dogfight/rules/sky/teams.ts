/** `hostile` fights everybody, even others of its team. Nobody else fights `neutral`, and it fights nobody. */
export const TEAMS = ['neutral', 'ally', 'enemy', 'hostile'] as const;
export type Team = (typeof TEAMS)[number];

/** Whether a pilot of one team attacks one of another unasked. */
export function attacks(team: Team, other: Team): boolean {
  return team === 'hostile' || (team !== 'neutral' && other !== 'neutral' && team !== other);
}

/** Bullets pass through friends. */
export const canHurt = (team: Team, other: Team): boolean => team !== other || team === 'hostile';
