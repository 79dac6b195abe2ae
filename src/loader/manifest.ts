import type { Trial } from './editing.ts';

/** A world as the home page lists it. */
export interface PlaceListing {
  /** The land's hash. */
  id: string;
  name: string;
  widthM: number;
  heightM: number;
  /** Whether it was made from real data. */
  real: boolean;
  /** Whether it was made from an orienteering club's map. */
  isClubMap: boolean;
  /** The hash of a picture of its contours. */
  sketch: string;
}

export interface GameListing {
  id: string;
  /** The hash of its picture. */
  cover?: string;
  /** The hash of its public content. */
  content?: string;
  /** Names that version of its content. */
  edition: string;
  /** There if that is one that the editor is testing. */
  trial?: Trial;
}

/** What `/api/manifest` answers. Each hash names an asset at `/assets/HASH`. */
export interface Manifest {
  /** Tells apart servers that take turns at one address, each with accounts of its own. */
  serverId: string;
  locale: string;
  /** The hash of the messages in that locale. */
  messages: string;
  games: GameListing[];
  /** The default comes first. */
  places: PlaceListing[];
  /** The hash of the `WorldManifest` of the place asked for, or else of the default. Null if it is unknown. */
  world: string | null;
}

/** What a page sends to `/api/errors`, with the most characters of each part. */
export const ERROR_REPORT_LENGTHS = { page: 60, build: 16, message: 400, stack: 2000 };
export type ErrorReport = Record<keyof typeof ERROR_REPORT_LENGTHS, string>;
