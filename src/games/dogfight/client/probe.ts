import { leadOffset } from '../rules/flight/lead.ts';
import { Vector } from '../rules/flight/vector.ts';
import { Bearing } from './flying/bearing.ts';
import type { Session } from './session/session.ts';
import type { Shown } from './session/shown.ts';

interface Probed {
  session: Session;
  hands: { aim: Bearing };
  targeting: { target: Shown | undefined };
  viewpoint: { camera: { eye: object } };
}

/** What a browser test may read: no more than the screen shows, and nothing that it can change. */
export function probeOf({ session, hands, targeting, viewpoint }: Probed) {
  const sightOf = (own: Shown, target: Shown) => {
    const lead = new Vector();
    leadOffset(own.flight, target.flight, lead);
    const { heading, pitch } = new Bearing().face(lead);
    return {
      id: target.id,
      heading,
      pitch,
      awayM: lead.length(),
      off: Math.acos(Math.min(1, lead.normalise().dot(own.flight.forward))),
    };
  };
  const bodyOf = (body: Shown) => ({
    id: body.id,
    team: body.entry.team,
    seat: body.kind === 'aircraft' ? body.entry.seat : undefined,
    opacity: body.kind === 'aircraft' ? body.opacity : 1,
    health: body.health,
    at: body.flight.position.toPoint(),
    velocity: body.flight.velocity.toPoint(),
  });
  return {
    state() {
      const { own, seconds, seat } = session;
      return {
        seconds,
        seat,
        board: session.board.peek(),
        aim: { heading: hands.aim.heading, pitch: hands.aim.pitch },
        eye: { ...viewpoint.camera.eye },
        own: own && { ...bodyOf(own), heat: own.flight.heat },
        target: own && targeting.target && sightOf(own, targeting.target),
        bodies: [...session.bodies.values()].map(bodyOf),
      };
    },
  };
}

export type Probe = ReturnType<typeof probeOf> & { draw(): void };
