import type { Part, Shape } from '../../rules/parts/schema.ts';
import { fit } from './fittings.ts';
import type { Mould } from './foundry.ts';
import { strut, wheel } from './running-gear.ts';
import { forge } from './shapes.ts';

/** A part's pieces that move apart from each other. */
type Model = Record<'body' | 'mount' | 'barrel' | 'rotor' | 'wheel' | 'strut', Mould | undefined>;

const models = new WeakMap<Part, Model>();

function build(part: Part): Model {
  const piece = (moves?: Shape['moves']): Mould | undefined => {
    const shapes = part.shapes.filter((shape) => shape.moves === moves);
    if (shapes.length === 0) return undefined;
    return (s) => {
      for (const shape of shapes) forge(s, part, shape);
      fit(s, part, moves);
    };
  };
  const { wheels } = part;
  return {
    body: piece(),
    mount: piece('mount'),
    barrel: piece('barrel'),
    rotor: piece('rotor'),
    wheel: wheels && ((s) => wheel(s, wheels)),
    strut: wheels && ((s) => strut(s, wheels)),
  };
}

/** A model derives from its part's data alone, so a new part needs no code. */
export function modelOf(part: Part): Model {
  let model = models.get(part);
  if (!model) models.set(part, (model = build(part)));
  return model;
}
