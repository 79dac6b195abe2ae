import type { Bindings } from '../../../../stage/input/keymap.ts';
import type { Order } from '../../rules/missions/commands.ts';

const FLYING = {
  fire: ['Space', 'Mouse0', 'Pad7'],
  brake: ['ShiftLeft', 'Pad6'],
  faster: ['KeyW', 'Pad0'],
  slower: ['KeyS', 'Pad1'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  rollLeft: ['KeyQ', 'Pad4'],
  rollRight: ['KeyE', 'Pad5'],
  target: ['KeyT', 'Mouse1', 'Pad3'],
  watch: ['KeyF', 'Mouse2', 'Pad2'],
  orbit: ['KeyC'],
};

const ORDERING: Bindings<Order> = {
  attack: ['KeyZ', 'Pad12'],
  cover: ['KeyX', 'Pad14'],
  form: ['KeyV', 'Pad13'],
  engage: ['KeyB', 'Pad15'],
};

export const BINDINGS = { ...FLYING, ...ORDERING };
export type Action = keyof typeof BINDINGS;
