/** The windows of roofs. Both work in the frame of the middle of the wall below. */
import { about, TRIM, type Draft, type Span } from '../draft.ts';
import { GLASS, WHITE, type Style } from '../style.ts';
import { gableRoof } from './roofs.ts';

const LEAST_DORMER_PITCH = 0.68;
const MOST_DORMERS = 3;

export function atticLight(side: Draft, style: Style, [eaves, ridge]: Span): void {
  const rise = ridge - eaves;
  if (!side.near || rise < 1.5) return;
  const sill = eaves + 0.2 * rise;
  if (rise < 2.6) return side.face(about(0.55), -0.08, [sill, sill + 0.62], style.woodwork);
  casement(side, sill, 1.1);
  for (const x of [-0.68, 0.68]) side.face(about(0.42, x), -0.1, [sill, sill + 1.1], style.woodwork);
}

export function dormers(side: Draft, style: Style, long: number, eaves: number, pitch: number): void {
  if (!side.near || pitch < LEAST_DORMER_PITCH) return;
  const count = Math.min(MOST_DORMERS, Math.floor(long / 4));
  const [sill, deep] = [eaves + 0.55 * pitch + 0.2, 1.7 / pitch];
  for (let i = 0; i < count; i++) {
    const dormer = side.at(long * ((i + 0.5) / count - 0.5), 0.5);
    dormer.box(about(1.3), [0, deep], [eaves + 0.1, sill + 1.05], style.wall, TRIM);
    gableRoof(
      dormer.at(0, deep / 2, 0, Math.PI / 2),
      deep,
      1.3,
      [sill + 1.05, sill + 1.6],
      style.roof,
      style.wall,
      0.18,
    );
    casement(dormer, sill + 0.1, 0.8);
  }
}

function casement(side: Draft, sill: number, tall: number): void {
  side.face(about(0.96), -0.06, [sill - 0.08, sill + tall + 0.08], WHITE);
  for (const x of [-0.21, 0.21]) side.face(about(0.37, x), -0.09, [sill, sill + tall], GLASS);
}
