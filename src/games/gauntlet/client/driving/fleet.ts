import { Color, Group } from 'three';
import { Effects } from '../../../../stage/effects/effects.ts';
import { Strokes } from '../../../../stage/effects/strokes.ts';
import type { Machine } from '../../rules/battle/types.ts';
import { apart, direction, dot, headingOf, minus, type Vec3 } from '../../rules/battle/vector.ts';
import { liquidAt } from '../../rules/levels/level.ts';
import { Debris } from '../machines/debris.ts';
import { Figure } from '../machines/figure.ts';
import { Foundry } from '../machines/foundry.ts';
import { Marks } from '../machines/marks.ts';
import {
  CRATE_PAINT,
  ENEMY_PAINT,
  paintNamed,
  PAINTS,
  SPECIAL_PAINT,
  type Paint,
} from '../machines/paints.ts';
import { modelOf } from '../machines/models.ts';
import { Salvage } from '../machines/salvage.ts';
import type { Outfit } from '../outfit.ts';
import type { Play } from './play.ts';
import { Wake, type Surroundings } from './wake.ts';

const DRAWN_WITHIN_M = 380;
/** Nearer than this, a machine behind the eye may still cast its shadow into view. */
const ALWAYS_DRAWN_M = 25;
const WAKE_WITHIN_M = 190;
const WHITE = new Color();
const SPRAY = { water: new Color(1.3, 1.4, 1.5), lava: new Color(4, 1, 0.1) };

/** All that is shown of a battle's machines, and of what they leave behind. */
export class Fleet implements Surroundings {
  readonly object = new Group();
  readonly figures = new Map<number, Figure>();
  readonly foundry = new Foundry();
  readonly strokes = new Strokes(2400);
  readonly salvage = new Salvage();
  readonly heightAt = (x: number, y: number) => this.play.battle.heightAt(x, y);
  readonly debris = new Debris(this.heightAt);
  readonly tracks = new Marks('tread', 0.26, 1400, this.heightAt);
  readonly scorches = new Marks('blot', 0.6, 48, this.heightAt);
  readonly effects;
  readonly sound;
  private readonly shadows = new Marks('blot', 0.5, 96, this.heightAt);
  private readonly wakes = new Map<Figure, Wake>();
  private readonly dust: Color;

  constructor(
    private readonly outfit: Outfit,
    private readonly play: Play,
    lights: number,
  ) {
    this.sound = outfit.sound;
    this.effects = new Effects(outfit.effects, { particles: 3000, lights });
    this.dust = new Color(play.level.scenery.look.soil[0]).lerp(WHITE, 0.25);
    const { foundry, strokes, tracks, scorches, shadows, effects } = this;
    this.object.add(...[foundry, strokes, tracks, scorches, shadows, effects].map(({ object }) => object));
    this.muster();
  }

  get own(): Figure | undefined {
    return this.figures.get(this.play.own ?? -1);
  }

  dustAt(at: Vec3): Color {
    const liquid = liquidAt(this.play.level, at);
    return liquid ? SPRAY[liquid] : this.dust;
  }

  /** Brings the figures into step with the battle. Call it once a step's events have been shown. */
  muster(): void {
    const { machines } = this.play.battle;
    for (const [id, figure] of this.figures) {
      if (machines.get(id) === figure.machine) figure.stepped();
      else this.figures.delete(id);
    }
    for (const [id, machine] of machines) {
      if (this.figures.has(id)) continue;
      this.figures.set(id, new Figure(machine, this.paintOf(machine)));
      for (const { part } of machine.layout.parts)
        for (const mould of Object.values(modelOf(part))) if (mould) this.foundry.cast(mould);
    }
  }

  pose(share: number, seconds: number): void {
    for (const figure of this.figures.values()) if (!figure.machine.isAsleep) figure.pose(share, seconds);
    this.debris.advance(seconds);
    this.salvage.advance(seconds);
  }

  /** What is near the eye gives off dust, smoke and sound. In a pause nothing does. */
  trail(eye: Vec3, seconds: number, isPaused: boolean): void {
    const isLive = ({ machine, position }: Figure) =>
      !isPaused &&
      !machine.isAsleep &&
      this.figures.get(machine.id)?.machine === machine &&
      apart(position, eye) < WAKE_WITHIN_M;
    for (const [figure, wake] of this.wakes) if (!isLive(figure) && this.wakes.delete(figure)) wake.end();
    for (const figure of this.figures.values()) {
      if (!isLive(figure)) continue;
      if (!this.wakes.has(figure)) this.wakes.set(figure, new Wake(figure, figure === this.own, this));
      this.wakes.get(figure)!.update(seconds);
    }
    this.effects.update(seconds, eye);
  }

  /** Begins `strokes`, which the caller adds to and ends. */
  draw(eye: Vec3 & { heading: number; pitch: number }, isCalm: boolean): void {
    const { foundry, strokes, shadows } = this;
    const ahead = direction(eye.heading, eye.pitch);
    foundry.begin();
    strokes.begin(eye);
    shadows.clear();
    for (const figure of this.figures.values()) {
      const { position, rotation, machine } = figure;
      const awayM = apart(position, eye);
      if (
        awayM > DRAWN_WITHIN_M ||
        (awayM > ALWAYS_DRAWN_M && dot(minus(position, eye), ahead) < 0.2 * awayM)
      )
        continue;
      figure.draw(foundry, isCalm);
      const [wide, long] = machine.layout.parts[0].part.cells;
      if (awayM < WAKE_WITHIN_M)
        shadows.lay(position, headingOf(rotation), 0.7 * wide + 1.8, 0.7 * long + 1.2);
    }
    this.debris.draw(foundry);
    this.salvage.draw(foundry, strokes, this.play.battle.scrap, eye);
    foundry.end();
  }

  dispose(): void {
    for (const wake of this.wakes.values()) wake.end();
    for (const each of [this.foundry, this.strokes, this.tracks, this.scorches, this.shadows, this.effects])
      each.dispose();
  }

  private paintOf(machine: Machine): Paint {
    const { play, outfit } = this;
    if (machine.id === play.own) return paintNamed(outfit.choices.peek().paint);
    const driver = play.driverOf?.(machine);
    const all = Object.values(PAINTS);
    if (driver) return driver.paint ? paintNamed(driver.paint) : all[machine.id % all.length];
    if (machine.base === 'loose') return CRATE_PAINT;
    return outfit.armoury.designs[machine.design.name]?.role === 'special' ? SPECIAL_PAINT : ENEMY_PAINT;
  }
}
