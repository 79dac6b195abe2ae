import { signal, type Signal } from '@preact/signals';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import { refit, type Loadout } from '../../rules/commander.ts';
import type { Roster, RosterChange } from '../../rules/protocol.ts';
import type { SkirmishContent } from '../session/content.ts';

/** The player's commanders, as the server keeps them. */
export class Retinue {
  readonly roster: Signal<Roster>;
  readonly problem = signal<string | undefined>(undefined);
  private queue = Promise.resolve();
  private asked = 0;

  private constructor(
    readonly page: GamePage<SkirmishContent>,
    roster: Roster,
  ) {
    this.roster = signal(roster);
  }

  static async open(page: GamePage<SkirmishContent>): Promise<Retinue> {
    return new Retinue(page, await page.api<Roster>('/commanders'));
  }

  get chosen(): Roster['commanders'][number] {
    const { commanders, chosen } = this.roster.value;
    return commanders.find(({ id }) => id === chosen)!;
  }

  /** It shows at once, so that a second change builds on the first. */
  refit(loadout: Partial<Loadout>): void {
    const { chosen, roster } = this;
    const changed = { ...refit(this.page.content.tables, chosen, loadout), id: chosen.id };
    roster.value = {
      ...roster.value,
      commanders: roster.value.commanders.map((it) => (it === chosen ? changed : it)),
    };
    this.change({ type: 'refit', id: chosen.id, loadout });
  }

  /** Without a change, it fetches what a battle has added. Calls go one at a time, and the last answer is shown. */
  change(change?: RosterChange): void {
    const { page } = this;
    const turn = ++this.asked;
    this.problem.value = undefined;
    this.queue = this.queue
      .then(() => page.api<Roster>('/commanders', change))
      .then(
        (roster) => {
          if (turn === this.asked) this.roster.value = roster;
        },
        (error: unknown) => void (this.problem.value = page.sayError(error)),
      );
  }
}
