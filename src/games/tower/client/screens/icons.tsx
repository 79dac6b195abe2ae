import type { EpisodePlan } from '../../rules/schema/episode.ts';

type Item = EpisodePlan['items'][number];

/** Line drawings, in a square of 48. */
const DRAWINGS: Record<Item['icon'], string> = {
  key: 'M20 24a8 8 0 1 1-16 0 8 8 0 0 1 16 0h24v7m-6-7v5m-5-5v3M10 24h.1',
  fuse: 'M6 17h36v14H6zm8 0v14m20-14v14M14 24h5l2-3 4 6 3-3h6',
  pistol: 'M44 16H14l-3-4-2 2 2 4-6 18 9 2 4-12h8v-5h18zm-26 2h8v5h-8zm0 8c0 6 8 6 8 0M41 16v-3',
  round: 'M18 42h12v-3h-1V20c0-7-2-12-5-14-3 2-5 7-5 14v19h-1zm1-22h10',
  torch: 'M4 20h22l8-5v18l-8-5H4zm22 0v8M14 20v-2h6v2m19-3 5-3m-5 10h6m-6 7 5 3',
  radio: 'M15 15h18v29H15zm4 0V3m9 12v-4m-9 10h10m-10 4h10m-10 4h10m-7 7h4',
  book: 'M11 6h27v36H14a3 3 0 0 1-3-3zm0 33a3 3 0 0 1 3-3h24M18 14h13v7H18z',
  letter: 'M5 12h38v25H5zm0 0 19 15 19-15',
  tool: 'M7 37 27 17a9 9 0 0 1 11-11l-6 6 4 4 6-6a9 9 0 0 1-11 11L11 41z',
};

export const Icon = ({ icon }: Pick<Item, 'icon'>) => (
  <svg class="tower-icon" viewBox="0 0 48 48" aria-hidden="true">
    <path d={DRAWINGS[icon]} />
  </svg>
);
