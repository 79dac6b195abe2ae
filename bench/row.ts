/** One line of the benchmark table. */
export interface Row {
  name: string;
  value: number;
  unit: string;
  /** The most that `value` may be. */
  budget?: number;
  /** A rival doing the same work in the same run, and the ratio of its value to ours that we aim for. */
  peer?: { name: string; value: number; targetRatio?: number };
}
