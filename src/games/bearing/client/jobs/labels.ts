/** The letter by which the finder knows one of an attempt's signals. */
export const letterOf = (signal: number): string => String.fromCharCode(65 + signal);

export const LANE_COLOURS = ['red', 'green'] as const;

export const kilometres = (metres: number, digits: number): number => Number((metres / 1000).toFixed(digits));
