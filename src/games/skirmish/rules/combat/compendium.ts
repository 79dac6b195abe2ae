import {
  shownStates,
  type Ability,
  type Category,
  type Phase,
  type State,
  type Tables,
  type UnitClass,
} from '../tables.ts';
import { STEPS_PER_SECOND } from '../units.ts';

export const stepsIn = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND);

/** An ability, with its times in steps and its states as indices. */
export interface Art extends Omit<Ability, 'states'> {
  index: number;
  windUpSteps: number;
  cooldownSteps: number;
  states: number[];
  isFriendly: boolean;
  /** It goes off where its user stands. */
  isAround: boolean;
}

export interface Breed {
  row: UnitClass;
  index: number;
  arts: Art[];
  lastAct: Art | undefined;
  /** The bits of `auraStates` that it spreads. */
  auraBits: number;
  /** It fights from a distance, so an enemy that it cannot walk to may still be its quarry. */
  shoots: boolean;
}

export interface Effect extends Omit<State, 'grants'> {
  grants: Art | undefined;
  shownBit: number;
}

function lookUp<Row extends { id: string }>(table: string, rows: readonly Row[]) {
  const indices = new Map(rows.map(({ id }, index) => [id, index]));
  return (id: string): number => {
    const index = indices.get(id);
    if (index === undefined) throw new Error(`The table of ${table} has no row "${id}".`);
    return index;
  };
}

/** The tables, arranged for a tick that looks up nothing by name. */
export class Compendium {
  readonly breeds: Breed[];
  readonly arts: Art[];
  readonly effects: Effect[];
  readonly auraStates: number[];
  /** The bits of `auraStates` that go to friends. The rest go to enemies. */
  readonly buffBits: number;
  readonly state: (id: string) => number;
  private readonly artIndex: (id: string) => number;
  private readonly breedIndex: (id: string) => number;

  constructor(readonly tables: Tables) {
    const { classes, abilities, states } = tables;
    this.state = lookUp('states', states);
    this.artIndex = lookUp('abilities', abilities);
    this.breedIndex = lookUp('classes', classes);
    this.arts = abilities.map((row, index) => ({
      ...row,
      index,
      windUpSteps: stepsIn(row.windUpS),
      cooldownSteps: Math.max(1, stepsIn(row.cooldownS)),
      states: row.states.map(this.state),
      isFriendly: row.aim === 'friend' || row.aim === 'rally',
      isAround: row.aim === 'around' || row.aim === 'rally',
    }));
    const shown = shownStates(tables);
    this.effects = states.map((row) => ({
      ...row,
      grants: row.grants === undefined ? undefined : this.art(row.grants),
      shownBit: row.isShown ? 1 << shown.indexOf(row) : 0,
    }));
    this.auraStates = [...new Set(classes.flatMap(({ aura }) => aura.map(this.state)))];
    const bitsOf = (indices: number[]) =>
      indices.reduce((bits, state) => bits | (1 << this.auraStates.indexOf(state)), 0);
    this.buffBits = bitsOf(this.auraStates.filter((state) => states[state].kind === 'buff'));
    this.breeds = classes.map((row, index) => {
      const arts = row.abilities.map((id) => this.art(id));
      return {
        row,
        index,
        arts,
        lastAct: row.lastAct === undefined ? undefined : this.art(row.lastAct),
        auraBits: bitsOf(row.aura.map(this.state)),
        shoots: arts.some(({ kind }) => kind === 'ranged'),
      };
    });
  }

  art(id: string): Art {
    return this.arts[this.artIndex(id)];
  }

  breed(id: string): Breed {
    return this.breeds[this.breedIndex(id)];
  }

  hooksOf({ row }: Breed, category: Category, phase: Phase): Art[] {
    return this.tables.hooks
      .filter((hook) => hook.class === row.id && hook.category === category && hook.phase === phase)
      .map(({ ability }) => this.art(ability));
  }
}
