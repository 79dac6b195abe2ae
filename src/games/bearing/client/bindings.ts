export const BINDINGS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  run: ['ShiftLeft', 'ShiftRight', 'Pad7'],
  jump: ['Space', 'Pad2'],
  crouch: ['KeyX', 'Pad11'],
  prone: ['KeyZ', 'Pad10'],
  use: ['KeyE', 'Mouse0', 'Pad0'],
  confirm: ['Enter', 'NumpadEnter'],
  survey: ['KeyQ', 'Pad5'],
  map: ['KeyM', 'Pad3'],
  compass: ['KeyC', 'Pad14'],
  setBezel: ['KeyR', 'Pad15'],
  binoculars: ['KeyB', 'Mouse2', 'Pad4'],
  handset: ['KeyH', 'Pad8'],
  horn: ['KeyT', 'Pad6'],
  notebook: ['KeyN', 'KeyP', 'Pad9'],
} as const;

export type Action = keyof typeof BINDINGS;
