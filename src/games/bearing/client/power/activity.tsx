import { distance } from '../../../../kit/sim/exact-math.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Happening } from '../../rules/happenings.ts';
import { endOf } from '../../rules/power/network.ts';
import type { Piece, SeenSource } from '../../rules/power/state.ts';
import { canTouch, TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Game } from '../game.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { Cast } from '../../../../stage/view/cast.ts';
import { drawGrid, sourceName } from './draw-grid.ts';
import { FuseBoxes } from './fuse-boxes.ts';
import { glowOf, Receiver } from './receiver.ts';

const GLOW_EASE_PER_SECOND = 1.5;
const PANEL_MIDDLE_M = 2.2;

export class PowerActivity implements Activity {
  private readonly receivers: Cast<Receiver>;
  private readonly boxes: Cast<FuseBoxes>;
  private readonly arcing: Emitter;

  constructor(private readonly game: Game) {
    this.receivers = new Cast(game.landscape, game.lifetime);
    this.boxes = new Cast(game.landscape, game.lifetime);
    this.arcing = game.sounds.engine.play('arcing', { gain: 0 });
  }

  private get sources(): SeenSource[] {
    return this.game.session.nearby.peek().power ?? [];
  }

  update(seconds: number): void {
    const { walker } = this.game.session.player;
    let nearest: Piece | undefined;
    for (const source of this.sources) {
      const { id, kind, tower, pieces } = source;
      const glow = glowOf(source.share, this.game.overcast);
      if (kind === 'solar' && tower)
        this.receivers
          .get(id, () => new Receiver(source, tower.heightM))
          .update(glow, 1 - Math.exp(-GLOW_EASE_PER_SECOND * seconds));
      if (!pieces) continue;
      const key = `${id} ${pieces.map(({ isBroken }) => Number(isBroken)).join('')}`;
      this.boxes.get(key, () => new FuseBoxes(source, pieces)).update(glow);
      for (const piece of pieces)
        if (piece.isBroken && (!nearest || distance(piece, walker) < distance(nearest, walker)))
          nearest = piece;
    }
    this.arcing.gain = Number(nearest !== undefined);
    if (nearest) this.arcing.at = { x: nearest.x, y: nearest.y, z: nearest.z + TARGET_HEIGHT_M };
    this.receivers.endFrame();
    this.boxes.endFrame();
  }

  usable(): Usable | undefined {
    const { session, say, gaze, hands } = this.game;
    const { field, player } = session;
    for (const { id, pieces = [], tower } of this.sources) {
      const piece = pieces.findIndex((it) => it.isBroken && canTouch(field, player.walker, gaze, it));
      const prompt = say('bearing.power.repair');
      if (piece >= 0 && !player.progress.unlocked.includes('toolkit'))
        return { prompt, use: () => hands.notify('plain', 'power.no-toolkit') };
      if (piece >= 0)
        return {
          prompt,
          holdSeconds: field.tuning.power.repairSeconds,
          use: () => void this.repair(id, piece),
        };
      const end = tower && player.progress.towersClimbed.includes(id) && endOf(tower, player.walker);
      if (end)
        return {
          prompt: say(`bearing.power.go-${end === 'top' ? 'down' : 'up'}`),
          use: () => void this.takeShortCut(id),
        };
    }
    return undefined;
  }

  hear(happening: Happening): void {
    const { hands, sounds, session, say } = this.game;
    if (happening.type === 'piece-repaired') {
      sounds.play('fuseIn');
      if (happening.left > 0) hands.notify('good', 'power.left', { count: happening.left });
    } else if (happening.type === 'panel-burnt-out') {
      const at = { ...happening.at, z: happening.at.z + PANEL_MIDDLE_M };
      this.game.effects.spawn('burn-out', at);
      sounds.engine.play('burnOut', { at });
      hands.notify('bad', 'power.burnt-out');
    } else if (happening.type === 'source-repaired') {
      sounds.play('powerOn');
      hands.notify('good', 'power.repaired', {
        source: sourceName(say, session.player.progress.sourcesKnown[happening.source]),
      });
    } else if (happening.type === 'tower-climbed') hands.notify('good', 'power.climbed');
  }

  drawOnMap(sheet: Sheet): void {
    const { hands, say, session } = this.game;
    if (!hands.isOn('result', 'score')) drawGrid(sheet, say, session.field, session.player.progress);
  }

  private async repair(source: number, piece: number): Promise<void> {
    const { session, hands, gaze } = this.game;
    const outcome = await session.act('repairPiece', { source, piece, gaze });
    if (outcome !== 'repaired') hands.notify('bad', outcome ? 'out-of-reach' : 'no-answer');
  }

  private async takeShortCut(source: number): Promise<void> {
    const { session, hands, sounds } = this.game;
    const isDone = await session.act('takeShortCut', { source });
    if (isDone) sounds.play('latch');
    else hands.notify('bad', isDone === undefined ? 'no-answer' : 'out-of-reach');
  }
}
