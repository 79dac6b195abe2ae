import type { OcadRecord } from './record.ts';

/** Where an object's fields are, by the version that they date from. */
const FIELDS = {
  6: { type: 2, count: 4, textSize: 6, angle: 8, colour: 0, width: 0, points: 32 },
  9: { type: 4, angle: 6, count: 8, textSize: 12, colour: 16, width: 20, points: 40 },
  12: { type: 4, angle: 6, colour: 8, width: 12, count: 44, textSize: 48, points: 56 },
};

export const fieldsOf = ({ file: { version } }: OcadRecord) =>
  FIELDS[version >= 12 ? 12 : version >= 9 ? 9 : 6];

export const symbolNumberOf = (object: OcadRecord): number =>
  object.file.version <= 8 ? object.word(0) : object.integer(0);
