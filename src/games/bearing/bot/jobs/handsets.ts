/** One move towards a marker whose place is secret, from what its handset shows. */
import { distance, length, TAU } from '../../../../kit/sim/exact-math.ts';
import { boxAround, boxOf, insideRings } from '../../../../world/format/plane.ts';
import type { Attempt } from '../../rules/jobs/attempt.ts';
import { degreesOff, degreesTo } from '../../rules/jobs/finder.ts';
import { lanesAt } from '../../rules/jobs/lattice.ts';
import { rangeOf } from '../../rules/jobs/meter.ts';
import type { MapPoint } from '../../rules/survey.ts';
import type { Search } from './search.ts';

const READINGS_KEPT = 10;
const READING_EVERY_M = 12;
/** A guess is dropped when the meter reads this much more or less than it should. */
const SURPRISE_M = 30;
const OUTSIDE_AREA_M = 40;
/** A second bearing is sought once the first has swung by this many degrees. */
const GOOD_SWING = 32;

/** Ranges from several places meet at the marker. */
export async function followMeter(search: Search, { area }: Attempt): Promise<void> {
  const { bot, ranges } = search;
  const { walker } = bot.access.player;
  const read = () => {
    const { meter } = search.readings;
    const last = ranges.at(-1);
    if (meter && (last?.signal !== meter.signal || distance(last, walker) > READING_EVERY_M)) {
      const rangeM = rangeOf(bot.access.field.tuning, meter.strength);
      ranges.push({ x: walker.x, y: walker.y, signal: meter.signal, rangeM });
    }
    return ranges.at(-1);
  };
  const now = read();
  if (!now) return bot.wait(1);
  const heard = ranges.filter(({ signal }) => signal === now.signal).slice(-READINGS_KEPT);
  const guess = search.bestIn(
    boxAround(now.x, now.y, now.rangeM + 1),
    (at) =>
      heard.reduce((sum, reading) => sum + Math.abs(distance(reading, at) - reading.rangeM), 0) /
        heard.length +
      (insideRings([area], at.x, at.y) ? 0 : OUTSIDE_AREA_M),
  );
  await search.tryPlace(guess, () => {
    const latest = read()!;
    const isSurprise = Math.abs(distance(latest, guess) - latest.rangeM) > SURPRISE_M;
    return latest !== now && (latest.signal !== now.signal || isSurprise);
  });
}

/** Takes every bearing from where it stands, and then goes to a fix or to where the next bearing will cross. */
export async function followFinder(search: Search, { area }: Attempt): Promise<void> {
  const { access } = search.bot;
  const { walker } = access.player;
  await takeBearings(search);
  if (!search.attempt || search.numbered().length > 0) return;
  const { signals } = search.attempt;
  const [fix] = signals
    .flatMap((signal) => (signal.fix && !signal.cleared ? signal.fix : []))
    .sort((a, b) => distance(a, walker) - distance(b, walker));
  if (fix) return search.tryPlace(search.bestIn(boxAround(fix.x, fix.y, 60), (at) => distance(at, fix)));

  const signal = signals.findIndex(({ number }) => number === null);
  const first = search.readings.bearings?.[signal] ?? 0;
  const swing = (bearing: number) => Math.abs(degreesOff(bearing, (first * TAU) / 360));
  const from = { x: walker.x, y: walker.y };
  const aside = search.bestIn(boxOf(area), (at) => {
    const isFar = distance(at, from) > 80 && insideRings([area], at.x, at.y);
    return Math.abs(swing(degreesTo(from, at)) - 35) + distance(at, from) / 40 + (isFar ? 0 : 1000);
  });
  await search.tryPlace(aside, () => swing(search.readings.bearings?.[signal] ?? first) > GOOD_SWING);
}

async function takeBearings(search: Search): Promise<void> {
  const { access } = search.bot;
  const { x, y } = access.player.walker;
  await search.bot.wait(0.5);
  for (const [signal, bearing] of (search.readings.bearings ?? []).entries()) {
    if (bearing === null || search.attempt?.signals[signal].number !== null) continue;
    const heading = (bearing * TAU) / 360;
    const outcome = await access.act('takeBearing', { signal, gaze: { heading, pitch: 0 } });
    if (outcome === 'unplaced') await access.act('markStand', { x, y });
  }
}

/** Finds where the nearest marker's lanes cross, as one would on the printed lattice. */
export function followLattice(search: Search, { area, lattice, signals }: Attempt): Promise<void> {
  const { walker } = search.bot.access.player;
  const places = signals.flatMap(({ lanes, cleared }) => {
    const miss = (at: MapPoint) => {
      const [red, green] = lanesAt(lattice!, at);
      return length(red - lanes![0], green - lanes![1]);
    };
    return cleared ? [] : search.bestIn(boxOf(area), miss);
  });
  return search.tryPlace(places.sort((a, b) => distance(a, walker) - distance(b, walker))[0]);
}
