import { signal } from '@preact/signals';
import { clamp, lerp, smoothstep, wrapAngle } from '../../../../kit/sim/exact-math.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import type { Cover } from '../../../../world/format/features.ts';
import { canSee } from '../../../../world/ground/sight.ts';
import type { Position } from '../../rules/layer.ts';
import { eyeOf } from '../../rules/reach.ts';
import type { PylonKind } from '../../rules/threats/state.ts';
import type { Game } from '../game.ts';
import { Cast } from '../../../../stage/view/cast.ts';
import { placed } from '../../../../stage/models/people/placing.ts';
import { createPylon, type PylonProp } from '../threats/pylon-prop.ts';
import type { Page } from './speech.ts';

/** There are four shots: the hush, the rising, the close look, and the answer. */
const SHOTS = 4;
const SHOT_SECONDS = 6.5;
const FADE_SECONDS = 0.8;
const BEARINGS = 16;
const WOODED: Cover[] = ['forest', 'pines', 'orchard', 'light-green', 'middle-green', 'dark-green'];
const BURIED_M = -4;
/** Far pylons are drawn larger than life, or they would be specks. */
const DOUBLE_SIZE_AT_M = 50;
/** Where nothing near can be seen, it is all staged this high, above the trees and roofs. */
const ALOFT_M = 20;

/** Each rises so far off, so far to the right of the stage's middle, so high, and at this point of the shots. */
const PYLONS: [kind: PylonKind, awayM: number, right: number, upM: number, at: number][] = [
  ['spike', 15, 0, 5.5, 0.9],
  ['thorn', 42, -0.42, 11, 3],
  ['maypole', 52, 0.4, 13, 3.08],
  ['watchdog', 70, -0.16, 17, 3.16],
  ['spike', 90, 0.2, 22, 3.22],
  ['thorn', 110, 0.52, 24, 3.27],
  ['spike', 120, -0.5, 26, 3.32],
  ['spike', 160, -0.28, 36, 3.36],
  ['thorn', 190, 0.06, 42, 3.4],
  ['spike', 220, 0.36, 44, 3.44],
];

/** The pylons show themselves: one rises close by, and then others answer it, while a scene is narrated. */
export class SetPiece {
  readonly page = signal<Page | undefined>(undefined);
  readonly isFading = signal(false);
  /** In shots. */
  private time = 0;
  private pages: Page[] = [];
  private start!: Eye;
  private heading = 0;
  private readonly pylons: Cast<PylonProp>;

  constructor(private readonly game: Game) {
    this.pylons = new Cast(game.landscape, game.lifetime);
  }

  begin(pages: Page[]): void {
    const { hands, camera } = this.game;
    Object.assign(this, { pages, time: 0, start: { ...camera.eye } });
    const { heading, isOpen } = this.clearestWay();
    this.heading = heading;
    if (!isOpen) this.start.z += ALOFT_M;
    hands.show({ name: 'set-piece' });
  }

  update(seconds: number, time: number): void {
    const { hands, sounds } = this.game;
    if (hands.isOn('set-piece')) {
      const before = this.time;
      this.time += seconds / SHOT_SECONDS;
      if (PYLONS.slice(0, 2).some(([, , , , at]) => before < at && at <= this.time)) sounds.play('reveal');
      this.page.value = this.pages[Math.floor((this.time / SHOTS) * this.pages.length)];
      this.isFading.value = (SHOTS - this.time) * SHOT_SECONDS < FADE_SECONDS;
      for (const [i, [kind, , , , at]] of PYLONS.entries()) {
        if (this.time < at) continue;
        const casting = i === 0 ? 1.3 * Math.sin(7 * Math.max(0, this.time - 2)) : 0;
        const pylon = this.pylons.get(i, () => createPylon(kind));
        pylon.object.scale.setScalar(1 + (i && PYLONS[i][1] / DOUBLE_SIZE_AT_M));
        placed(pylon, this.placeOf(i), this.heading + Math.PI + casting).update(seconds, time);
      }
      if (this.time >= SHOTS) hands.show({ name: 'walking' });
    }
    this.pylons.endFrame();
  }

  /** With reduced motion, each shot is a still. */
  eye(): Eye {
    const { start, heading } = this;
    const shot = clamp(Math.floor(this.time), 0, SHOTS - 1);
    const share = this.game.settings.peek().reducedMotion ? 0.8 : smoothstep(0, 1, this.time - shot);
    const pylon = this.placeOf(0);
    if (shot === 0) {
      const turned = start.heading + wrapAngle(heading - start.heading) * share;
      return {
        ...start,
        heading: turned,
        pitch: lerp(start.pitch, 0, share),
        fovDegrees: lerp(start.fovDegrees, 45, share),
      };
    }
    if (shot === 1) return looking(start, { ...pylon, z: lerp(start.z, this.placeOf(0, 2).z, share) }, 45);
    if (shot === 2) {
      const from = this.groundAt(lerp(-0.45, 0.45, share), 7);
      return looking({ ...from, z: Math.max(from.z + 1.6, pylon.z - 3) }, { ...pylon, z: pylon.z - 0.5 }, 50);
    }
    return {
      ...start,
      z: start.z + lerp(1, 6, share),
      heading,
      pitch: lerp(0.2, 0.1, share),
      fovDegrees: 55,
    };
  }

  private placeOf(pylon: number, time = this.time): Position {
    const [, awayM, right, upM, at] = PYLONS[pylon];
    const ground = this.groundAt(right, awayM);
    const risen = smoothstep(at, at + (pylon === 0 ? 0.95 : 0.4), time);
    return {
      ...ground,
      z: lerp(
        ground.z + BURIED_M * (1 + awayM / DOUBLE_SIZE_AT_M),
        Math.max(ground.z, this.start.z - 2) + upM,
        risen,
      ),
    };
  }

  private groundAt(right: number, awayM: number, heading = this.heading): Position {
    const [x, y] = [
      this.start.x + awayM * Math.sin(heading + right),
      this.start.y + awayM * Math.cos(heading + right),
    ];
    return { x, y, z: this.game.session.field.solids.ground.roughHeightAt(x, y) };
  }

  /** The way in which most of the pylons would be in plain sight, the first above all. */
  private clearestWay(): { heading: number; isOpen: boolean } {
    const { field, player } = this.game.session;
    const isWooded = (heading: number) =>
      [0, PYLONS[0][1]].some((awayM) => {
        const { x, y } = this.groundAt(0, awayM, heading);
        return WOODED.includes(field.solids.ground.coverAt(x, y));
      });
    const ways = Array.from({ length: BEARINGS }, (_, i) => {
      const turn = wrapAngle((2 * Math.PI * i) / BEARINGS);
      const heading = this.start.heading + turn;
      const sees = (awayM: number, right: number, upM: number) => {
        const { x, y, z } = this.groundAt(right, awayM, heading);
        return Number(canSee(field.solids, eyeOf(player.walker), [x, y, z + upM]));
      };
      const seen = PYLONS.slice(0, 5).map(([, awayM, right, upM]) => sees(awayM, right, upM));
      const merit =
        3 * (sees(PYLONS[0][1], 0, 1) + seen[0]) + seen.reduce((a, b) => a + b) - Math.abs(turn) / 4;
      return { heading, merit, isOpen: seen[0] === 1 && !isWooded(heading) };
    });
    return ways.sort((a, b) => b.merit - a.merit)[0];
  }
}

function looking(from: Position, { x, y, z }: Position, fovDegrees: number): Eye {
  const [east, north] = [x - from.x, y - from.y];
  const pitch = Math.atan2(z - from.z, Math.hypot(east, north));
  return { x: from.x, y: from.y, z: from.z, heading: Math.atan2(east, north), pitch, fovDegrees };
}
