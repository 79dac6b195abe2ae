export const BINDINGS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  fire: ['KeyF', 'Mouse0', 'Pad7'],
  firePlasma: ['KeyE', 'Mouse2', 'Pad6'],
  brake: ['Space', 'Pad0'],
  zoom: ['ShiftLeft', 'Mouse1', 'Pad4'],
  recover: ['KeyR', 'Pad3'],
  aimMode: ['KeyQ', 'Pad2'],
  radar: ['KeyM', 'Pad8'],
} as const;

export type Action = keyof typeof BINDINGS;
