import { DRILLS, type Drill } from '../../rules/event.ts';

/** Which screen of the desk is open. It is kept in the page's address, so that a reload or a link finds it. */
export type Place =
  | { screen: 'front' | 'generate' | 'set' | 'import' }
  | { screen: 'course'; course: string; drill: Drill }
  | { screen: 'study'; course: string; drill: Drill }
  | { screen: 'run'; run: string };

const OWN = ['course', 'drill', 'run', 'screen', 'match'];

export function placeInAddress(): Place {
  const query = new URLSearchParams(location.search);
  const [course, run, screen] = ['course', 'run', 'screen'].map((name) => query.get(name));
  const drill = DRILLS.find((each) => each === query.get('drill')) ?? 'none';
  if (run) return { screen: 'run', run };
  if (course) return { screen: screen === 'study' ? screen : 'course', course, drill };
  return { screen: screen === 'generate' || screen === 'set' || screen === 'import' ? screen : 'front' };
}

function withPlace(query: URLSearchParams, place: Place): string {
  for (const [name, value] of Object.entries(place)) {
    const isImplied = name === 'screen' ? ['front', 'course', 'run'].includes(value) : value === 'none';
    if (!isImplied) query.set(name, value);
  }
  return `${location.origin}${location.pathname}${query.size > 0 ? '?' : ''}${query}`;
}

/** It keeps this page's other settings. */
export const addressOf = (place: Place): string =>
  withPlace(
    new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => !OWN.includes(name))),
    place,
  );

/** For someone else, so it names the world and nothing more. */
export const linkTo = (world: string, place: Place): string =>
  withPlace(new URLSearchParams({ world }), place);
