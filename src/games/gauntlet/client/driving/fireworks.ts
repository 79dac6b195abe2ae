import type { BattleEvent } from '../../rules/battle/types.ts';
import { apart, plus, vec, type Vec3 } from '../../rules/battle/vector.ts';
import type { Weapon } from '../../rules/parts/schema.ts';
import type { Figure } from '../machines/figure.ts';
import type { SoundName } from '../sound/sounds.ts';
import type { Chase } from './chase.ts';
import type { Fleet } from './fleet.ts';

type Of<Type> = Extract<BattleEvent, { type: Type }>;

interface Report {
  effect: string;
  sound: SoundName;
  /** Of its flash, and of what its hit throws up. */
  size: number;
  recoilM: number;
  shake: number;
}

const REPORTS: Record<Weapon['sort'], Report> = {
  light: { effect: 'muzzle', sound: 'lightGun', size: 0.75, recoilM: 0.07, shake: 0.04 },
  medium: { effect: 'muzzle', sound: 'mediumGun', size: 1.2, recoilM: 0.13, shake: 0.1 },
  cannon: { effect: 'cannon-blast', sound: 'cannon', size: 2.6, recoilM: 0.45, shake: 0.55 },
  artillery: { effect: 'plasma-muzzle', sound: 'lob', size: 1, recoilM: 0.3, shake: 0.3 },
  charged: { effect: 'plasma-muzzle', sound: 'bolt', size: 1.4, recoilM: 0.35, shake: 0.6 },
};
/** The radius of the ring of the effect `plasma-burst` at size 1. */
const BURST_M = 4;
const FELT_WITHIN_M = 30;
/** Each piece of scrap that follows another within this many steps chimes a little higher. */
const STREAK_TICKS = 40;

/** Turns what takes place in a battle into flashes, flying parts, sounds and shakes of the camera. */
export class Fireworks {
  /** A sound is played once in a step, however many guns or hits make it. */
  private readonly sounded = new Set<string>();
  private readonly flashed = new Set<object>();
  private isLifted = false;
  private streak = { count: 0, tick: 0 };

  constructor(
    private readonly fleet: Fleet,
    private readonly chase: Chase,
  ) {}

  show(events: readonly BattleEvent[], tick: number): void {
    const { fleet, chase } = this;
    const wrecked = new Set(events.flatMap((event) => (event.type === 'destroyed' ? event.machine : [])));
    this.sounded.clear();
    this.flashed.clear();
    for (const event of events) {
      const figure = 'machine' in event ? fleet.figures.get(event.machine) : undefined;
      const isOwn = figure !== undefined && figure === fleet.own;
      if (event.type === 'struck') this.struck(event, isOwn);
      else if (event.type === 'blast') this.blast(event);
      else if (event.type === 'scrapDropped') fleet.salvage.dropped(event.scrap, event.from);
      else if (!figure) continue;
      else if (event.type === 'fired') this.fired(event, figure, isOwn);
      else if (event.type === 'damaged') figure.sinceHurt[event.part] = 0;
      else if (event.type === 'partLost') this.lost(event, figure, wrecked.has(event.machine));
      else if (event.type === 'destroyed') this.destroyed(event, figure);
      else if (event.type === 'scrapTaken') this.scooped(event, figure, tick);
      else if (event.type === 'charged') this.play('charged', figure.position);
      else if (event.type === 'overheated' && isOwn) this.play('alarm');
      else if (event.type === 'recovered') this.play('crash', figure.position, 0.4);
      else if (event.type === 'crash' || event.type === 'landed') {
        const force = Math.min(1, event.speed / (event.type === 'crash' ? 10 : 20));
        this.play('crash', figure.position, force);
        if (event.type === 'crash')
          fleet.effects.spawn('sparks', event.at, { parameters: { size: 3 * force } });
        if (isOwn) chase.shake(force);
      }
    }
  }

  /** Sparks rise round a vehicle that waits on a pad, `share` of the way to being lifted. */
  lift({ position }: Figure, share: number, tick: number): void {
    if (share > 0 && tick % 3 === 0) this.fleet.effects.spawn('lifting', position, { parameters: { share } });
    if (share === 1 && !this.isLifted) this.fleet.sound.play('lifted');
    this.isLifted = share === 1;
  }

  private fired({ part, power }: Of<'fired'>, figure: Figure, isOwn: boolean): void {
    const barrel = figure.barrelOf(part);
    if (!barrel || this.flashed.has(barrel)) return;
    this.flashed.add(barrel);
    const { effect, sound, size, recoilM, shake } =
      REPORTS[figure.machine.layout.parts[part].part.weapon!.sort];
    const strength = 0.4 + 0.6 * power;
    barrel.recoilM = recoilM * strength;
    this.fleet.effects.spawn(effect, barrel.muzzle, { parameters: { size: size * strength } });
    this.play(sound, barrel.muzzle, strength, figure.machine.id);
    if (isOwn) this.chase.shake(shake * power);
  }

  private struck({ machine, by, sort, at, normal }: Of<'struck'>, isOwn: boolean): void {
    const { fleet } = this;
    const { size, shake } = REPORTS[sort];
    const place = plus(at, normal, 0.1);
    if (machine < 0) {
      fleet.effects.spawn('dirt', place, { parameters: { size }, tint: fleet.dustAt(at) });
      return this.play('thud', at);
    }
    fleet.effects.spawn('sparks', place, { parameters: { size } });
    this.play(isOwn ? 'struck' : 'ping', at, Math.min(1.3, 0.3 + size / 2));
    if (isOwn) this.chase.shake(0.1 + 1.5 * shake);
    else if (by === fleet.own?.machine.id) this.play('tick');
  }

  private blast({ at, radiusM, isPlasma }: Of<'blast'>): void {
    this.explode(isPlasma ? 'plasma-burst' : 'explosion', at, radiusM / BURST_M / (isPlasma ? 1 : 1.5));
    this.play(isPlasma ? 'burst' : 'explosion', at, Math.min(1, radiusM / BURST_M));
  }

  private lost({ part, at, fell }: Of<'partLost'>, figure: Figure, isWrecked: boolean): void {
    const { fleet } = this;
    const { machine } = figure;
    const piece = fleet.debris.shed(figure, part, isWrecked ? 10 : fell ? 3 : 7);
    if (part === 0 && machine.base !== 'loose') fleet.effects.spawn('wreck-fire', piece.at);
    else if (part % 3 === 1 || !fell) fleet.effects.spawn('falling', piece.at);
    if (fell || isWrecked) return;
    fleet.effects.spawn('part-burst', at, { parameters: { size: figure === fleet.own ? 0.7 : 1.3 } });
    this.play('breaking', at);
    if (figure !== fleet.own) return;
    this.chase.shake(0.8);
    if (machine.layout.parts[part].part.makesKw > 0) this.play('powerDown');
  }

  private destroyed({ at, isCrate }: Of<'destroyed'>, { machine }: Figure): void {
    if (isCrate) this.fleet.effects.spawn('splinters', at);
    else this.explode('explosion', at, 0.75 + 0.22 * machine.layout.radiusM);
    this.play(isCrate ? 'breaking' : 'explosion', at);
  }

  private scooped({ scrap }: Of<'scrapTaken'>, figure: Figure, tick: number): void {
    const { fleet, streak } = this;
    fleet.salvage.taken(scrap, figure.position);
    if (figure !== fleet.own) return;
    fleet.effects.spawn('scooped', plus(scrap.at, vec(0, 0, 0.6)));
    if (this.sounded.has('scoop') && !scrap.isToken) return;
    this.sounded.add('scoop');
    this.streak = { count: tick - streak.tick < STREAK_TICKS ? Math.min(12, streak.count + 1) : 0, tick };
    fleet.sound.play(scrap.isToken ? 'token' : 'scoop', {
      rate: scrap.isToken ? 1 : 2 ** (this.streak.count / 12),
    });
  }

  private explode(effect: string, at: Vec3, size: number): void {
    const { fleet, chase } = this;
    fleet.effects.spawn(effect, at, { parameters: { size } });
    if (at.z - fleet.heightAt(at.x, at.y) < 3) fleet.scorches.lay(at, 0, 6 * size, 6 * size);
    chase.shake(size * (1 - apart(at, chase.pivot) / FELT_WITHIN_M));
  }

  private play(name: SoundName, at?: Vec3, gain = 1, source = -1): void {
    const key = `${name} ${source}`;
    if (!this.sounded.has(key)) this.fleet.sound.play(name, { at, gain });
    this.sounded.add(key);
  }
}
