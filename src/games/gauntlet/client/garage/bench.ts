import { batch, computed, signal } from '@preact/signals';
import type { Design, Placement } from '../../rules/design/design.ts';
import { place, remove, snap, withChassis } from '../../rules/design/edit.ts';
import { faultsOf } from '../../rules/design/faults.ts';
import { repaired, valueOf } from '../../rules/design/figures.ts';
import { layoutOf } from '../../rules/design/layout.ts';
import type { Part, Parts } from '../../rules/parts/schema.ts';
import { outwardTurn, spotOf, type Ray } from './pointing.ts';
import { suggest } from './suggest.ts';

interface Hand {
  part: Part;
  /** Until the player turns it, armour faces outwards by itself. */
  turn?: number;
  /** The design from before it was lifted off the vehicle. */
  liftedFrom?: Design;
}

/** What a deed came to. A refusal is a message and its values. */
export type Outcome =
  | { is: 'bolted' | 'unbolted' | 'welded' | 'ratchet'; at?: readonly Placement[] }
  | { is: 'refused'; key: string; values?: Record<string, number> };

const refused = (name: string, values?: Record<string, number>): Outcome => ({
  is: 'refused',
  key: `gauntlet.garage.refused.${name}`,
  values,
});

/** The design being built, the part in hand, and all that can be done with them. It knows nothing of the page. */
export class Bench {
  readonly design;
  readonly hand = signal<Hand | undefined>(undefined);
  readonly mirror = signal(true);
  /** Where the player is pointing. Without it, the part in hand goes where it is suggested. */
  readonly ray = signal<Ray | undefined>(undefined);
  readonly past = signal<Design[]>([]);
  readonly future = signal<Design[]>([]);
  readonly scrap = computed(() => this.leftBy(this.design.value));
  readonly faults = computed(() => faultsOf(this.parts, this.design.value));

  /** What the part in hand is added to: a new cockpit takes the place of the old one. */
  private readonly base = computed(() => {
    const design = this.design.value;
    const old = design.parts.findIndex(({ part }) => this.parts[part].kind === 'cockpit');
    return this.hand.value?.part.kind === 'cockpit' && old >= 0 ? remove(this.parts, design, old) : design;
  });

  readonly spot = computed(
    () => this.ray.value && spotOf(layoutOf(this.parts, this.base.value), this.ray.value),
  );

  private readonly suggested = computed(() => {
    const hand = this.hand.value;
    return hand && suggest(this.parts, this.base.value, hand.part.id, hand.turn ?? 0, this.mirror.value);
  });

  /** The design as it would be after a click, and the parts that would be new in it. */
  readonly prospect = computed((): { design: Design; added: readonly Placement[] } | undefined => {
    const { parts } = this;
    const [hand, spot, base] = [this.hand.value, this.spot.value, this.base.value];
    if (!hand) return undefined;
    const part = hand.part.id;
    if (hand.part.kind === 'chassis') return { design: withChassis(parts, base, part), added: [] };
    const turn =
      hand.turn ?? (spot && hand.part.kind === 'armour' ? outwardTurn(layoutOf(parts, base), spot) : 0);
    const placement = spot ? snap(parts, base, { part, turn, ...spot }) : this.suggested.value;
    if (!placement) return undefined;
    const paired = place(parts, base, placement, this.mirror.value && !hand.liftedFrom);
    const design = this.leftBy(paired) >= 0 ? paired : place(parts, base, placement);
    return { design, added: design.parts.slice(base.parts.length) };
  });

  /** `wealth` is the scrap in hand and the value of what is owned, together. */
  constructor(
    readonly parts: Parts,
    design: Design,
    readonly wealth: number,
  ) {
    this.design = signal(design);
  }

  leftBy(design: Design): number {
    return this.wealth - valueOf(this.parts, design);
  }

  take(part: Part): Outcome {
    this.drop();
    this.hand.value = { part };
    return { is: 'ratchet' };
  }

  /** A part that was lifted goes back where it was. Returns whether there was one in hand. */
  drop(): boolean {
    const hand = this.hand.value;
    batch(() => {
      this.design.value = hand?.liftedFrom ?? this.design.value;
      this.hand.value = undefined;
    });
    return hand !== undefined;
  }

  turn(): Outcome {
    if (!this.hand.value) this.lift();
    const hand = this.hand.value;
    if (!hand) return refused('emptyHand');
    this.hand.value = { ...hand, turn: ((hand.turn ?? this.prospect.value?.added[0]?.turn ?? 0) + 1) % 4 };
    return { is: 'ratchet' };
  }

  /** Bolts on the part in hand, or lifts the one that is pointed at. */
  use(): Outcome | undefined {
    const [hand, prospect] = [this.hand.value, this.prospect.value];
    if (!hand) return this.lift();
    if (!prospect) return refused('noRoom');
    const left = this.leftBy(prospect.design);
    if (left < 0) return refused('dear', { count: -left });
    const { kind, price } = hand.part;
    this.adopt(prospect.design);
    // Another stays in hand only if it could be bolted on, or the figures would show a vehicle that cannot be had.
    if (!hand.liftedFrom && kind !== 'cockpit' && kind !== 'chassis' && price <= left) this.hand.value = hand;
    return { is: 'bolted', at: prospect.added };
  }

  /** Sells the part that has been lifted, or else the one that is pointed at. */
  sell(): Outcome {
    const hand = this.hand.value;
    if (hand?.part.kind === 'cockpit' && !hand.liftedFrom) this.drop();
    const index = this.spot.value?.index;
    if (hand?.liftedFrom) this.adopt(this.design.value);
    else if (!index) return refused(index === 0 ? 'chassis' : 'nothing');
    else {
      this.adopt(remove(this.parts, this.design.value, index, this.mirror.value));
      if (hand?.part.kind !== 'cockpit') this.hand.value = hand;
    }
    return { is: 'unbolted' };
  }

  /** As much as the scrap in hand pays for, what matters most first. */
  repair(): Outcome {
    this.drop();
    const before = this.design.value;
    const { design, spent } = repaired(this.parts, before, this.scrap.value);
    if (spent === 0) return refused('noRepair');
    this.adopt(design);
    return { is: 'welded', at: design.parts.filter((placement, i) => placement !== before.parts[i]) };
  }

  /** Makes a design the current one, as a step that can be undone. */
  adopt(design: Design): void {
    batch(() => {
      this.drop();
      this.past.value = [...this.past.value, this.design.value];
      this.future.value = [];
      this.design.value = design;
    });
  }

  undo(): Outcome | undefined {
    return this.travel(this.past, this.future);
  }

  redo(): Outcome | undefined {
    return this.travel(this.future, this.past);
  }

  private travel(from: Bench['past'], to: Bench['past']): Outcome | undefined {
    if (this.hand.value?.liftedFrom) return void this.drop();
    const design = from.value.at(-1);
    if (!design) return undefined;
    batch(() => {
      to.value = [...to.value, this.design.value];
      from.value = from.value.slice(0, -1);
      this.design.value = design;
    });
    return { is: 'ratchet' };
  }

  private lift(): Outcome | undefined {
    const [design, index] = [this.design.value, this.spot.value?.index];
    if (!index) return undefined;
    const { part, turn = 0 } = design.parts[index];
    batch(() => {
      this.design.value = remove(this.parts, design, index);
      this.hand.value = { part: this.parts[part], turn, liftedFrom: design };
    });
    return { is: 'unbolted' };
  }
}
