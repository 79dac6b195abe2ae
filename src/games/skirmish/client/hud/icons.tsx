import type { Look } from '../look-kinds.ts';
import type { Category } from '../../rules/tables.ts';

/** Line drawings on a square of 24. */
const PATHS: Record<Look['icon'] | Category | 'edit' | 'list' | 'menu', string> = {
  sword: 'M20 4l-.5 4L9.5 17.5 6.5 14.5 16 4.5zM5 13l6 6M8 16l-4 4',
  shield: 'M12 3l7 2.5V12c0 4-3 7.3-7 9-4-1.7-7-5-7-9V5.5zM12 7v10M8.5 11h7',
  pike: 'M4 20L16 8M21 3l-1.5 6.5L16 8l-1.5-3.5zM11 10l3 3',
  bow: 'M5 4c10-1 16 5 15 15zM4 20L19 5M15 5h4v4M4 16.5h3.5V20',
  axe: 'M5 21L16 5M12 5.5c2.5.5 4-.5 5-2.5 3 1.5 4.5 5 3.5 8.5-2-.5-4 0-5.5 1.5z',
  cross: 'M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z',
  flame:
    'M12 3c1 4 6.5 6 6.5 11.5a6.5 6.5 0 01-13 0c0-2 1-3.5 2.2-4.7.3 1.7 1 2.4 1.8 2.7C9.5 9 10 5.5 12 3z',
  star: 'M12 2.5l2.3 7.2 7.2 2.3-7.2 2.3-2.3 7.2-2.3-7.2L2.5 12l7.2-2.3z',
  flag: 'M6 21V3M6 4.5h14l-4 4 4 4H6',
  skull: 'M8 20v-3.5a7.5 7.5 0 118 0V20zM9 10.5v1.5M15 10.5v1.5M12 17.5V20',
  tower: 'M6 21l1.5-11L6 8V4h3v2h1.5V4h3v2H15V4h3v4l-1.5 2L18 21zM12 21v-4',
  charge: 'M3 6l6 6-6 6M9 6l6 6-6 6M15 6l6 6-6 6',
  advance: 'M4 5v14M8 12h13M15 6l6 6-6 6',
  retreat: 'M20 19v-6a5 5 0 00-5-5H4M9 3L4 8l5 5',
  hold: 'M3 6h6v7c0 2.5-1 4-3 5-2-1-3-2.5-3-5zM9 6h6v7c0 2.5-1 4-3 5-2-1-3-2.5-3-5M15 6h6v7c0 2.5-1 4-3 5-2-1-3-2.5-3-5',
  reform:
    'M3 3l5.5 5.5M8.5 4v4.5H4M21 3l-5.5 5.5M15.5 4v4.5H20M3 21l5.5-5.5M8.5 20v-4.5H4M21 21l-5.5-5.5M15.5 20v-4.5H20',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  list: 'M5 20v-7h4.5v7V5h5v15V10H19v10z',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
