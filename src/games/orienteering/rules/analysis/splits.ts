/** Times between controls. A run is given as its punches: the second of each, the finish last, and null where one is missing. */

export type Punches = readonly (number | null)[];

export interface Split {
  /** For the leg. Null unless both of its ends were punched. */
  seconds: number | null;
  elapsed: number | null;
}

export interface PlacedSplit extends Split {
  /** From 1. Equal times share a place. */
  legPlace: number | null;
  behindSeconds: number | null;
  /** By elapsed time, among those with no punch missing so far. */
  place: number | null;
}

export function splitsOf(punches: Punches): Split[] {
  return punches.map((elapsed, leg) => {
    const before = leg === 0 ? 0 : punches[leg - 1];
    return {
      seconds: elapsed === null || before === null || elapsed < before ? null : elapsed - before,
      elapsed,
    };
  });
}

/** The splits of several runs of one course, each placed among the others. */
export function compareSplits(runs: readonly Punches[]): PlacedSplit[][] {
  const table = runs.map((punches) =>
    splitsOf(punches).map((split): PlacedSplit => ({
      ...split,
      legPlace: null,
      behindSeconds: null,
      place: null,
    })),
  );
  let inRace = table;
  for (let leg = 0; table.some(({ length }) => leg < length); leg++) {
    const ran = (splits: PlacedSplit[]) => typeof splits[leg]?.seconds === 'number';
    inRace = inRace.filter(ran);
    const byLeg = placed(
      table.filter(ran).map((splits) => splits[leg]),
      'seconds',
    );
    for (const [split, place] of byLeg) {
      split.legPlace = place;
      split.behindSeconds = split.seconds! - byLeg[0][0].seconds!;
    }
    for (const [split, place] of placed(
      inRace.map((splits) => splits[leg]),
      'elapsed',
    ))
      split.place = place;
  }
  return table;
}

function placed(splits: PlacedSplit[], by: keyof Split): [PlacedSplit, number][] {
  let place = 0;
  return splits
    .sort((a, b) => a[by]! - b[by]!)
    .map((split, i) => [split, i > 0 && split[by] === splits[i - 1][by] ? place : (place = i + 1)]);
}
