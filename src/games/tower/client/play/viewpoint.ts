import { lerp, smoothstep, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { FirstPersonCamera } from '../../../../stage/camera/first-person.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import { eyeHeight, type Place } from '../../../../world/ground/walker.ts';
import { raised } from '../../rules/building/building.ts';
import type { Episode } from '../../rules/episode.ts';
import type { Player } from '../../rules/state.ts';
import { Director, HEAD_M, lookAt, type View } from './director.ts';
import { Gaze } from './gaze.ts';

const AIMED_ZOOM = 0.82;
const SPRINT_ZOOM = 1.1;
const SHAKE_RADIANS = 0.014;
const STRIDE = { metres: 1, seconds: 0.36 };

/** Rises quickly to 1 and falls away, over about `seconds`. */
export const jolt = (since: number, seconds: number): number =>
  smoothstep(0, 0.15 * seconds, since) * smoothstep(seconds, 0.15 * seconds, since);

export interface Framing {
  fovDegrees: number;
  /** No bobbing, shaking or jolts. */
  isSteady: boolean;
  /** Where the creature's face is drawn. */
  face: Place;
}

/** Where the picture is taken from: the player's eyes, or a cinematic's camera. */
export class Viewpoint {
  readonly camera = new FirstPersonCamera();
  readonly gaze = new Gaze(this.camera);
  readonly eye: View = { x: 0, y: 0, z: 0, heading: 0, pitch: 0, roll: 0, fovDegrees: 60 };
  /** The player as drawn in this frame. The body and the camera both come from it, so neither lags the other. */
  readonly feet = { x: 0, y: 0, z: 0, heading: 0, pitch: 0 };
  isOutside = false;
  /** From 0 to 1, as the pistol comes up. */
  aimed = 0;
  shakeSeconds = 0;
  /** How many strides of two footfalls have been taken, and the speed by which they rock the view. */
  stride = 0;
  pace = 0;
  private readonly director;
  private readonly before = { heading: 0, pitch: 0, z: 0 };
  private readonly sway = { heading: 0, pitch: 0 };
  private seconds = 0;
  /** From 0 to 1, as the creature holds the player's gaze. */
  transfixed = 0;

  constructor(private readonly game: { episode: Episode }) {
    this.director = new Director({ reach: (from, to) => game.episode.building.reach(from, to) });
  }

  /** Call it before each step. */
  remember(player: Player): void {
    this.camera.remember(player);
    Object.assign(this.before, { heading: player.heading, pitch: player.pitch, z: player.z });
  }

  /** The player is suddenly somewhere else. */
  cut(player: Player): void {
    Object.assign(this.camera, { heading: player.heading, pitch: player.pitch });
    this.remember(player);
    this.camera.remember({ ...player, x: Infinity });
    this.gaze.forget();
    this.director.cut();
    this.transfixed = this.shakeSeconds = 0;
  }

  /** `blend` is how far time is into the next step. */
  update(seconds: number, blend: number, { fovDegrees, isSteady, face }: Framing): void {
    const { camera, eye, feet, before } = this;
    const { episode } = this.game;
    const { player, creature, scene, phase } = episode.state;
    const ease = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    this.seconds += seconds;
    if (scene) {
      camera.heading = before.heading + wrapAngle(player.heading - before.heading) * blend;
      camera.pitch = lerp(before.pitch, player.pitch, blend);
    }
    this.aimed = lerp(this.aimed, Number(player.isAiming), ease(12));
    const zoom = player.isAiming ? AIMED_ZOOM : player.gait === 'sprint' && !isSteady ? SPRINT_ZOOM : 1;
    camera.follow(player, blend, seconds, { fovDegrees: zoom * fovDegrees, bobs: false });
    this.stride += (player.speed * seconds) / (STRIDE.metres + STRIDE.seconds * player.speed);
    this.pace = lerp(this.pace, isSteady ? 0 : player.speed, ease(8));
    Object.assign(eye, camera.eye, { roll: 0 });
    const z = Math.min(lerp(before.z, player.z, blend), eye.z - 0.9 * eyeHeight(player));
    Object.assign(feet, { x: eye.x, y: eye.y, z, heading: eye.heading, pitch: eye.pitch });

    const { shot } = episode;
    this.isOutside = shot !== undefined && shot.camera !== 'eyes';
    if (shot && this.isOutside) {
      this.director.film(eye, shot, seconds, feet, this.placeOf(shot.target, face));
    } else {
      this.director.cut();
      const isNear = creature.isPresent && Math.hypot(creature.x - eye.x, creature.y - eye.y) < 3;
      const isHeld = isNear && (phase === 'caught' || creature.doing === 'grab');
      this.transfixed = lerp(this.transfixed, Number(isHeld), ease(11));
      this.stareAt(face);
      this.waver(player, ease(25), isSteady);
    }
    this.shakeSeconds = Math.max(0, this.shakeSeconds - seconds);
    if (!isSteady)
      this.shake(Math.min(1, this.shakeSeconds) + this.transfixed + (this.isOutside ? player.speed / 9 : 0));
  }

  private placeOf(name: string | undefined, face: Place): Place | undefined {
    const { episode } = this.game;
    const place = name === undefined || name === 'player' ? undefined : episode.locate(name);
    if (!place || episode.layout.things.has(name!)) return place;
    return name === 'creature' ? face : raised(place, HEAD_M);
  }

  private stareAt(face: Place): void {
    const { eye, transfixed } = this;
    if (transfixed < 0.001) return;
    const stare = { ...eye };
    lookAt(stare, face);
    eye.heading += wrapAngle(stare.heading - eye.heading) * transfixed;
    eye.pitch = lerp(eye.pitch, stare.pitch, transfixed);
    eye.fovDegrees *= 1 - 0.15 * transfixed;
  }

  /** While aiming, the view strays as the shot would, so the sights never lie. */
  private waver(player: Player, ease: number, isSteady: boolean): void {
    const { eye, sway, aimed } = this;
    sway.heading = lerp(sway.heading, player.sway.heading, ease);
    sway.pitch = lerp(sway.pitch, player.sway.pitch, ease);
    eye.heading += aimed * sway.heading;
    eye.pitch += aimed * sway.pitch;
    if (isSteady) return;
    const { seconds } = this.game.episode.state;
    const kick = jolt(seconds - player.kickedAt, 0.55);
    eye.pitch += 0.07 * jolt(seconds - player.firedAt, 0.35) - 0.2 * kick;
    eye.roll += 0.05 * kick + 0.0022 * this.pace * Math.sin(TAU * this.stride);
    eye.z += 0.007 * this.pace * Math.cos(2 * TAU * this.stride);
  }

  private shake(amount: number): void {
    const { eye, seconds } = this;
    eye.heading += SHAKE_RADIANS * amount * smoothNoise(11 * seconds, 0, 1);
    eye.pitch += SHAKE_RADIANS * amount * smoothNoise(13 * seconds, 0, 2);
    eye.roll += SHAKE_RADIANS * amount * smoothNoise(7 * seconds, 0, 3);
  }
}
