/** The closed lists that content picks from, and that the page has a look or a sound for. */

export const SECTOR_KINDS = [
  'corridor',
  'stairs',
  'lobby',
  'lift',
  'office',
  'hall',
  'laundry',
  'store',
  'plant',
  'living',
  'kitchen',
  'bedroom',
  'bathroom',
  'nest',
  'street',
  'roof',
] as const;
export type SectorKind = (typeof SECTOR_KINDS)[number];

export const SCHEDULES = ['off', 'steady', 'buzzing', 'blink', 'sparking', 'disco', 'rotating'] as const;
export type Schedule = (typeof SCHEDULES)[number];
export const WEATHERS = ['clear', 'rain', 'storm', 'fog'] as const;
export type Weather = (typeof WEATHERS)[number];
export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];
export const CAMERAS = ['eyes', 'shoulder', 'front', 'corner', 'fixed', 'follow'] as const;
export const SPEAKERS = ['you', 'radio', 'caretaker', 'tannoy', 'tape', 'memory'] as const;
export type Speaker = (typeof SPEAKERS)[number];
export const MOODS = ['silence', 'unease', 'dread', 'chase', 'memory', 'dawn'] as const;
export type Mood = (typeof MOODS)[number];

export const SOUNDS = [
  // The player
  'step',
  'gasp',
  'pickUp',
  'paper',
  'click',
  'shot',
  'dryFire',
  // Doors
  'creak',
  'steelCreak',
  'slide',
  'scrape',
  'latch',
  'bang',
  'steelBang',
  'kick',
  'rattle',
  'unlock',
  // The creature
  'tread',
  'keys',
  'knock',
  'sniff',
  'moan',
  'scream',
  // The building
  'glass',
  'spark',
  'fuseBlow',
  'powerUp',
  'powerDown',
  'groan',
  'pipes',
  'crash',
  'valve',
  'water',
  'liftBell',
  'liftMotor',
  'alarm',
  'phone',
  'musicBox',
  'party',
  'firework',
  'fire',
  'siren',
  'squeak',
  'sting',
  'swell',
  'thud',
  'whisper',
  'giggle',
  'sob',
  'footstepsAbove',
  'static',
  'thunder',
  'chain',
] as const;
export type Sound = (typeof SOUNDS)[number];
