/** The inks of ISOM 2017-2, as they look in print. Purple is left for courses. */
export const BLACK = '#1a1715';
export const WHITE = '#ffffff';
export const BROWN = '#c45f17';
export const YELLOW = '#ffbb2e';
export const GREEN = '#2fb137';
export const BLUE = '#009fe0';
export const DARK_GREEN = '#17852c';

/** An ink screened to a share of its strength. */
export function tint(ink: string, share: number): string {
  const channels = [1, 3, 5].map((at) => 255 - share * (255 - parseInt(ink.slice(at, at + 2), 16)));
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
