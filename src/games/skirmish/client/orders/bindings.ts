import type { Bindings } from '../../../../stage/input/keymap.ts';
import type { Category } from '../../rules/tables.ts';

const MANOEUVRES: Bindings<Category> = {
  charge: ['Space', 'Pad7'],
  advance: ['KeyE', 'Pad5'],
  retreat: ['KeyQ', 'Pad6'],
  hold: ['KeyR', 'Pad4'],
  reform: ['KeyT', 'Pad10'],
};

export const BINDINGS = {
  ...MANOEUVRES,
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  use: ['KeyF', 'Pad0'],
  ability1: ['KeyZ', 'Pad2'],
  ability2: ['KeyX', 'Pad3'],
  ability3: ['KeyC', 'Pad1'],
  formation1: ['Digit1'],
  formation2: ['Digit2'],
  formation3: ['Digit3'],
  formation4: ['Digit4'],
  nextFormation: ['KeyV', 'Pad15'],
  editFormation: ['KeyG', 'Pad14'],
  scoreboard: ['KeyB', 'Pad8'],
  zoomIn: ['PageUp', 'Pad12'],
  zoomOut: ['PageDown', 'Pad13'],
  turnLeft: ['Home'],
  turnRight: ['End'],
};

export type Action = keyof typeof BINDINGS;

export const ABILITY_ACTIONS: readonly Action[] = ['ability1', 'ability2', 'ability3'];
export const FORMATION_ACTIONS: readonly Action[] = ['formation1', 'formation2', 'formation3', 'formation4'];
