import type { BattleMap } from '../../rules/field/map.ts';
import { buildLand } from './build-land.ts';

addEventListener('message', ({ data }: MessageEvent<BattleMap>) => postMessage(buildLand(data)));
