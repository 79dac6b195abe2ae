import { z } from 'zod';
import { DOOR, DOOR_TYPE, PORTAL, SECTOR } from './building.ts';
import { CINEMATIC, ITEM, MARK, NOTE, PUZZLE, RAIL, REGION, TRIGGER } from './staging.ts';

const list = <T extends z.ZodType>(item: T, about: string) => z.array(item).default([]).describe(about);

export const EPISODE = z.strictObject({
  sectors: list(SECTOR, 'Rooms and corridors. Each is a box that holds its own half of each wall.'),
  portals: list(PORTAL, 'Openings. Each finds the sectors on its two sides.'),
  doorTypes: list(DOOR_TYPE, 'The ways in which doors look and move.'),
  doors: list(DOOR, 'Each finds its own portal.'),
  marks: list(MARK, 'Named places. The player begins at `start`.'),
  regions: list(REGION, 'Parts of sectors, for triggers.'),
  rails: list(RAIL, 'Paths along which cinematics move the player.'),
  cinematics: list(CINEMATIC, 'Staged moments.'),
  items: list(ITEM, 'What can be carried. The rules know `torch`, `pistol` and `round`.'),
  notes: list(NOTE, 'What can be read.'),
  puzzles: list(PUZZLE, 'What is worked on a screen of its own.'),
  triggers: list(TRIGGER, 'The staging. Their `regions` are sectors, which are live near the player.'),
});

export type EpisodePlan = z.infer<typeof EPISODE>;
