/** One of an account's stored checkpoints, as it is listed. There is one for each chapter: the last reached in it. */
export interface SaveListing {
  id: string;
  /** Under `tower.chapters`, or ''. */
  chapter: string;
  /** Of play. */
  seconds: number;
}
