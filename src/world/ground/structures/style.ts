/** The colours and materials of one structure, chosen by its id and the climate. */
import { lerp } from '../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../kit/sim/random.ts';
import type { LandHeader } from '../../format/land.ts';
import type { Draft } from './draft.ts';
import type { Finish, Pattern } from './shapes.ts';
import { paletteOf } from './traditions.ts';

export type Climate = LandHeader['climate'];

const PALETTES = {
  mediterranean: {
    walls: [
      0xf6f0e2, 0xf6f0e2, 0xf4ebd6, 0xf8f4ea, 0xf0dcb0, 0xe8c383, 0xe2ad74, 0xe9bfa0, 0xd99a78, 0xf1e2c4,
    ],
    roofs: [0xc06c45, 0xc97a4e, 0xb4603f, 0xcf8a5c, 0xba7150],
    woodwork: [0x2f6ea5, 0x3b8f9b, 0x4f7f5a, 0x7ba3b8, 0x8aa37c, 0x8a4a35, 0x2d5f8f],
    stones: [0xcdb894, 0xc4b08f, 0xd3c2a2, 0xc7ab82],
    timbers: [0x96744f, 0x8a7359, 0xa08260],
    pitch: [0.36, 0.46],
    roofing: 'tiles',
    render: 'plaster',
  },
  temperate: {
    walls: [0xf3efe4, 0xf3efe4, 0xeee3c4, 0xecd9a0, 0xd9dfc8, 0xe8cdb8, 0xd5dde0, 0xe6d2ac],
    roofs: [0xa84e36, 0x96452f, 0xb35c3c, 0x5c626b, 0x6f4a3c, 0x9f4a38],
    woodwork: [0x3f6446, 0x6b4630, 0x8a3630, 0x4b6278, 0x55704e],
    stones: [0xb9ab92, 0xaaa393, 0xc0a98a, 0xb09a86],
    timbers: [0x6e5038, 0x7d5a3e, 0x8a4433],
    pitch: [0.75, 1],
    roofing: 'shingles',
    render: 'plaster',
  },
} as const;
const BLOSSOMS = [0xd0508a, 0xdb5644, 0xa878c8, 0xe6bc4a];
const ROOM_COLOURS = [0x7fa3a8, 0xc58a62, 0x93a67d, 0xd0a95e, 0x8497b8];

export function finish(colour: number, pattern: Pattern = 'plain'): Finish {
  return { colour, pattern };
}

export function indoors(colour: number, pattern: Pattern = 'plain'): Finish {
  return { colour, pattern, indoors: true };
}

export const WHITEWASH = finish(0xf7f3e8, 'plaster');
export const WHITE = finish(0xf1ede2);
export const RED = finish(0xc8412f, 'plaster');
export const CONCRETE = finish(0xd9d1bf, 'plaster');
export const IRON = finish(0x3c4147);
export const STEEL = finish(0xa7afb2);
export const GOLD = finish(0xd9a93e);
export const COPPER = finish(0x64a08c, 'ribs');
export const LEAD = finish(0x8b949c, 'ribs');
export const SHADE = finish(0x2b2622);
export const GLASS = finish(0x38444f, 'glass');
export const GLAZING = finish(0x44606e, 'windows');
export const WATER = finish(0x4fb0b4, 'glass');
export const LEAVES = finish(0x66864a, 'leaves');
export const TERRACOTTA = finish(0xbd7049, 'plaster');
export const BRICK = finish(0xac5f43, 'brick');
export const LAMP = finish(0xffe9a8, 'glow');
export const BOARDS = indoors(0xa57c52, 'planks');
export const CEILING = indoors(0xb89a76, 'planks');

export class Style {
  readonly southern: boolean;
  readonly wall: Finish;
  readonly roof: Finish;
  /** The paint of shutters and doors. */
  readonly woodwork: Finish;
  readonly rubble: Finish;
  readonly ashlar: Finish;
  readonly timber: Finish;
  readonly blossom: Finish;
  /** A roof's rise for each metre across. */
  readonly pitch: number;

  constructor(
    private readonly id: number,
    climate: Climate,
  ) {
    const { walls, roofs, woodwork, stones, pitch, roofing, render } = paletteOf(id, PALETTES[climate]);
    this.southern = climate === 'mediterranean';
    this.wall = finish(this.pick('wall', walls), render);
    this.roof = finish(this.pick('roof', roofs), roofing);
    this.woodwork = finish(this.pick('woodwork', woodwork), 'slats');
    this.rubble = finish(this.pick('stone', stones), 'stone');
    this.ashlar = finish(this.rubble.colour + 0x141412, 'ashlar');
    this.timber = finish(this.pick('timber', PALETTES[climate].timbers), 'planks');
    this.blossom = finish(this.pick('blossom', BLOSSOMS), 'leaves');
    this.pitch = lerp(pitch[0], pitch[1], this.roll('pitch'));
  }

  /** In [0, 1), and always the same for one question, so that every level of detail gets the same answers. */
  roll(question: string, instance = 0): number {
    let code = 0;
    for (let i = 0; i < question.length; i++) code = (Math.imul(code, 31) + question.charCodeAt(i)) | 0;
    return hashUnit(this.id, instance, code);
  }

  pick<T>(question: string, options: readonly T[], instance = 0): T {
    return options[Math.floor(this.roll(question, instance) * options.length)];
  }

  /** The inner face of walls. */
  room(storey: number): Finish {
    return { ...indoors(this.pick('room', ROOM_COLOURS), 'room'), storey };
  }
}

/** What a kind's design is given: a frame at the middle of its ground floor, looking out of its front. */
export interface Plan {
  draft: Draft;
  style: Style;
  width: number;
  depth: number;
  height: number;
}
