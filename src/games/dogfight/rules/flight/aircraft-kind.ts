import type { ContentKind } from '../../../../loader/content-kind.ts';
import { aircraftTableSchema, type AircraftTable } from './aircraft-type.ts';

export const AIRCRAFT_KIND: ContentKind<AircraftTable> = {
  name: 'aircraft',
  about: 'The real figures of each aircraft, from which its handling, hit boxes and model derive.',
  files: 'aircraft.yaml',
  schema: aircraftTableSchema,
};
