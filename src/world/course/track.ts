/** Where a runner went, and when. */
export interface Track {
  name: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** An x and a y for each fix, in the land's metres. */
  points: number[];
  /** For each fix, since the start. They rise. */
  seconds: number[];
  heights?: number[];
}

/** A track from a watch, before it is placed. Its points are longitudes and latitudes. */
export interface TrackFile extends Omit<Track, 'points'> {
  degrees: number[];
  /** A sentence for each thing that the reader left out. */
  notes: string[];
}
