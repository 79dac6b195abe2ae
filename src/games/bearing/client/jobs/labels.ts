/** The letter by which the finder knows one of an attempt's signals. */
export const letterOf = (signal: number): string => String.fromCharCode(65 + signal);

export const LANE_COLOURS = ['red', 'green'] as const;

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export const kilometres = (metres: number, digits: number): number => Number((metres / 1000).toFixed(digits));
