import { expect, it } from 'vitest';
import { loadMessages } from '../../loader/message-files.ts';
import { catalogue } from '../../loader/messages.ts';
import { COVERS, STRUCTURE_KINDS } from '../format/features.ts';
import { testTiles } from '../format/land.fixture.ts';
import { boxAround } from '../format/plane.ts';
import { usualStructure } from '../ground/structures/footprint.ts';
import { paperDetail } from './detail.ts';
import { symbolKey } from './drawing.ts';
import { LEGEND_SYMBOLS } from './legend.ts';
import { boxRing } from './pen.ts';
import { describeSymbol, symbolAt } from './symbol-at.ts';

const messages = loadMessages();
const tiles = testTiles({
  height: (x) => x / 20 - 5,
  areas: [
    { cover: 'pines', rings: [boxRing(boxAround(750, 750, 100))] },
    { cover: 'marsh', rings: [boxRing(boxAround(750, 750, 30))] },
  ],
  lines: [
    { id: 1, kind: 'road', width: 6, points: [150, 200, 900, 200], name: 'Mill Lane' },
    { id: 2, kind: 'path', width: 1, points: [450, 150, 450, 170], span: 'bridge' },
  ],
  spots: [{ kind: 'boulder', x: 440, y: 440, size: 2 }],
  structures: [
    usualStructure('windmill', { id: 1, x: 505, y: 650, z: 20, angle: 0 }),
    { ...usualStructure('barn', { id: 2, x: 350, y: 350, z: 12, angle: 0 }), name: 'Tithe Barn' },
  ],
});
const nameAt = (x, y, scale = 15_000) => {
  const symbol = symbolAt(tiles, x, y, paperDetail(scale));
  return symbol && describeSymbol(symbol, catalogue(messages));
};

it.each([
  [520, 655, 'Windmill'],
  [352, 351, 'Tithe Barn (Barn)'],
  [444, 438, 'Boulder'],
  [400, 203, 'Mill Lane (Road)'],
  [451, 160, 'Bridge'],
  [401, 800, 'Contour, 15 m'],
  [301, 800, 'North line'],
  [750, 750, 'Marsh'],
  [750, 820, 'Pines: easy running'],
  [250, 800, 'Rough open land'],
  [50, 800, 'Sea'],
  [-5, 800, undefined],
  [500, 1030, undefined],
])('names the symbol at %d, %d: %s', (x, y, name) => {
  expect(nameAt(x, y)).toBe(name);
});

it('names only what the map shows at its scale', () => {
  expect(nameAt(440, 440, 60_000)).toBe('Rough open land');
  expect(nameAt(540, 650, 60_000)).toBe('Windmill');
});

it('has a message for every symbol', () => {
  const symbols = [
    ...LEGEND_SYMBOLS,
    ...COVERS.map((it) => `cover.${it}`),
    ...STRUCTURE_KINDS.map((it) => `structure.${it}`),
  ];
  expect(symbols.map(symbolKey).filter((key) => !messages[key])).toEqual([]);
});
