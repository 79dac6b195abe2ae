import { Vector3 } from 'three';
import { distance, lerp, smoothstep, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { createPerson, type Person } from '../../../../stage/models/people/person.ts';
import type { Landscape } from '../../../../stage/view/landscape.ts';
import type { Position } from '../../rules/layer.ts';
import { POSES } from '../../rules/protocol.ts';
import { TARGET_HEIGHT_M } from '../../rules/reach.ts';
import { taskOf } from '../../rules/task.ts';
import type { Hands } from '../hands.ts';
import type { Session } from '../session.ts';
import { Anomaly } from './anomaly.ts';
import { Cast, type Prop } from './cast.ts';
import { createSurveyRing } from './survey-ring.ts';

const GUIDE_SHOWN_M = 500;
const GUIDE_WAVES_M = 60;
/** Nobody blocks the player, and someone this near would be seen from inside. */
const TOO_CLOSE_M = 0.9;
const TELEPORT_M = 20;
const EASE_PER_SECOND = 6;

const target = new Vector3();

/** Everything that Bearing puts into the landscape: people, markers, and the ring of a survey. */
export class Props {
  private readonly people: Cast<Person>;
  private readonly anomalies: Cast<Anomaly>;
  private readonly rings: Cast<Prop>;

  constructor(
    landscape: Landscape,
    private readonly session: Session,
    private readonly hands: Hands,
    lifetime: AbortSignal,
  ) {
    this.people = new Cast(landscape);
    this.anomalies = new Cast(landscape);
    this.rings = new Cast(landscape);
    lifetime.addEventListener('abort', () => this.endFrame());
  }

  update(seconds: number, time: number): void {
    const ease = 1 - Math.exp(-EASE_PER_SECOND * seconds);
    this.placeGuides(seconds, ease);
    this.placePassersby(seconds, ease);
    this.placeMarkers(time, ease);
    const { field, player } = this.session;
    const from = player.progress.firstSighting?.from;
    if (from)
      this.rings.get(`${from.x} ${from.y}`, () =>
        createSurveyRing(field.solids.ground, from, field.tuning.survey.ringM),
      );
    this.endFrame();
  }

  private endFrame(): void {
    for (const cast of [this.people, this.anomalies, this.rings]) cast.endFrame();
  }

  private placeGuides(seconds: number, ease: number): void {
    const { walker, progress, fog } = this.session.player;
    const screen = this.hands.screen.peek();
    const task = taskOf(progress, fog);
    for (const guide of this.session.guides.peek()) {
      if (distance(guide, walker) > GUIDE_SHOWN_M) continue;
      const person = this.people.get(`guide ${guide.id}`, () =>
        placed(createPerson(guide.look, 'guide'), guide, guide.heading),
      );
      person.object.visible = distance(guide, walker) > TOO_CLOSE_M;
      const talks = 'guide' in screen && screen.guide.id === guide.id;
      const waves = (task === 'meet' || task === 'report') && distance(guide, walker) < GUIDE_WAVES_M;
      turn(person, talks || waves ? Math.atan2(walker.x - guide.x, walker.y - guide.y) : guide.heading, ease);
      person.update(seconds, { pose: talks ? 'talk' : waves ? 'wave' : 'stand', speed: 0 });
    }
  }

  private placePassersby(seconds: number, ease: number): void {
    for (const [id, look, x, y, z, heading, pose] of this.session.passersby.peek()) {
      const at = { x: x / 100, y: y / 100, z: z / 100 };
      const person = this.people.get(id, () => placed(createPerson(look, 'surveyor'), at, heading / 100));
      const { position } = person.object;
      const gapM = position.distanceTo(target.set(at.x, at.z, -at.y));
      position.lerp(target, gapM > TELEPORT_M ? 1 : ease);
      turn(person, heading / 100, ease);
      person.object.visible = distance(at, this.session.player.walker) > TOO_CLOSE_M;
      person.update(seconds, { pose: POSES[pose], speed: gapM > TELEPORT_M ? 0 : gapM * EASE_PER_SECOND });
    }
  }

  private placeMarkers(time: number, ease: number): void {
    const { walker, progress } = this.session.player;
    const { faintAtM, plainAtM } = this.session.field.tuning.markers;
    for (const marker of progress.attempt?.markers ?? []) {
      const strength = smoothstep(faintAtM, plainAtM, distance(marker, walker));
      if (strength === 0) continue;
      const anomaly = this.anomalies.get(marker.number, () => new Anomaly());
      anomaly.object.position.set(marker.x, marker.z + TARGET_HEIGHT_M, -marker.y);
      anomaly.update(time, marker.cleared ? lerp(anomaly.strength, 0, ease) : strength);
    }
  }
}

function placed(person: Person, { x, y, z }: Position, heading: number): Person {
  person.object.position.set(x, z, -y);
  person.object.rotation.y = -heading;
  return person;
}

function turn({ object: { rotation } }: Person, heading: number, ease: number): void {
  rotation.y += wrapAngle(-heading - rotation.y) * ease;
}
