import { Flight } from '../../rules/flight/flight.ts';
import { Vector } from '../../rules/flight/vector.ts';
import type { Session } from '../session/session.ts';
import type { Happening, ShownAircraft } from '../session/shown.ts';
import { Bearing } from './bearing.ts';
import { ChaseCamera, type Chase } from './chase-camera.ts';

/** After the player's wreck is gone, the place is watched for this long. */
const LINGER_S = 3;
/** The camera stands this many spans back from a wreck, so that the whole fall can be seen. */
const WRECK_SPANS = 2.6;
const WRECK_PITCH = -0.35;
const SITE_SPAN_M = 70;
const SHAKE = { fired: 0.16, hit: 0.9 };

interface Wishes extends Pick<Chase, 'quarry' | 'isOrbitHeld' | 'fovDegrees' | 'isCalm'> {
  /** What the camera lines up with. Only with the aircraft does it roll. */
  aim: Bearing | 'nose' | 'aircraft';
}

/** Chooses what the camera follows: the player's aircraft, then its wreck and where that fell, and then a friend. */
export class Viewpoint {
  readonly camera: ChaseCamera;
  readonly velocity = new Vector();
  followed: ShownAircraft | undefined;
  private readonly site = new Flight();
  private readonly along = new Bearing();
  private readonly nose = new Bearing();
  private spanM = 10;
  private goneS = LINGER_S;

  constructor(
    private readonly session: Pick<Session, 'bodies' | 'seat'>,
    private readonly surfaceAt: (x: number, y: number) => number,
  ) {
    this.camera = new ChaseCamera(surfaceAt);
  }

  follow(
    seconds: number,
    own: ShownAircraft | undefined,
    happenings: readonly Happening[],
    wishes: Wishes,
  ): void {
    const { camera, along, nose, site } = this;
    if (own) this.cutTo(own);
    else if (this.followed && this.session.bodies.get(this.followed.id) !== this.followed) {
      const { x, y, z } = this.followed.flight.position;
      // It may have been drawn a little way into the ground before the news came.
      site.position.set(x, y, Math.max(z, this.surfaceAt(x, y)));
      this.followed = undefined;
      this.goneS = 0;
    } else if (!this.followed && (this.goneS += seconds) > LINGER_S) this.watchNext();

    const { followed } = this;
    const isFlying = followed && !followed.fall;
    const spanM = followed ? followed.airframe.type.spanM * (isFlying ? 1 : WRECK_SPANS) : SITE_SPAN_M;
    this.spanM += (spanM - this.spanM) * Math.min(1, 1.5 * seconds);
    if (own && wishes.aim instanceof Bearing) along.set(wishes.aim.heading, wishes.aim.pitch);
    else if (isFlying)
      along.approach(nose.face(followed.flight.forward), Math.min(1, (own ? 14 : 3) * seconds));
    else
      along.approach(
        nose.set(along.heading + (wishes.isCalm ? 0 : 0.2), WRECK_PITCH),
        Math.min(1, 2.5 * seconds),
      );
    for (const news of happenings)
      if ((news.kind === 'fired' || news.kind === 'hit') && news.id === own?.id)
        camera.shake = Math.max(camera.shake, SHAKE[news.kind]);
    const flight = followed?.flight ?? site;
    this.velocity.copy(flight.velocity);
    const isOrbitHeld = wishes.isOrbitHeld || !own;
    camera.follow(
      {
        ...wishes,
        isOrbitHeld,
        flight,
        spanM: this.spanM,
        along: own && wishes.aim === 'aircraft' ? undefined : along,
      },
      seconds,
    );
  }

  /** Goes to the next of those in the players' flights, or to anyone if none is left. */
  watchNext(): void {
    const { bodies, seat } = this.session;
    const flying = [...bodies.values()].filter(
      (body): body is ShownAircraft => body.kind === 'aircraft' && !body.fall,
    );
    const friends = flying.filter(({ entry }) => entry.seat !== undefined);
    const choices = friends.length > 0 ? friends : flying;
    const mine = this.followed ? undefined : choices.find(({ entry }) => entry.seat === seat);
    const next = mine ?? choices[(choices.indexOf(this.followed!) + 1) % choices.length];
    if (next) this.cutTo(next);
  }

  private cutTo(aircraft: ShownAircraft): void {
    if (aircraft === this.followed) return;
    this.followed = aircraft;
    this.spanM = aircraft.airframe.type.spanM;
    this.along.face(aircraft.flight.forward);
    this.camera.cut();
  }
}
