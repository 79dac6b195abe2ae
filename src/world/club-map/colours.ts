import { clamp } from '../../kit/sim/exact-math.ts';
import type { Colour } from './club-map.ts';
import { NO_COLOUR } from './styles.ts';

/** From channels between 0 and 1. */
export function hexColour(channels: number[]): string {
  const digits = channels.map((value) => Math.round(255 * clamp(value || 0, 0, 1)).toString(16));
  return `#${digits.map((pair) => pair.padStart(2, '0')).join('')}`;
}

/** Converted as the mapping programs do for a screen, so that the map looks as its mapper saw it. */
export function inkColour(name: string, cmyk: number[], more: Partial<Colour> = {}): Colour {
  const [cyan, magenta, yellow, black] = cmyk.map((share) => clamp(share || 0, 0, 1));
  const rgb = hexColour([cyan, magenta, yellow].map((share) => (1 - share) * (1 - black)));
  return { name, cmyk: [cyan, magenta, yellow, black], rgb, opacity: 1, spots: {}, ...more };
}

/** A file's colours, found by the numbers that its symbols use. */
export class ColourTable {
  readonly colours: Colour[] = [];
  /** Numbers asked for that the table lacks. Neither program draws those. */
  readonly missing = new Set<number>();
  private readonly indices = new Map<number, number>();

  /** Under all those added so far. */
  add(number: number, colour: Colour): void {
    if (!this.has(number)) this.indices.set(number, this.colours.push(colour) - 1);
  }

  has(number: number): boolean {
    return this.indices.has(number);
  }

  find(number: number): number {
    if (number >= 0 && !this.has(number)) this.missing.add(number);
    return this.indices.get(number) ?? NO_COLOUR;
  }

  notes(): string[] {
    if (this.missing.size === 0) return [];
    const numbers = [...this.missing].slice(0, 10).join(', ');
    return [
      `Some symbols use a colour that is not in the colour table (${numbers}), and that ink is left out.`,
    ];
  }
}
