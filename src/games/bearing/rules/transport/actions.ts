import { z } from 'zod';
import { action, GAZE, ID } from '../mechanic.ts';
import { soundHorn } from './horn.ts';
import { overviewOf } from './overview.ts';

export const TRANSPORT_ACTIONS = {
  soundHorn: action(z.null(), soundHorn),
  repairTruck: action(z.object({ truck: ID, gaze: GAZE }), (play, { truck, gaze }) =>
    play.transport.repair(truck, gaze),
  ),
  truckOverview: action(z.null(), overviewOf),
  rideTo: action(z.object({ truck: ID }), (play, { truck }) => play.transport.rideTo(truck)),
  callPickUp: action(z.null(), (play) => play.transport.callPickUp()),
  getOff: action(z.null(), (play) => play.transport.getOff()),
};
