/** Points on an actor over time, as a file or a camera gave them: in any unit, with any axis up. */
export interface Take {
  /** One for each point, empty where the source names none. */
  names: string[];
  /** Of each frame, in seconds, never going back. They need not be even, nor start at 0. */
  times: Float64Array;
  /** x, y, z for each point of each frame, and NaN where a point was dropped. */
  positions: Float32Array;
  /** From 0 to 1 for each point of each frame: 0 is dropped, and up to 0.5 is the camera's guess. */
  confidence?: Float32Array;
  /** Each point's parent, or -1, where the source has a hierarchy. Parents come first. */
  parents?: number[];
  /** What only an animated skeleton has, whose points are exact. */
  rig?: {
    /** x, y, z of each point while no joint is turned. */
    rest: Float32Array;
    /** Each point's turn from the world's axes in each frame: a quaternion times 32767. */
    orientations: Int16Array;
  };
  /** For messages: the file, and the line that starts to describe its points. */
  source?: { file: string; line: number };
  /** What the reader had to assume or leave out, as sentences. */
  notes?: string[];
}

export const MOST_TAKE_BYTES = 400e6;
export const MOST_TAKE_SECONDS = 2 * 3600;
export const MOST_POINTS = 1000;
