import { Refusal } from '../http/refusal.ts';

/** How long to wait before trying the database again. */
export const RETRY_MS = 500;

/** The database cannot do its work just now, through no fault of the request's. The same may succeed later. */
export class Outage extends Refusal {
  constructor(error: 'storage-full' | 'storage-away', cause: Error) {
    super(503, error);
    // Node gives no message when every address of a host refuses.
    this.message = cause.message || ((cause as NodeJS.ErrnoException).code ?? error);
  }
}

export type OnOutage = (outage: Outage) => void;
