import { collecting, ContentError, type Fault } from '../../../../../loader/yaml-file.ts';
import { FIRST_AUTHORED_ID, withId } from '../../../rules/ids.ts';
import type { Plan } from '../plan.ts';
import { Places } from './places.ts';
import { LAST_AUTHORED_ID } from '../../../rules/authored.ts';
import type { Wish, Wishes } from './wishes.ts';

/** A populated land while an author's wishes are carried out, with what later steps must redo. */
export class Authoring {
  readonly places: Places;
  /** What had to give way, beyond what the author asked for. */
  readonly notes = new Set<string>();
  /** Added Guides too. */
  readonly movedGuides = new Set<number>();
  /** Those whose marker places or hazard have changed. */
  readonly changedJobs = new Set<number>();
  private readonly faults: Fault[] = [];

  constructor(
    readonly plan: Plan,
    readonly wishes: Wishes,
  ) {
    this.places = new Places(plan, wishes);
  }

  /** A refusal is kept for later, so that one run reports many. */
  attempt(work: () => void): void {
    collecting(this.faults, work);
  }

  stopIfRefused(): void {
    if (this.faults.length > 0)
      throw new ContentError(
        this.faults.splice(0).sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line),
      );
  }

  /** Removes, replaces and adds to a list in order of id. Those below `lasting` belong to the tutorial. */
  change<Thing extends { id: number }, Values extends { remove?: true }>(
    things: Thing[],
    wishes: Wish<Values>[],
    make: (wish: Wish<Values>, before: Thing | undefined) => Thing,
    lasting = 0,
  ): void {
    for (const wish of wishes) {
      this.attempt(() => {
        const before = withId(things, wish.id);
        const isNewId = wish.id >= FIRST_AUTHORED_ID && wish.id <= LAST_AUTHORED_ID;
        // One layer may remove what an earlier one adds.
        const isWithdrawn = wish.values.remove && Object.keys(wish.values).length > 1;
        if (!before && (!isNewId || (wish.values.remove && !isWithdrawn)))
          wish.refuse(
            `There is no such id. To add one, choose from ${FIRST_AUTHORED_ID} to ${LAST_AUTHORED_ID}.`,
          );
        if (wish.values.remove && wish.id < lasting) wish.refuse('The tutorial cannot do without it.');
        const made = wish.values.remove ? [] : [make(wish, before)];
        things.splice(before ? things.indexOf(before) : things.length, before ? 1 : 0, ...made);
      });
    }
    things.sort((a, b) => a.id - b.id);
  }
}
