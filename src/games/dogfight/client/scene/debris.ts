import { Quaternion, Vector3 } from 'three';
import { Random } from '../../../../kit/sim/random.ts';
import type { Effect } from '../../../../stage/effects/particle.ts';
import { GRAVITY } from '../../rules/flight/flight.ts';
import type { Section } from '../../rules/flight/sections.ts';
import { Vector, type Point } from '../../rules/flight/vector.ts';
import { Figure } from '../models/fleet.ts';

/** How fast each would fall in the end, in metres a second. */
const TERMINAL_SPEED: Record<Section, number> = {
  engine: 70,
  body: 55,
  tail: 30,
  leftWing: 26,
  rightWing: 26,
};
const THROWN_SPEED = 7;
const MOST_S = 16;
const AHEAD = new Vector3(0, 1, 0);

const random = new Random(0, 'debris');
const turn = new Quaternion();
const offset = new Vector3();

/** A torn-off section or a bomb, falling. The rules know nothing of the one, and tell where the other bursts. */
export class Debris extends Vector {
  readonly velocity = new Vector();
  smoke: Effect | undefined;
  private readonly centre = new Vector3();
  private readonly axis = new Vector3(
    random.between(-1, 1),
    random.between(-1, 1),
    random.between(-1, 1),
  ).normalize();
  private readonly spin = random.between(3, 7);
  private age = 0;

  private constructor(readonly figure: Figure) {
    super();
  }

  static bomb(at: Point, velocity: Point): Debris {
    const bomb = new Debris(new Figure('bomb')).copy(at);
    bomb.velocity.copy(velocity);
    return bomb;
  }

  /** `centre` is the section's middle in the aircraft's axes. */
  static torn(from: Figure, velocity: Point, section: Section, centre: readonly number[]): Debris {
    const piece = new Debris(Object.assign(new Figure(from.model, from.paint), { only: section, blades: 1 }));
    Object.assign(piece.figure.states, { engine: 4, body: 4, tail: 4, leftWing: 4, rightWing: 4 });
    piece.figure.attitude.copy(from.attitude);
    offset.copy(piece.centre.fromArray(centre)).applyQuaternion(from.attitude);
    piece.copy(from.position).add(offset, 1);
    piece.velocity
      .copy(velocity)
      .add(offset.normalize(), THROWN_SPEED)
      .add(piece.axis, THROWN_SPEED / 2);
    return piece;
  }

  /** Returns whether it is still worth showing. */
  fall(seconds: number): boolean {
    const { velocity, figure } = this;
    if (figure.only) {
      velocity.scale(1 / (1 + (GRAVITY * velocity.length() * seconds) / TERMINAL_SPEED[figure.only] ** 2));
      figure.attitude.premultiply(turn.setFromAxisAngle(this.axis, this.spin * seconds));
      figure.opacity = Math.min(1, MOST_S - this.age);
    } else figure.attitude.setFromUnitVectors(AHEAD, offset.copy(velocity).normalize());
    velocity.z -= GRAVITY * seconds;
    this.add(velocity, seconds);
    figure.position.copy(this).add(offset.copy(this.centre).applyQuaternion(figure.attitude), -1);
    this.age += seconds;
    return figure.opacity > 0;
  }
}
