/** An author numbers what they add from here, above all that populating numbers. */
export const FIRST_AUTHORED_ID = 1000;

/** One of a layer's things. Its id is its place in the list, unless an author has added or removed some. */
export function withId<Thing extends { id: number }>(
  things: readonly Thing[],
  id: number,
): Thing | undefined {
  const usual = things.at(id);
  return usual?.id === id ? usual : things.find((thing) => thing.id === id);
}

/** Drops from a record by id those that the layer no longer has. */
export function forgetRemoved(record: Record<number, unknown>, things: readonly { id: number }[]): void {
  for (const id of Object.keys(record).map(Number)) if (!withId(things, id)) delete record[id];
}
