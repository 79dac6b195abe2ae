import { contentPath } from '../../../../loader/content-folder.ts';
import { loadKind } from '../../../../loader/kind-files.ts';
import { LOOKS_KIND } from '../../rules/looks.ts';
import { PROPS_KIND } from '../../rules/props.ts';
import { EPISODE } from '../../rules/schema/episode.ts';
import type { BuildingContent } from './model.ts';

const room = { z: 20, y: 102.4, width: 5, depth: 4.5 };
const door = { type: 'plain', y: 102.4, z: 20 };

/** A lit corridor, with a dark store and a living room off its north side. The living room has a variant. */
export const flats = (): BuildingContent => ({
  props: loadKind(PROPS_KIND, contentPath('tower')),
  looks: loadKind(LOOKS_KIND, contentPath('tower')),
  plan: EPISODE.parse({
    sectors: [
      {
        id: 'corridor',
        kind: 'corridor',
        look: 'corridor',
        x: 100,
        y: 100,
        z: 20,
        width: 16,
        depth: 2.4,
        lamps: [103, 108, 113].map((x) => ({ id: `tube-${x}`, x, y: 101.2, heading: 90 })),
        decals: [{ decal: 'bricks', on: 'south', x: 105, y: 100, size: 1.3 }],
      },
      {
        ...room,
        id: 'store',
        kind: 'store',
        look: 'store',
        x: 100,
        props: [
          { prop: 'shelves', x: 100.4, y: 104.5, heading: 90 },
          { prop: 'boxes', x: 104, y: 104 },
        ],
      },
      {
        ...room,
        id: 'living',
        kind: 'living',
        look: 'flat',
        x: 108,
        lamps: [
          { id: 'standard', prop: 'floor-lamp', x: 108.6, y: 106.2, z: 0, colour: '#ffc888', power: 0.5 },
        ],
        props: [
          { prop: 'sofa', x: 108.6, y: 104.7, heading: 90 },
          { prop: 'tv', x: 112.3, y: 106, heading: 230 },
        ],
      },
      { ...room, id: 'burnt', variantOf: 'living', kind: 'living', look: 'burnt', x: 108 },
    ],
    portals: [
      { id: 'to-store', x: 102.5, y: 102.4, z: 20 },
      { id: 'to-living', x: 110.5, y: 102.4, z: 20 },
      { id: 'window', kind: 'window', x: 110.5, y: 106.9, z: 20.9, width: 1.8, height: 1.4 },
    ],
    doorTypes: [{ id: 'plain', prop: 'door-flat', poses: [{}, { angle: 95 }], seconds: 1 }],
    doors: [
      { ...door, id: 'store-door', x: 102.5 },
      { ...door, id: 'living-door', x: 110.5, plate: '94' },
    ],
  }),
});
