import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Account } from '../../../kit/net/protocol.ts';
import type { Services } from '../../../server/game-server.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { refuseNewer } from '../../../server/storage/newer.ts';
import { LOADOUT, newCommander, refit, settle } from '../rules/commander.ts';
import { MOST_COMMANDERS, type Roster, type RosterChange } from '../rules/protocol.ts';
import type { Tables } from '../rules/tables.ts';

const FORMAT = 1;
const KIND = 'roster';
/** A guest's first commander is called by one of these. */
const NAMES = [
  'Aldric',
  'Brenna',
  'Corin',
  'Dagny',
  'Edda',
  'Falk',
  'Isolde',
  'Maren',
  'Osric',
  'Runa',
  'Tam',
  'Wyn',
];

export const ROSTER_CHANGE: z.ZodType<RosterChange> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('create'), name: LOADOUT.shape.name, class: LOADOUT.shape.class }),
  z.strictObject({ type: z.literal('refit'), id: z.int(), loadout: LOADOUT.partial() }),
  z.strictObject({ type: z.literal('choose'), id: z.int() }),
  z.strictObject({ type: z.literal('dismiss'), id: z.int() }),
]);

/** Ids are never used again, so the spoils of a battle cannot go to a commander who took a dismissed one's place. */
export type StoredRoster = Roster & { lastId: number };

interface Revision {
  format: number;
  number: number;
  /** Tells a writer whether its own revision won the number. */
  mark: string;
  roster: StoredRoster;
}

type Owner = Pick<Account, 'id' | 'name'>;

const once = <Result>(step: () => Promise<Result>) => step();

/**
 * Each account's commanders. Every change is a new document, so a crash leaves the old roster or the new one. Saves
 * would not serve: their lease would end the account's game of Bearing in another tab.
 */
export class Rosters {
  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(private readonly documents: Services['documents']) {}

  /** As these tables allow it. It waits for the changes in hand. */
  read(owner: Owner, tables: Tables): Promise<StoredRoster> {
    return this.inTurn(owner, async () => settled(tables, (await this.newest(owner, tables)).roster));
  }

  /** Resolves once the change is on the disk. `attempt` may repeat a step: the change is still made once. */
  change(
    owner: Owner,
    tables: Tables,
    edit: (roster: StoredRoster) => StoredRoster,
    attempt = once,
  ): Promise<StoredRoster> {
    return this.inTurn(owner, async () => {
      for (;;) {
        const { roster, number, olderIds } = await attempt(() => this.newest(owner, tables));
        const value: Revision = {
          format: FORMAT,
          number: number + 1,
          mark: randomUUID(),
          roster: edit(roster),
        };
        const id = `${KIND}-${owner.id}-${value.number}`;
        await attempt(() =>
          this.documents.add({ id, kind: KIND, accountId: owner.id, summary: value.number, value }),
        );
        if ((await attempt(() => this.documents.get<Revision>(id)))?.value.mark !== value.mark) continue;
        for (const older of olderIds) await attempt(() => this.documents.remove(older));
        return settled(tables, value.roster);
      }
    });
  }

  private async newest(owner: Owner, tables: Tables) {
    const listed = await this.documents.list<number>({ kind: KIND, accountId: owner.id });
    const [newestId, ...olderIds] = listed.sort((a, b) => b.summary - a.summary).map(({ id }) => id);
    if (!newestId) return { roster: firstRoster(owner, tables), number: 0, olderIds };
    const { value } = (await this.documents.get<Revision>(newestId))!;
    refuseNewer(value.format, FORMAT);
    return { ...value, olderIds };
  }

  private inTurn<Result>({ id }: Owner, work: () => Promise<Result>): Promise<Result> {
    const done = Promise.resolve(this.turns.get(id)).then(work);
    const turn: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.turns.get(id) === turn && this.turns.delete(id));
    this.turns.set(id, turn);
    return done;
  }
}

function firstRoster({ id, name }: Owner, tables: Tables): StoredRoster {
  const commander = newCommander(tables, name ?? NAMES[(id.charCodeAt(0) + id.charCodeAt(1)) % NAMES.length]);
  return { commanders: [{ ...commander, id: 1 }], chosen: 1, lastId: 1 };
}

const settled = (tables: Tables, roster: StoredRoster): StoredRoster => ({
  ...roster,
  commanders: roster.commanders.map((commander) => ({ ...settle(tables, commander), id: commander.id })),
});

export function applyChange(tables: Tables, roster: StoredRoster, change: RosterChange): StoredRoster {
  const { commanders, chosen, lastId } = roster;
  if (change.type === 'create') {
    if (commanders.length >= MOST_COMMANDERS)
      throw new Refusal(409, 'roster-full', { count: MOST_COMMANDERS });
    const id = lastId + 1;
    return {
      commanders: [...commanders, { ...newCommander(tables, change.name, change.class), id }],
      chosen: id,
      lastId: id,
    };
  }
  const { id } = change;
  const others = commanders.filter((commander) => commander.id !== id);
  if (others.length === commanders.length) throw new Refusal(404, 'not-found');
  if (change.type === 'choose') return { ...roster, chosen: id };
  if (change.type === 'refit')
    return {
      ...roster,
      commanders: commanders.map((each) =>
        each.id === id ? { ...refit(tables, each, change.loadout), id } : each,
      ),
    };
  if (others.length === 0) throw new Refusal(409, 'last-commander');
  return { ...roster, commanders: others, chosen: chosen === id ? others[0].id : chosen };
}
