import { Group, Mesh, MeshStandardMaterial, Vector3, type SkinnedMesh } from 'three';
import { lerp, smoothstep, TAU, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import { createPerson } from '../../../../stage/models/people/person.ts';
import { placed } from '../../../../stage/models/people/placing.ts';
import { smoothNoise } from '../../../../stage/models/smooth-noise.ts';
import { amendShader } from '../../../../stage/view/amend-shader.ts';
import type { State } from '../../rules/state.ts';
import { jolt, type Viewpoint } from '../play/viewpoint.ts';
import { LENS, MUZZLE, shapePistolHand, shapeTorchHand, SIGHTS_UP_M } from './held-models.ts';

/** Picks the surveyor's face and build. */
const SURVEYOR = 14;
/** The neck is kept this far behind the eye, so that looking down shows the chest and legs. */
const NECK_BEHIND_M = 0.19;
/** And at least this far below it, though a crouching figure is taller than a crouching player. */
const NECK_BELOW_M = 0.14;
/** The hands are drawn smaller and nearer, which looks the same and keeps them out of walls. */
const HANDS_SCALE = 0.3;
const PISTOL_OUT_SECONDS = 1.2;

/** The torch's light comes back off the walls, most onto what faces up. */
function backlight(shader: { fragmentShader: string }): void {
  shader.fragmentShader = shader.fragmentShader.replace(
    '#include <emissivemap_fragment>',
    'totalEmissiveRadiance *= diffuseColor.rgb * (.3 + pow2(max(0., dot(normal, vec3(0., .8, -.25)) + .3)));',
  );
}

/** The player's body, and the hands that they see before them. */
export class PlayerFigure {
  readonly object = new Group();
  /** Where the torch shines from, and which way. */
  readonly torch = { isOn: false, at: { x: 0, y: 0, z: 0 }, heading: 0, pitch: 0 };
  private readonly person = createPerson(SURVEYOR, undefined, { clothes: ['jacket', 'boots'] });
  private readonly cloth = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55, color: 0xb4b4b4 });
  private readonly skin = new MeshStandardMaterial({ vertexColors: true, roughness: 0.5 });
  private readonly hands = new Group();
  private readonly torchHand = new Mesh(shapeTorchHand(), this.skin);
  private readonly pistolHand = new Mesh(shapePistolHand(), this.skin);
  private readonly point = new Vector3();
  private readonly raised = { torch: 0, pistol: 0 };
  private seconds = 0;

  constructor() {
    const body = this.person.object as SkinnedMesh<never, MeshStandardMaterial>;
    body.material.dispose();
    body.material = this.cloth;
    for (const material of [this.skin, this.cloth]) amendShader(material, 'backlit', backlight);
    this.hands.scale.setScalar(HANDS_SCALE);
    this.hands.rotation.order = 'YXZ';
    this.object.add(body, this.hands.add(this.torchHand, this.pistolHand));
  }

  /** Call it after the viewpoint has been updated, in the same frame. */
  update(seconds: number, state: State, viewpoint: Viewpoint): void {
    const { player, items, scene, screen, phase } = state;
    const ease = (perSecond: number) => 1 - Math.exp(-perSecond * seconds);
    const { raised, torch } = this;
    const { feet } = viewpoint;
    this.seconds += seconds;
    const isFree = !scene && !screen && phase === 'playing' && player.gait !== 'sprint';
    const wantsPistol = player.isAiming || state.seconds - player.firedAt < PISTOL_OUT_SECONDS;
    raised.torch = lerp(raised.torch, Number(player.isTorchOn && !screen), ease(9));
    raised.pistol = lerp(raised.pistol, Number(isFree && items.pistol > 0 && wantsPistol), ease(14));
    torch.isOn = player.isTorchOn;
    torch.heading += wrapAngle(feet.heading - torch.heading) * ease(16);
    torch.pitch = lerp(torch.pitch, feet.pitch, ease(16));
    this.poseBody(seconds, state, viewpoint);
    this.hands.visible = !viewpoint.isOutside;
    if (this.hands.visible) this.poseHands(state, viewpoint);
    else {
      const [east, north] = [Math.sin(feet.heading), Math.cos(feet.heading)];
      Object.assign(torch.at, { x: feet.x + 0.28 * east, y: feet.y + 0.28 * north, z: feet.z + 1.15 });
    }
  }

  /** Where the pistol's muzzle is drawn. */
  muzzle() {
    return this.placeOf(this.pistolHand, MUZZLE);
  }

  dispose(): void {
    for (const held of [this.person, this.skin, this.torchHand.geometry, this.pistolHand.geometry])
      held.dispose();
  }

  private poseBody(
    seconds: number,
    { player, seconds: now }: State,
    { feet, eye, isOutside }: Viewpoint,
  ): void {
    const { person, raised } = this;
    const bone = (name: string) => person.object.getObjectByName(name)!;
    person.update(seconds, { pose: player.stance === 'stand' ? 'stand' : 'crouch', speed: player.speed });
    const kick = jolt(now - player.kickedAt, 0.6);
    bone('rightThigh').rotation.x = lerp(bone('rightThigh').rotation.x, 2.05, kick);
    bone('rightShin').rotation.x = lerp(bone('rightShin').rotation.x, -0.1, kick * kick);
    bone('chest').rotation.x += 0.6 * kick;
    if (player.isTorchOn) bone('leftForearm').rotation.x = 1.4;
    bone('leftArm').scale.setScalar(isOutside || raised.torch < 0.1 ? 1 : 0.001);
    bone('rightArm').scale.setScalar(isOutside || raised.pistol < 0.1 ? 1 : 0.001);
    placed(person, feet, feet.heading);
    if (isOutside) return;
    // Upright however the chest leans, or it would hang in front of the eye.
    const head = bone('head');
    head.parent!.getWorldQuaternion(head.quaternion).invert().multiply(person.object.quaternion);
    const neck = head.getWorldPosition(this.point);
    const sinkM = Math.max(0, neck.y - eye.z + NECK_BELOW_M);
    person.object.translateY(-sinkM).translateZ(NECK_BEHIND_M - person.object.worldToLocal(neck).z);
  }

  private poseHands({ player, seconds: now }: State, { eye, aimed, stride, pace }: Viewpoint): void {
    const { hands, torchHand, pistolHand, raised, torch, seconds } = this;
    hands.position.set(eye.x, eye.z, -eye.y);
    hands.rotation.set(eye.pitch, -eye.heading, -eye.roll);
    const swing = 0.007 * pace * Math.sin(TAU * stride);
    const tremor = (seed: number) =>
      (0.002 + 0.007 * player.panic) * smoothNoise(seconds * (2 + 9 * seed), 0, seed);
    torchHand.visible = raised.torch > 0.02;
    torchHand.position.set(
      -0.23 - 0.08 * aimed + swing,
      -0.51 + 0.3 * raised.torch - Math.abs(swing) + tremor(1),
      -0.46,
    );
    torchHand.rotation.set(
      torch.pitch - eye.pitch + 0.06,
      wrapAngle(eye.heading - torch.heading) - 0.08 + tremor(0),
      0,
    );
    Object.assign(torch.at, this.placeOf(torchHand, LENS));
    const recoil = jolt(now - player.firedAt, 0.3);
    const sighted = smoothstep(0, 1, aimed);
    pistolHand.visible = raised.pistol > 0.02;
    pistolHand.position.set(
      lerp(0.17, 0, sighted),
      lerp(-0.2, -SIGHTS_UP_M, sighted) - 0.3 * (1 - raised.pistol) + 0.03 * recoil,
      -0.56 + 0.06 * recoil,
    );
    pistolHand.rotation.set(0.5 * recoil - 0.8 * (1 - raised.pistol), 0.05 * (1 - sighted), 0);
  }

  private placeOf(hand: Mesh, at: [number, number, number]) {
    hand.updateWorldMatrix(true, false);
    const { x, y, z } = hand.localToWorld(this.point.set(...at));
    return { x, y: -z, z: y };
  }

  /** How much light comes back onto the player. */
  set backlight(level: number) {
    this.cloth.emissive.copy(this.skin.emissive.setRGB(level, 0.95 * level, 0.8 * level));
  }
}
