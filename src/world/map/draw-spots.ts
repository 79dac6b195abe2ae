import { hashUnit } from '../../kit/sim/random.ts';
import type { Points, Spot } from '../format/features.ts';
import { ORIENTEERING, type Detail } from './detail.ts';
import { dot, type Drawing } from './drawing.ts';
import { BLACK, BLUE, BROWN, DARK_GREEN, WHITE } from './inks.ts';
import { uncrowded } from './uncrowded.ts';

const LARGE_BOULDER_M = 2.5;

/** In symbol millimetres. */
const TREE_ROOM = 0.7;

/** Trees that stand too close for their rings are thinned, as a mapper would thin an avenue. */
export function chooseSpots(spots: Spot[], { step, unitM }: Detail): Spot[] {
  if (step !== ORIENTEERING) return [];
  const luck = ({ x, y }: Spot) => hashUnit(Math.round(x), Math.round(y), 0);
  const trees = spots.filter(({ kind }) => kind === 'tree').sort((a, b) => luck(a) - luck(b));
  return [...uncrowded(trees, TREE_ROOM * unitM), ...spots.filter(({ kind }) => kind !== 'tree')];
}

/** Symbols 109, 111, 204, 205, 313, 417 and 418 of ISOM 2017-2. */
export function drawSpot({ pen, detail, used }: Drawing, { kind, x, y, size }: Spot): void {
  const { unitM } = detail;
  const disc = (colour: string, width: number) =>
    pen.stroke([dot(x, y, detail)], { colour, width: width * unitM, round: true });
  const cup = (colour: string) => {
    const arc: Points = [];
    for (let i = 0; i <= 8; i++) {
      const angle = (i * Math.PI) / 8;
      arc.push(x + 0.33 * unitM * Math.cos(angle), y + unitM * (0.17 - 0.35 * Math.sin(angle)));
    }
    pen.stroke([arc], { colour, width: 0.18 * unitM, shape: 'curve' });
  };
  used.add(`spot.${kind}`);
  switch (kind) {
    case 'boulder':
      return disc(BLACK, size < LARGE_BOULDER_M ? 0.4 : 0.6);
    case 'knoll':
      return disc(BROWN, 0.5);
    case 'depression':
      return cup(BROWN);
    case 'spring':
      cup(BLUE);
      return pen.stroke([[x, y + 0.05 * unitM, x, y + 0.6 * unitM]], { colour: BLUE, width: 0.18 * unitM });
    case 'tree':
      disc(WHITE, 1.1);
      disc(DARK_GREEN, 0.9);
      return disc(WHITE, 0.54);
    case 'bush':
      disc(DARK_GREEN, 0.6);
      return disc(WHITE, 0.16);
  }
}
