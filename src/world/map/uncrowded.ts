/**
 * Drops each thing that has an earlier one within `roomM` of it, whether or not that one is kept. So the choice
 * depends on nothing far off, and pictures that are drawn apart agree.
 */
export function uncrowded<T extends { x: number; y: number }>(things: T[], roomM: number): T[] {
  const earlier = new Map<number, T[]>();
  const cellOf = (x: number, y: number) => Math.floor(x / roomM) * 0x100000 + Math.floor(y / roomM);
  const around = [-roomM, 0, roomM];
  return things.filter((thing) => {
    const { x, y } = thing;
    const isNear = (other: T) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) < roomM;
    const isCrowded = around.some((dx) =>
      around.some((dy) => earlier.get(cellOf(x + dx, y + dy))?.some(isNear)),
    );
    const cell = cellOf(x, y);
    (earlier.get(cell) ?? earlier.set(cell, []).get(cell)!).push(thing);
    return !isCrowded;
  });
}
