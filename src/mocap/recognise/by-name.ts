import { wordsOf } from '../read/columns.ts';
import { LIMB_PARTS, type Half, type Parts } from './parts.ts';

/** What each part is called, the surest name first. A rig names a joint after the bone that starts there. */
const NAMES = {
  shoulder: ['upperarm', 'uparm', 'humerus', 'arm', 'shoulder', 'shldr', 'sho'],
  elbow: ['elbow', 'forearm', 'lowerarm', 'loarm', 'elb'],
  wrist: ['wrist', 'wri', 'hand'],
  hip: ['upleg', 'upperleg', 'thigh', 'hip'],
  knee: ['knee', 'kne', 'shin', 'calf', 'lowerleg', 'loleg', 'leg'],
  ankle: ['ankle', 'ank', 'foot'],
  toe: ['toebase', 'toe', 'toes', 'footindex', 'bigtoe', 'ball', 'foot'],
  ear: ['ear'],
};
const SIDES = ['left', 'right'];

/** The parts that points' names give, or if only some limbs are named, the first part that is missing. */
export function partsByName(names: string[]): Parts | { missing: string } | undefined {
  const worded = names.map((name) => wordsOf(name.slice(0, 200)));
  const isFiller = (word: string) => word === 'joint' || worded.every((words) => words.includes(word));
  const keys = worded.map((words) =>
    words
      .filter((word) => !isFiller(word))
      .map((word) => ({ l: 'left', r: 'right' })[word] ?? word)
      .join(''),
  );
  const halves = SIDES.map((side) => {
    const half: Partial<Half> = {};
    for (const [part, aliases] of Object.entries(NAMES)) {
      const forms = aliases.flatMap((alias) => [side + alias, alias + side, side[0] + alias]);
      const points = forms.map((form) => keys.indexOf(form));
      half[part as keyof Half] = points.find((point) => point >= 0 && !Object.values(half).includes(point));
    }
    return half;
  });
  const missing = SIDES.flatMap((side, i) =>
    LIMB_PARTS.filter((part) => halves[i][part] === undefined).map((part) => `${side} ${part}`),
  );
  if (missing.length > LIMB_PARTS.length) return undefined;
  if (missing.length > 0) return { missing: missing.join(', ') };
  const head = ['head', 'nose'].map((name) => keys.indexOf(name)).find((point) => point >= 0);
  return { halves: halves as [Half, Half], areSidesKnown: true, head };
}
