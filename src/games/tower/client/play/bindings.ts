export const BINDINGS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  use: ['KeyE', 'Pad0'],
  // Windows offers Sticky Keys after five taps of Shift, so Space serves too.
  hurry: ['ShiftLeft', 'Space', 'Pad4', 'Pad10'],
  crouch: ['KeyC', 'Pad1'],
  torch: ['KeyF', 'Pad2'],
  aim: ['KeyQ', 'Mouse2', 'Pad6'],
  fire: ['KeyX', 'Mouse0', 'Pad7'],
  pockets: ['KeyI', 'Tab', 'Pad3'],
};
export type Action = keyof typeof BINDINGS;
