/** A turn of the event loop gives this long to work that can wait. */
const SLICE_MS = 2;
/** A client that sends faster than it is served pays for its own work, where its link's share is counted. */
const MOST_WAITING = 16;

/** Those with work in hand, oldest first. One process has one event loop to share. */
const inLine = new Set<Backlog>();
let isServing = false;

function serve(): void {
  const untilMs = performance.now() + SLICE_MS;
  for (const backlog of inLine) {
    backlog.catchUp();
    if (performance.now() > untilMs) break;
  }
  isServing = inLine.size > 0;
  if (isServing) setImmediate(serve);
}

/**
 * One player's work that nobody is waiting for. It is done in order, in slices between the sockets' reads, so that
 * when the process falls behind, as it does in a full collection, answers still go out on time.
 */
export class Backlog {
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly onError: (error: unknown) => void) {}

  add(work: () => void): void {
    if (this.waiting.push(work) > MOST_WAITING) return this.catchUp();
    inLine.add(this);
    if (!isServing) setImmediate(serve);
    isServing = true;
  }

  /** Call it before anything that must come after the work in hand. */
  catchUp(): void {
    inLine.delete(this);
    for (const work of this.waiting.splice(0)) {
      try {
        work();
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
