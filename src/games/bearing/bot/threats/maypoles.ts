import { atan2, distance } from '../../../../kit/sim/exact-math.ts';
import { walk, type WalkCommand } from '../../../../world/ground/walk.ts';
import { runCap } from '../../rules/jobs/running.ts';
import { touchesLine } from '../../rules/threats/motion.ts';
import type { Pylon } from '../../rules/threats/state.ts';
import type { Access } from '../access.ts';

const LOOK_AHEAD_STEPS = 22;
const LEAP_STEPS = 36;
const LONGEST_RUN_UP_STEPS = 22;
/** Nobody jumps exactly, so a leap must also clear the line as it is this much earlier and later. */
const LEEWAY = { steps: 3, m: 0.08 };
const TURNS = [0, 0.5, -0.5, 1, -1].map((share) => (share * Math.PI) / 2);

/** The steps that jump a Maypole's line, if carrying on as intended would touch one. */
export function leapOverLines(access: Access, pylons: Pylon[], intended: WalkCommand): WalkCommand[] {
  const { field, player } = access;
  const { pylons: tuning } = field.tuning.threats;
  const { walker, clock, progress } = player;
  const maypoles = pylons.filter(
    (it) => it.kind === 'maypole' && distance(it, walker) < tuning.maypole.rangeM + 12,
  );
  if (maypoles.length === 0) return [];

  const safeSteps = (commands: WalkCommand[]) => {
    const body = { ...walker };
    const touchedAt = commands.findIndex((command, step) => {
      walk(body, command, field.solids, runCap(field.tuning, progress));
      const low = { ...body, z: body.z - LEEWAY.m };
      return maypoles.some((pylon) =>
        [-LEEWAY.steps, LEEWAY.steps].some((off) =>
          touchesLine(tuning, field.solids.ground, pylon, clock + step + 1 + off, low),
        ),
      );
    });
    return touchedAt < 0 ? Infinity : touchedAt;
  };
  const repeated = (command: WalkCommand, steps: number) => Array.from({ length: steps }, () => command);
  const left = safeSteps(repeated(intended, LOOK_AHEAD_STEPS));
  if (left === Infinity) return [];

  // Failing a leap along its way, it leaps to meet the line, and failing that it backs away.
  const meeting =
    atan2(walker.x - maypoles[0].x, walker.y - maypoles[0].y) - (maypoles[0].spin * Math.PI) / 2;
  const headings = [intended.heading, ...TURNS.flatMap((turn) => [meeting + turn, meeting + Math.PI + turn])];
  const runs = headings.map((heading): WalkCommand => ({
    ...intended,
    heading,
    forward: 1,
    run: true,
    jump: false,
    stance: 'stand',
  }));
  for (const run of runs) {
    for (let runUp = 0; runUp <= LONGEST_RUN_UP_STEPS; runUp += 2) {
      const leap = [...repeated(run, runUp), { ...run, jump: true }, ...repeated(run, LEAP_STEPS - 14)];
      if (safeSteps([...leap, ...repeated({ ...run, forward: 0 }, 14)]) === Infinity) return leap;
    }
  }
  return [];
}
