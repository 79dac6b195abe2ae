/** Checks a runner's card against a course, as an event's timing does. */
import { controlsOf, type Course, type Stop } from './course.ts';

export interface Punch {
  code: string;
  /** Since the start. */
  seconds: number;
}

export type Split = (Punch & { status: 'ok' | 'extra' }) | { code: string; status: 'missing' };

export interface Card {
  /** The course's controls in the order run, with the punches that do not count among them. */
  splits: Split[];
  /** Nothing is missing. It always holds on a score course. */
  isComplete: boolean;
  points: number;
}

const accepts = (stop: Stop, { code }: Punch) =>
  stop.code === code || !!stop.alternatives?.some((each) => each.code === code);

/** `punches` are of controls alone, in order of time. */
export function checkPunches(course: Course, punches: Punch[]): Card {
  if (course.format === 'line') {
    const splits = aligned(inOrderRun(controlsOf(course), punches), punches);
    return { splits, isComplete: splits.every(({ status }) => status !== 'missing'), points: 0 };
  }
  const left = new Set(controlsOf(course));
  let points = 0;
  const splits = punches.map((punch): Split => {
    const control = [...left].find((each) => accepts(each, punch));
    if (control && left.delete(control)) points += control.points ?? 1;
    return { ...punch, status: control ? 'ok' : 'extra' };
  });
  return { splits, isComplete: true, points };
}

/** Puts each group that may be taken in any order into the order in which it was taken. */
function inOrderRun(controls: Stop[], punches: Punch[]): Stop[] {
  const ordered: Stop[] = [];
  for (let [from, used] = [0, 0]; from < controls.length; from = ordered.length) {
    let to = from + 1;
    while (controls[from].isAnyOrder && controls[to]?.isAnyOrder) to++;
    const group = controls.slice(from, to);
    for (let at = used; at < punches.length && group.length > 0; at++) {
      const taken = group.findIndex((control) => accepts(control, punches[at]));
      if (taken < 0) continue;
      ordered.push(...group.splice(taken, 1));
      used = at + 1;
    }
    ordered.push(...group);
  }
  return ordered;
}

/** Credits as many controls as can be, so that one missed on a butterfly does not void those after it. */
function aligned(controls: Stop[], punches: Punch[]): Split[] {
  const most = Array.from({ length: controls.length + 1 }, () => new Uint16Array(punches.length + 1));
  for (let c = controls.length - 1; c >= 0; c--) {
    for (let p = punches.length - 1; p >= 0; p--) {
      most[c][p] = accepts(controls[c], punches[p])
        ? most[c + 1][p + 1] + 1
        : Math.max(most[c + 1][p], most[c][p + 1]);
    }
  }
  const splits: Split[] = [];
  for (let [c, p] = [0, 0]; c < controls.length || p < punches.length;) {
    const [hasControl, hasPunch] = [c < controls.length, p < punches.length];
    if (hasControl && hasPunch && accepts(controls[c], punches[p])) {
      splits.push({ ...punches[p++], status: 'ok' });
      c++;
    } else if (hasControl && most[c + 1][p] === most[c][p])
      splits.push({ code: controls[c++].code, status: 'missing' });
    else splits.push({ ...punches[p++], status: 'extra' });
  }
  return splits;
}
