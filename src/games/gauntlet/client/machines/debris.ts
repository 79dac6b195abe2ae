import { Matrix4, Quaternion, Vector3 } from 'three';
import { Random } from '../../../../kit/sim/random.ts';
import { grow, minus, plus, toWorld, unit, vec, ZERO, type Vec3 } from '../../rules/battle/vector.ts';
import { drawPart, asNew, toThree } from './drawing.ts';
import type { Figure } from './figure.ts';
import type { Condition, Foundry } from './foundry.ts';
import { modelOf } from './models.ts';

const MOST_PIECES = 160;
const GRAVITY = 15;
const BOUNCE = 0.35;
const LIES_SECONDS = { part: 6, wreck: 14 };
const SINK_SECONDS = 1.5;

/** Something that has come off a machine. Effects can follow `at`. */
export interface Piece {
  at: Vec3;
  velocity: Vec3;
  /** As three.js has them. */
  rotation: Quaternion;
  spin: Vector3;
  /** How high its middle is when it lies on the ground. */
  restM: number;
  secondsLeft: number;
  condition: Condition;
  draw(foundry: Foundry, frame: Matrix4, condition: Condition): void;
}

/** Parts and wheels that tumble, lie a while and sink away. They are only shown, and nothing collides with them. */
export class Debris {
  private pieces: Piece[] = [];
  private readonly random = new Random(0, 'debris');

  constructor(private readonly heightAt: (x: number, y: number) => number) {}

  /** `force` is about how fast it is thrown, in m/s. */
  shed(figure: Figure, index: number, force: number): Piece {
    const { part, centre, turn, collider } = figure.machine.layout.parts[index];
    const { x, y, z } = collider.half;
    const piece = this.add(figure, centre, Math.min(x, y, z), force, (foundry, frame, condition) =>
      drawPart(foundry, frame, { part, centre: ZERO, turn }, condition),
    );
    piece.condition.seed = figure.seedOf(index);
    if (index > 0 || figure.machine.base === 'loose') return piece;
    // A chassis is too heavy to tumble: it jumps, and burns where it falls.
    piece.secondsLeft = LIES_SECONDS.wreck;
    piece.spin.multiplyScalar(figure.machine.base === 'hover' ? 0.6 : 0.03);
    piece.velocity = figure.machine.base === 'fixed' ? vec() : plus(figure.machine.velocity, vec(0, 0, 4));
    for (const { at } of figure.machine.wheels) {
      const wheel = this.add(figure, at, part.wheels!.radiusM * 0.7, force, (foundry, frame, condition) =>
        foundry.draw(modelOf(part).wheel!, frame, condition),
      );
      wheel.condition.damage = 0.4;
    }
    return piece;
  }

  advance(seconds: number): void {
    this.pieces = this.pieces.filter((piece) => (piece.secondsLeft -= seconds) > 0).slice(-MOST_PIECES);
    for (const { at, velocity, rotation, spin, restM, condition } of this.pieces) {
      velocity.z -= GRAVITY * seconds;
      grow(at, velocity, seconds);
      rotation.premultiply(
        new Quaternion().setFromAxisAngle(spin.clone().normalize(), spin.length() * seconds),
      );
      condition.heat *= Math.exp(-0.5 * seconds);
      const floor = this.heightAt(at.x, at.y) + restM;
      if (at.z > floor) continue;
      const kept = velocity.z < -2 ? 0.65 : Math.exp(-6 * seconds);
      at.z = floor;
      Object.assign(velocity, vec(kept * velocity.x, kept * velocity.y, -BOUNCE * velocity.z));
      spin.multiplyScalar(kept);
    }
  }

  draw(foundry: Foundry): void {
    const [frame, place, size] = [new Matrix4(), new Vector3(), new Vector3()];
    for (const piece of this.pieces) {
      const left = Math.min(1, piece.secondsLeft / SINK_SECONDS);
      toThree(piece.at, place).y -= (1 - left) * 2 * piece.restM;
      piece.draw(
        foundry,
        frame.compose(place, piece.rotation, size.setScalar(0.5 + left / 2)),
        piece.condition,
      );
    }
  }

  private add(figure: Figure, local: Vec3, restM: number, force: number, draw: Piece['draw']): Piece {
    const any = () => this.random.between(-1, 1);
    const at = toWorld(figure, local);
    const outwards = plus(unit(minus(at, figure.position)), vec(0.6 * any(), 0.6 * any(), 0.9 + 0.4 * any()));
    const piece = {
      at,
      velocity: plus(figure.machine.velocity, outwards, 0.7 * force),
      rotation: new Quaternion().setFromRotationMatrix(figure.frame),
      spin: new Vector3(any(), any(), any()).multiplyScalar(3 + force),
      restM,
      secondsLeft: LIES_SECONDS.part + any(),
      condition: { ...asNew(figure.paint), damage: 0.6 + 0.25 * any(), heat: 0.9, power: 0 },
      draw,
    };
    this.pieces.push(piece);
    return piece;
  }
}
