import { Vector3 } from 'three';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { createPerson, type Person } from '../../../../stage/models/people/person.ts';
import type { Landscape } from '../../../../stage/view/landscape.ts';
import { GEAR, POSES } from '../../rules/protocol.ts';
import type { Session } from '../session.ts';
import { Cast, type Prop } from '../../../../stage/view/cast.ts';
import { EASE_PER_SECOND, placed, TOO_CLOSE_M, turn } from '../../../../stage/models/people/placing.ts';
import { Glide } from './glide.ts';
import { createSurveyRing } from './survey-ring.ts';

const TELEPORT_M = 20;

const target = new Vector3();

/** Other players, and the ring of a survey. */
export class Props {
  private readonly people: Cast<Person>;
  private readonly rings: Cast<Prop>;
  /** Each passer-by, with the gear in which they were last shown. */
  private shown = new Map<number, { gear: number; glide: Glide }>();

  constructor(
    landscape: Landscape,
    private readonly session: Session,
    lifetime: AbortSignal,
  ) {
    this.people = new Cast(landscape, lifetime);
    this.rings = new Cast(landscape, lifetime);
  }

  update(seconds: number, magnification = 1): void {
    const ease = 1 - Math.exp(-EASE_PER_SECOND * seconds);
    this.placePassersby(seconds, ease, magnification);
    const { field, player } = this.session;
    const from = player.progress.firstSighting?.from;
    if (from)
      this.rings.get(`${from.x} ${from.y}`, () =>
        createSurveyRing(field.solids.ground, from, field.tuning.survey.ringM),
      );
    for (const cast of [this.people, this.rings]) cast.endFrame();
  }

  private placePassersby(seconds: number, ease: number, magnification: number): void {
    const before = this.shown;
    this.shown = new Map();
    let mayDress = true;
    for (const [id, look, x, y, z, heading, pose, latestGear] of this.session.passersby.peek()) {
      const latest = { x: x / 100, y: y / 100, z: z / 100 };
      const known = before.get(id);
      const glide = known?.glide ?? new Glide(latest);
      const at = glide.follow(latest, seconds);
      // Making a person takes a good part of a frame, so a crowd appears one by one.
      const gear: number | undefined = mayDress ? latestGear : known?.gear;
      if (gear === undefined) continue;
      mayDress &&= gear === known?.gear;
      this.shown.set(id, { gear, glide });
      const person = this.people.get(`${id} ${gear}`, () => placed(dressed(look, gear), at, heading / 100));
      const { position } = person.object;
      const gapM = position.distanceTo(target.set(at.x, at.z, -at.y));
      position.lerp(target, gapM > TELEPORT_M ? 1 : ease);
      turn(person, heading / 100, ease);
      const awayM = distance(at, this.session.player.walker);
      person.object.visible = awayM > TOO_CLOSE_M;
      const speed = gapM > TELEPORT_M ? 0 : gapM * EASE_PER_SECOND;
      person.update(seconds, { pose: POSES[pose], speed, awayM: awayM / magnification });
    }
  }
}

function dressed(look: number, gear: number): Person {
  const has = GEAR.filter((_, bit) => gear & (1 << bit));
  const clothes = has.filter((it) => it !== 'chair');
  return createPerson(look, 'surveyor', { clothes, pastime: has.find((it) => it === 'chair') });
}
