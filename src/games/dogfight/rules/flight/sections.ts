/** The parts of an aircraft that are hit, and lost, apart. */
export const SECTIONS = ['engine', 'body', 'tail', 'leftWing', 'rightWing'] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_STATES = ['whole', 'scratched', 'holed', 'wrecked', 'gone'] as const;

/** What is left of each section, from 1 to 0. */
export type Sections = Record<Section, number>;

/** An index into `SECTION_STATES`. */
export function sectionState(left: number): number {
  return left <= 0 ? 4 : left < 0.33 ? 3 : left < 0.66 ? 2 : left < 0.95 ? 1 : 0;
}
