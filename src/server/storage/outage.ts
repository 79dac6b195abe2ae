import { Refusal } from '../http/refusal.ts';

/** The database cannot do its work just now, through no fault of the request's. The same may succeed later. */
export class Outage extends Refusal {
  constructor(error: 'disk-full' | 'storage-away', cause: Error) {
    super(503, error);
    // Node gives no message when every address of a host refuses.
    this.message = cause.message || ((cause as NodeJS.ErrnoException).code ?? error);
  }
}
