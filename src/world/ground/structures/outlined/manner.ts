/** How each kind of building is dressed when it stands on a real footprint. */
import type { Points, StructureKind } from '../../../format/features.ts';
import { ringArea } from '../../../format/plane.ts';
import type { Draft } from '../draft.ts';
import { PANES } from '../kinds/husbandry.ts';
import { churchWalls } from '../kinds/sacred.ts';
import { sheetMetal } from '../kinds/works.ts';
import type { Shell } from '../parts/shell.ts';
import type { Point2 } from '../rings.ts';
import type { Finish } from '../shapes.ts';
import { BRICK, CONCRETE, WHITE, type Style } from '../style.ts';

const TALLEST_PITCHED_M = 24;

/** What a building on a real footprint is given. The frame is not turned. */
export interface Site {
  draft: Draft;
  style: Style;
  rings: Points[];
  door: Point2;
  height: number;
}

export interface Manner extends Pick<Shell, 'finish' | 'windows' | 'hall' | 'suite' | 'bay'> {
  cover?: Finish;
  flat?: boolean;
  door?: Partial<Shell['door']>;
  pitch?: number;
  /** The height of the body, if something else stands on it. */
  body?: number;
}

export function mannerOf(kind: StructureKind, { style, height, rings }: Site): Manner {
  const small = height < 4.2 && ringArea(rings[0]) < 60;
  const roomy = ringArea(rings[0]) > 200 && height > 5;
  switch (kind) {
    case 'church':
    case 'chapel': {
      const body =
        kind === 'church' ? Math.max(Math.min(height, 8), 0.55 * height) : Math.max(3.5, height - 1.8);
      return { finish: churchWalls(style), windows: 'tall', hall: true, suite: 'office', bay: 4, body };
    }
    case 'domed-church':
    case 'mosque':
    case 'mausoleum':
    case 'bathhouse':
    case 'observatory':
      return {
        finish: churchWalls(style),
        windows: 'tall',
        hall: true,
        suite: 'none',
        pitch: 0.25,
        body: Math.max(3.5, 0.55 * height),
      };
    case 'monastery':
      return {
        finish: churchWalls(style),
        suite: 'bunks',
        body: Math.max(Math.min(height, 8), 0.55 * height),
      };
    case 'greenhouse':
      return { finish: WHITE, cover: PANES, windows: 'ribbon', hall: true, suite: 'none', pitch: 0.45 };
    case 'bunker':
      return { finish: CONCRETE, windows: 'high', flat: true, suite: 'store' };
    case 'fire-station':
      return {
        finish: BRICK,
        windows: 'framed',
        suite: 'store',
        door: roomy ? { width: 3, height: 3.2 } : {},
      };
    case 'watermill':
    case 'olive-press':
    case 'winery':
      return { finish: style.rubble, suite: kind === 'winery' ? 'cellar' : 'press' };
    case 'temple':
      return {
        finish: style.ashlar,
        windows: 'tall',
        hall: true,
        suite: 'none',
        door: { central: true },
        pitch: 0.4,
      };
    case 'castle':
      return {
        finish: style.rubble,
        windows: 'tall',
        flat: true,
        suite: 'store',
        bay: 4.5,
        body: 0.72 * height,
      };
    case 'town-hall':
      return { windows: 'framed', suite: 'office', body: 0.7 * height };
    case 'school':
    case 'shop':
      return { windows: 'framed', suite: kind === 'shop' ? 'store' : 'office' };
    case 'boathouse':
    case 'barn':
    case 'shed':
      return { finish: style.timber, windows: 'high', hall: true, suite: kind === 'barn' ? 'barn' : 'store' };
    case 'warehouse':
    case 'hangar':
      return {
        finish: sheetMetal(style, 'walls'),
        cover: sheetMetal(style),
        windows: 'high',
        hall: height < 14,
        suite: 'store',
        door: roomy ? { width: 3, height: 3.2 } : {},
        pitch: 0.25,
      };
    default:
      if (small) return { windows: 'high', suite: 'store', pitch: 0.45 };
      if (height > TALLEST_PITCHED_M)
        return { windows: style.pick('windows', ['ribbon', 'ribbon', 'framed']), flat: true };
      return {
        suite: kind === 'hotel' || kind === 'taverna' ? 'inn' : 'home',
        windows: style.roll('windows') < (style.southern ? 0.75 : 0.35) ? 'shuttered' : 'framed',
        flat: kind === 'building' && height > 13 && style.roll('flat') < 0.35,
      };
  }
}
