import type { Actor } from './scene/actor.ts';
import type { Battlefield } from './scene/battlefield.ts';
import type { Session } from './session/session.ts';

/** What a browser test may read: no more than the screen shows, and nothing that it can change. */
export function probeOf({
  session,
  field,
  cast,
}: {
  session: Session;
  field: Battlefield;
  cast: { inView: number };
}) {
  const unitOf = ({ id, type, team, seat, x, y, health, speed, isInView, clip, look }: Actor) => ({
    id,
    class: type.id,
    team,
    seat,
    x,
    y,
    health,
    speed,
    isInView,
    /** What its figure is doing: a captured clip's name, or else its own move's. */
    doing: look.captured?.[clip] ? `${look.captured[clip].name}.glb` : clip,
  });
  return {
    state: () => ({
      seat: session.seat,
      team: session.team,
      board: session.board.peek(),
      squad: { ...session.squad },
      drill: session.drills.get(session.seat),
      units: [...session.actors.values()].map(unitOf),
      fallen: session.fallen.size,
      inView: cast.inView,
      ...field.stats,
    }),
    /** Where a point of the ground is on the screen. */
    project: (x: number, y: number) => field.project(x, y, field.surfaceAt(x, y)),
  };
}

export type Probe = ReturnType<typeof probeOf> & { draw(): void };
