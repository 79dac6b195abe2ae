export const BINDINGS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  run: ['ShiftLeft', 'ShiftRight'],
  jump: ['Space'],
  crouch: ['KeyX'],
  prone: ['KeyZ'],
  use: ['KeyE', 'Mouse0'],
  confirm: ['Enter', 'NumpadEnter'],
  survey: ['KeyQ'],
  map: ['KeyM'],
  compass: ['KeyC'],
  setBezel: ['KeyR'],
  binoculars: ['KeyB', 'Mouse2'],
  handset: ['KeyH'],
  notebook: ['KeyN'],
} as const;

export type Action = keyof typeof BINDINGS;
