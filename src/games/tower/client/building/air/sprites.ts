import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Point3 } from '../../../../../world/ground/structures/shapes.ts';
import type { Sector } from '../../../rules/building/layout.ts';
import { SPRITE_PICTURES, type Looks } from '../../../rules/looks.ts';
import { linearOf } from '../mesh/coats.ts';
import { MOST_LAMPS } from '../../../rules/schema/building.ts';
import { FACING_EYE } from './sprite-shader.ts';

export interface PlacedSprite {
  sprite: string;
  foot: Point3;
  size: number;
  heading?: number;
  /** It shows only while this lamp, counted from 1, sparks. */
  lamp?: number;
}

const SPARKS_M = 1.3;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
];

export function spritesOf({ sprites, props, things, lamps }: Sector, looks: Looks): PlacedSprite[] {
  const placed = sprites.map(({ sprite, x, y, z, size }): PlacedSprite => {
    const away = (prop: { x: number; y: number }) => Math.hypot(prop.x - x, prop.y - y);
    const nearest = [...props, ...things].sort((a, b) => away(a) - away(b)).at(0);
    return {
      sprite,
      foot: [x, y, z],
      size,
      heading: looks.sprites[sprite]?.isFlat ? nearest?.heading : undefined,
    };
  });
  const sparks = lamps.slice(0, MOST_LAMPS).map(({ x, y, z }, i): PlacedSprite => ({
    sprite: 'sparks',
    foot: [x, y, z - SPARKS_M],
    size: SPARKS_M,
    lamp: i + 1,
  }));
  return [...placed, ...sparks];
}

export function spriteGeometry(sprites: PlacedSprite[], looks: Looks): BufferGeometry {
  const known = sprites.filter(({ sprite }) => looks.sprites[sprite]);
  const attribute = (
    size: number,
    values: (it: PlacedSprite, corner: number[], kind: Looks['sprites'][string]) => number[],
  ) =>
    new Float32BufferAttribute(
      known.flatMap((it) => CORNERS.flatMap((corner) => values(it, corner, looks.sprites[it.sprite]))),
      size,
    );
  return new BufferGeometry()
    .setAttribute(
      'position',
      attribute(3, ({ foot }) => foot),
    )
    .setAttribute(
      'corner',
      attribute(3, ({ lamp = 0 }, corner) => [...corner, lamp]),
    )
    .setAttribute(
      'tint',
      attribute(4, (_it, _corner, { colour, glow }) => [...linearOf(colour), glow]),
    )
    .setAttribute(
      'sprite',
      attribute(4, ({ size, heading = FACING_EYE }, _corner, { picture, seconds }) => [
        SPRITE_PICTURES.indexOf(picture),
        1 / seconds,
        size,
        heading,
      ]),
    );
}
