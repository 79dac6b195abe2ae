import type { DebugShape, Point } from '../../../../kit/debug-shapes.ts';
import type { Sky } from '../sky/sky.ts';
import type { Team } from '../sky/teams.ts';

export const TEAM_COLOURS: Record<Team, string> = {
  ally: '#14607a',
  enemy: '#b5281f',
  hostile: '#7a2a8c',
  neutral: '#6a5f4e',
};

const flat = ({ x, y }: { x: number; y: number }): Point => [Math.round(x), Math.round(y)];

/** Where each aircraft is, and what its pilot means to do: whom it hunts, or the way that it has yet to fly. */
export function pilotShapes({ aircraft }: Sky): Record<'aircraft' | 'plans', DebugShape[]> {
  const plans = aircraft.flatMap(({ position, pilot, team }): DebugShape[] => {
    if (!pilot) return [];
    const { task, quarry, activity, waypoint } = pilot;
    const way = quarry ? [quarry.position] : task.kind === 'waypoints' ? task.points.slice(waypoint) : [];
    const [at, colour] = [flat(position), TEAM_COLOURS[team]];
    return [
      { kind: 'lines', role: 'edge', colour, lines: way.length > 0 ? [[at, ...way.map(flat)]] : [] },
      { kind: 'text', role: 'edge', colour, at, text: activity === 'onTask' ? task.kind : activity },
    ];
  });
  const dots = aircraft.map(({ position, team }): DebugShape => ({
    kind: 'points',
    role: 'goal',
    colour: TEAM_COLOURS[team],
    points: [flat(position)],
  }));
  return { plans, aircraft: dots };
}
