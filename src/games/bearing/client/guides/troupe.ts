import { Vector3 } from 'three';
import type { BoneName } from '../../../../mocap/skeleton.ts';
import { distance } from '../../../../kit/sim/exact-math.ts';
import { hashUnit } from '../../../../kit/sim/random.ts';
import { createSeat } from '../../../../stage/models/people/furniture.ts';
import type { Pastime } from '../../../../stage/models/people/pastimes.ts';
import { createPerson, type Person } from '../../../../stage/models/people/person.ts';
import { Repertoire } from '../../../../stage/models/people/repertoire.ts';
import type { GuideSetting, SeenGuide } from '../../rules/guides/state.ts';
import type { Game } from '../game.ts';
import { GUIDE_MOVES } from './moves.ts';
import { Cast, type Prop } from '../../../../stage/view/cast.ts';
import { EASE_PER_SECOND, placed, TOO_CLOSE_M, turn } from '../../../../stage/models/people/placing.ts';

const WAVES_M = 60;
const TALKING_M = 1.4;
/** The Guide last spoken to goes on facing a player who is this near. */
const ATTENDS_M = 7;
/** Nobody waves without a rest. */
const WAVING = { restSeconds: 4, forSeconds: 3 };
const PASTIMES: Record<GuideSetting, Pastime[]> = {
  camp: ['clipboard'],
  town: ['clipboard', 'mug', 'book'],
  village: ['mug', 'book', 'clipboard', 'radio'],
  coast: ['spyglass', 'spyglass', 'mug', 'book'],
  summit: ['radio', 'radio', 'spyglass', 'mug'],
  fields: ['clipboard', 'radio', 'mug', 'book'],
  forest: ['book', 'spyglass', 'mug', 'clipboard'],
};
/** From the eye, in metres and radians. It keeps to the lower left, clear of the crosshair and the compass. */
const CARRIED = { right: -0.48, ahead: 1.1, down: 1, turn: 0.45, tip: 0.2, followsPitch: 0.75 };

/** The Guides in sight, and their chairs: hidden, sat on, or in the player's hands. */
export class Troupe {
  private readonly people: Cast<Person>;
  private readonly chairs: Cast<Prop>;
  private readonly repertoire: Repertoire;
  private readonly greetsSince = new WeakMap<Person, number>();

  constructor(private readonly game: Game) {
    this.people = new Cast(game.landscape, game.lifetime);
    this.chairs = new Cast(game.landscape, game.lifetime);
    this.repertoire = new Repertoire(game.clips, GUIDE_MOVES);
  }

  update(seconds: number, time: number): void {
    const { session, hands } = this.game;
    const { walker, progress } = session.player;
    for (const guide of session.nearby.peek().guides ?? []) {
      const { id, chair } = guide;
      if (distance(guide, walker) > session.field.tuning.guides.showM) continue;
      this.pose(guide, seconds, time);
      if (chair && progress.chairInHand !== id)
        this.chairs.get(`hidden ${id}`, () => placed(createSeat('chair'), chair, chair.heading));
    }
    const isInView = hands.isOn('walking', 'map', 'aiming', 'marking') && !hands.binocularsAreUp.peek();
    if (progress.chairInHand !== null && isInView) this.carry();
    this.people.endFrame();
    this.chairs.endFrame();
  }

  /** Where a Guide's bone is on the land, if they are in sight. */
  boneOf(guide: number, bone: BoneName): { x: number; y: number; z: number } | undefined {
    const at = this.people.find(guide)?.object.getObjectByName(bone)?.getWorldPosition(new Vector3());
    return at && { x: at.x, y: -at.z, z: at.y };
  }

  private pose(guide: SeenGuide, seconds: number, time: number): void {
    const { session, hands, pilot } = this.game;
    const { walker, progress } = session.player;
    const screen = hands.screen.peek();
    const awayM = distance(guide, walker);
    const talks = 'guide' in screen && screen.guide?.id === guide.id;
    const greets = !progress.guidesMet.includes(guide.id) && awayM < WAVES_M;
    const attends = talks || greets || (awayM < ATTENDS_M && distance(progress.wakeAt, guide) < ATTENDS_M);
    const heading = attends ? Math.atan2(walker.x - guide.x, walker.y - guide.y) : guide.heading;
    const person = this.people.get(guide.id, () => {
      const choice = PASTIMES[guide.setting];
      const pastime = choice[Math.floor(hashUnit(guide.look, guide.id, 0) * choice.length)];
      return placed(createPerson(guide.look, 'guide', { pastime }), guide, heading);
    });
    if (!greets || !this.greetsSince.has(person)) this.greetsSince.set(person, time);
    const waveS = this.repertoire.find('wave', guide.character)?.seconds ?? WAVING.forSeconds;
    const waves = greets && (time - this.greetsSince.get(person)!) % (waveS + WAVING.restSeconds) < waveS;
    const isSeated = progress.guidesSeated.includes(guide.id);
    // A player may walk right into a Guide, and should not then be talking to the air.
    const stepsBack = talks && awayM < TALKING_M;
    const { heading: facing } = this.game.camera;
    const at = stepsBack
      ? { x: walker.x + TALKING_M * Math.sin(facing), y: walker.y + TALKING_M * Math.cos(facing), z: guide.z }
      : guide;
    person.object.position.set(at.x, at.z, -at.y);
    person.object.visible = stepsBack || awayM > TOO_CLOSE_M;
    turn(person, stepsBack ? facing + Math.PI : heading, 1 - Math.exp(-EASE_PER_SECOND * seconds));
    const pose = talks ? 'talk' : waves ? 'wave' : 'stand';
    const performance = this.repertoire.find(pose, guide.character);
    person.update(seconds, { pose, performance, speed: 0, isSeated, awayM: awayM / pilot.magnification });
    if (isSeated)
      placed(
        this.chairs.get(`under ${guide.id}`, () => createSeat('chair')),
        at,
        -person.object.rotation.y,
      );
  }

  private carry(): void {
    const { camera, session, settings } = this.game;
    const { x, y, z, heading, pitch } = camera.eye;
    const { stride, speed } = session.player.walker;
    const swing = settings.peek().reducedMotion
      ? 0
      : 0.02 * Math.min(1, speed) * Math.sin(2 * Math.PI * stride);
    const { object } = this.chairs.get('carried', () => createSeat('chair'));
    object.position.set(x, z, -y);
    object.rotation.set(CARRIED.followsPitch * pitch, -heading, 0, 'YXZ');
    object.translateX(CARRIED.right).translateY(-CARRIED.down).translateZ(-CARRIED.ahead);
    object.rotateY(CARRIED.turn).rotateX(CARRIED.tip).rotateZ(swing);
  }
}
