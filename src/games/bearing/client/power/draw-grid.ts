import type { Say } from '../../../../loader/messages.ts';
import type { Field, Progress } from '../../rules/player.ts';
import { linesOf, settlementsFedBy } from '../../rules/power/network.ts';
import type { KnownSource } from '../../rules/power/state.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';

const INK = '#8a5a00';
const CURRENT = '#ffc928';
const BOLT = 'M2-8L-5 1.5h4L-2 8l7-9.5h-4z';
/** Names show once the map is at least this close, in metres a pixel. */
const NAMED_WITHIN = 5;

export function sourceName(say: Say, { kind, name }: KnownSource): string {
  const what = say(`bearing.power.kind.${kind}`);
  return name ? say('bearing.power.named', { kind: what, name }) : what;
}

/** Mended sources with their districts and the lines between them, and the dead ones that the player knows of. */
export function drawGrid(
  sheet: Sheet,
  say: Say,
  { solids, tuning }: Field,
  { sourcesKnown, sourcesRepaired }: Progress,
): void {
  const { context, map } = sheet;
  const { districtM } = tuning.power;
  const repaired = sourcesRepaired.map((id) => sourcesKnown[id]);
  for (const source of repaired) {
    sheet.circle(source, districtM / map.view.metresPerPixel, `${CURRENT}90`, 5);
    for (const { x, y } of settlementsFedBy(source, solids.ground.header, districtM))
      sheet.line([source.x, source.y, x, y], `${INK}70`, 1.2, [2, 5]);
  }
  for (const [a, b] of linesOf(repaired)) {
    sheet.line([a.x, a.y, b.x, b.y], `${CURRENT}b0`, 5);
    sheet.line([a.x, a.y, b.x, b.y], INK, 1.5, [14, 4]);
  }
  for (const source of Object.values(sourcesKnown)) {
    const isLive = sourcesRepaired.includes(source.id);
    const [px, py] = map.toScreen(source.x, source.y);
    const [disc, bolt] = [new Path2D(), new Path2D()];
    disc.arc(px, py, 12, 0, 2 * Math.PI);
    bolt.addPath(new Path2D(BOLT), { e: px, f: py });
    context.fillStyle = isLive ? CURRENT : '#fff';
    context.fill(disc);
    sheet.stroke(disc, INK, 2, isLive ? [] : [3, 4]);
    context.fillStyle = INK;
    if (isLive) context.fill(bolt);
    else sheet.stroke(bolt, INK, 1.2);
    const name = sourceName(say, source);
    if (map.view.metresPerPixel < NAMED_WITHIN)
      sheet.label(isLive ? name : say('bearing.power.dead', { source: name }), [px, py + 24], INK, 15);
  }
}
