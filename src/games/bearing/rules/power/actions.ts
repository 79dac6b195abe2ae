import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';

export const POWER_ACTIONS = {
  repairPiece: action(z.object({ source: ID, piece: ID, gaze: GAZE }), (play, { source, piece, gaze }) =>
    play.power.repair(source, piece, gaze),
  ),
  takeShortCut: action(z.object({ source: ID }), (play, { source }) => play.power.takeShortCut(source)),
};
