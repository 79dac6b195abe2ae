import { Group, Sprite, SpriteMaterial, Vector3, type Mesh, type MeshLambertMaterial } from 'three';
import { distance } from '../../../../../kit/sim/exact-math.ts';
import { createPerson, type Person } from '../../../../../stage/models/people/person.ts';
import { EASE_PER_SECOND, placed, turn } from '../../../../../stage/models/people/placing.ts';
import { Cast } from '../../../../../stage/view/cast.ts';
import type { Landscape } from '../../../../../stage/view/landscape.ts';
import type { Track } from '../../../../../world/course/track.ts';
import { footingAt } from '../../../../../world/ground/walk.ts';
import { FLOAT_DEPTH_M, type Place } from '../../../../../world/ground/walker.ts';
import { positionAt } from '../../../rules/analysis/along-track.ts';
import type { RunSession } from '../session.ts';
import { picture } from './painted.ts';

const SHOWN_M = 250;
const NAMED_M = 70;
/** Someone this near would fill the view. */
const TOO_CLOSE_M = 1.6;
const JUMP_M = 20;
/** A friend is heard of this late, and easing trails them further, so they are drawn where they will be. */
const LEAD_SECONDS = 0.3 + 1 / EASE_PER_SECOND;
const GHOST_TINTS = ['#38b6ff', '#ffb02e', '#ff5fb0', '#5fe08a', '#b58cff'];

const target = new Vector3();

/** A runner with their name over them. Hills and trees hide both. */
function namedRunner(seed: number, name: string, tint?: string): Person & { label: Sprite } {
  const person = createPerson(seed);
  if (tint) {
    const material = (person.object as Mesh).material as MeshLambertMaterial;
    Object.assign(material, { transparent: true, opacity: 0.7, emissiveIntensity: 0.55 });
    material.color.set(tint);
    material.emissive.set(tint);
  }
  const map = picture(384, 64, (context) => {
    Object.assign(context, {
      font: '700 46px "Alegreya Sans", sans-serif',
      textAlign: 'center',
      lineJoin: 'round',
    });
    Object.assign(context, { strokeStyle: '#1c2226', lineWidth: 9, fillStyle: '#fff' });
    context.strokeText(name, 192, 46, 370);
    context.fillText(name, 192, 46, 370);
  });
  const label = new Sprite(
    new SpriteMaterial({ map, sizeAttenuation: false, depthWrite: false, toneMapped: false }),
  );
  label.scale.set(0.24, 0.04, 1);
  label.center.y = 0;
  label.position.y = 1.95;
  return {
    label,
    object: new Group().add(person.object, label),
    update: (seconds, state) => person.update(seconds, state),
    dispose() {
      for (const part of [person, map, label.material]) part.dispose();
    },
  };
}

/** Friends who are running now, and the ghosts of earlier runs. */
export class Others {
  private readonly cast: Cast<ReturnType<typeof namedRunner>>;

  constructor(
    landscape: Landscape,
    private readonly session: RunSession,
    private readonly company: { ghosts: Track[]; seat: number; nameOf(seat: number): string },
    lifetime: AbortSignal,
  ) {
    this.cast = new Cast(landscape, lifetime);
  }

  update(seconds: number): void {
    const { session, company } = this;
    const { solids, layout } = session;
    const { start } = layout;
    // Following anyone would give the answer away.
    if (layout.drill === 'locate') return;
    for (const { seat, at } of session.rivals.peek()) {
      if (seat === company.seat) continue;
      const [x, y, z, heading, vx, vy] = at;
      // All start from one point, and are shown abreast of it.
      const asideM = distance({ x, y }, start) < 0.01 ? 2 + 0.9 * (seat % 6) : 0;
      const side = start.heading + (seat % 2 ? -0.7 : 0.9);
      const place = {
        x: x + LEAD_SECONDS * vx + asideM * Math.sin(side),
        y: y + LEAD_SECONDS * vy + asideM * Math.cos(side),
      };
      const isRaised = this.isShown({ x, y }) && z > footingAt(solids, x, y) + 1.5;
      this.show(
        `friend ${seat}`,
        place,
        heading,
        seconds,
        () => namedRunner(seat + 1, company.nameOf(seat)),
        isRaised ? z : undefined,
      );
    }
    for (const [index, ghost] of company.ghosts.entries()) {
      const second = Math.max(0, session.seconds) + 1 / EASE_PER_SECOND;
      if (second > ghost.seconds.at(-1)! + 3) continue;
      const [before, place, after] = [-0.6, 0, 0.6].map((by) => positionAt(ghost, second + by));
      const heading =
        distance(before, after) > 0.3 ? Math.atan2(after.x - before.x, after.y - before.y) : undefined;
      const make = () => namedRunner(100 + index, ghost.name, GHOST_TINTS[index % GHOST_TINTS.length]);
      this.show(`ghost ${index}`, place, heading, seconds, make);
    }
    this.cast.endFrame();
  }

  private isShown(at: Omit<Place, 'z'>): boolean {
    const { runner, solids } = this.session;
    return distance(at, runner.walker) < SHOWN_M && solids.ground.isReady(at.x, at.y);
  }

  private show(
    key: string,
    { x, y }: Omit<Place, 'z'>,
    heading: number | undefined,
    seconds: number,
    make: () => ReturnType<typeof namedRunner>,
    raisedZ?: number,
  ): void {
    if (!this.isShown({ x, y })) return;
    const { solids, runner } = this.session;
    const person = this.cast.get(key, () => placed(make(), { x, y, z: 0 }, heading ?? 0));
    const { position } = person.object;
    const ease = 1 - Math.exp(-EASE_PER_SECOND * seconds);
    const gapM = position.distanceTo(target.set(x, position.y, -y));
    position.lerp(target, gapM > JUMP_M ? 1 : ease);
    const at = { x: position.x, y: -position.z };
    const [footing, afloat] = [
      footingAt(solids, at.x, at.y),
      solids.ground.waterAt(at.x, at.y) - FLOAT_DEPTH_M,
    ];
    position.y = raisedZ ?? Math.max(footing, afloat);
    if (heading !== undefined) turn(person, heading, ease);
    const awayM = distance(at, runner.walker);
    person.object.visible = awayM > TOO_CLOSE_M;
    person.label.visible = awayM < NAMED_M;
    const speed = gapM > JUMP_M ? 0 : (gapM * ease) / (seconds || 1);
    person.update(seconds, { pose: afloat > footing ? 'swim' : 'stand', speed, awayM });
  }
}
