/** Scatters controls outwards from a start, each within a fair leg of one that is already there. */
import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Position } from '../../../../world/course/course.ts';
import { asControl, fairRoutes, plainWorth, type Brief, type Candidate } from './brief.ts';

/** A tour of scattered controls has legs this many times their least spacing. */
const TOUR_LEG = 1.35;
const MOST_ROUTED = 6;

/** The start, then enough controls that a tour of them all is about the brief's length. */
export function scatter(brief: Brief, start: Candidate): Candidate[] | undefined {
  const { places, random, lengthM, usualLegM, isLenient } = brief;
  const count = Math.max(3, Math.round(lengthM / usualLegM) - 1);
  const spacingM = lengthM / (count + 1) / TOUR_LEG;
  const reachM = (isLenient ? 3 : 1.3) * spacingM * Math.sqrt(count);
  const waiting = places
    .featuresNear(start.place, reachM)
    .map((feature) => {
      const worth =
        plainWorth(brief, feature) +
        random.between(0, 1.5) -
        (1.5 * distance(feature, start.place)) / spacingM;
      return { feature, worth, gapM: distance(feature, start.place), nearest: start };
    })
    .sort((a, b) => b.worth - a.worth);
  const picks = [start];
  const refused = new Set<unknown>();
  while (picks.length <= count) {
    const shortlist = [];
    for (const entry of waiting) {
      if (entry.gapM < spacingM || entry.gapM > 4 * spacingM || refused.has(entry)) continue;
      const pick = asControl(brief, entry.feature);
      const alike = picks.filter(({ feature }) => feature.kind === entry.feature.kind).length;
      if (!pick) refused.add(entry);
      else if (
        shortlist.push({ entry, pick, worth: entry.worth + pick.worth - 0.3 * alike }) ===
        3 * MOST_ROUTED
      )
        break;
    }
    if (shortlist.length === 0 || refused.size > waiting.length / 2 + 50 * count) return undefined;
    const chosen = shortlist
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MOST_ROUTED)
      .find(({ entry, pick }) => refused.add(entry) && fairRoutes(brief, entry.nearest.place, pick.place, 1));
    if (!chosen && picks.length === 1) return undefined;
    if (!chosen) continue;
    picks.push(chosen.pick);
    for (const entry of waiting) {
      const gapM = distance(entry.feature, chosen.pick.place);
      if (gapM < entry.gapM) Object.assign(entry, { gapM, nearest: chosen.pick });
    }
  }
  return picks;
}

/** From 10 to 50 points: the far and the lonely are worth most. */
export function pointsFor([start, ...controls]: Position[]): number[] {
  const effort = controls.map((place) => {
    const gaps = controls.map((other) => distance(place, other)).sort((a, b) => a - b);
    return distance(place, start) + gaps[1];
  });
  return effort.map(
    (own) => 10 + 10 * Math.floor((5 * effort.filter((other) => other < own).length) / effort.length),
  );
}
