import type { Melee } from './melee.ts';
import { packBody, packEvent } from './packing.ts';
import { STEPS_A_MESSAGE, type News, type Opening, type Snapshot } from './protocol.ts';

const NEWS: ReadonlySet<string> = new Set<News['type']>(['entered', 'left', 'wrecked', 'table']);

/** Turns a melee into what its players are sent. */
export class Reporter {
  private readonly happened: Snapshot['happened'] = [];

  constructor(private readonly melee: Melee) {}

  /** Call it after each step. It gives a snapshot when one is due. */
  stepped(): Snapshot | undefined {
    const { ticks } = this.melee.battle;
    for (const what of this.melee.happened) {
      const packed = NEWS.has(what.type) ? what : packEvent(what as Exclude<typeof what, News>);
      if (packed) this.happened.push([ticks, packed]);
    }
    return ticks % STEPS_A_MESSAGE === 0 ? this.snapshot(this.happened.splice(0)) : undefined;
  }

  /** Call it just after a snapshot, or the next would tell of things that this one holds. */
  opening(seat: number): Opening {
    const { melee } = this;
    const { battle, endsAt, setup } = melee;
    const { design, person } = melee.fighters[seat];
    const news: News[] = [...battle.machines.values()].map((machine) => melee.entryOf(machine));
    news.push({ type: 'table', rows: melee.rows() });
    return {
      seat,
      endsAt,
      hasRadar: setup.options.radar === true,
      design: { name: design.name, parts: design.parts },
      buildsFirst: person?.choices.vehicle === 'own',
      scrap: [...battle.scrap],
      snapshot: this.snapshot(news.map((each) => [battle.ticks, each])),
    };
  }

  private snapshot(happened: Snapshot['happened']): Snapshot {
    const { battle, fighters } = this.melee;
    const bodies = Array.from(battle.machines.values(), (machine) => packBody(battle, machine));
    return { tick: battle.ticks, bodies, happened, pads: fighters.map(({ padTicks }) => padTicks) };
  }
}
