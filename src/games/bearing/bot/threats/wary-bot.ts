import type { WalkCommand } from '../../../../world/ground/walk.ts';
import { Eyes } from '../../rules/threats/eyes.ts';
import { poseOf } from '../../rules/threats/motion.ts';
import type { Pylon } from '../../rules/threats/state.ts';
import { Bot } from '../bot.ts';
import { leapOverLines } from './maypoles.ts';

const GLANCE_EVERY_STEPS = 4;
/** It lies down when a meter is this full, which leaves enough for a long crawl. */
const DUCK_AT = 0.55;
const FORESIGHT_STEPS = [0, 20];

/** The same bot, with the reflexes that pylons call for: it crawls when watched too long, and jumps lines. */
export class WaryBot extends Bot {
  readonly eyes: Eyes;
  private isFlat = false;

  constructor(private readonly bot: Bot) {
    super(bot.access);
    this.eyes = new Eyes(bot.access.field);
  }

  override async step(command: Partial<WalkCommand> = {}): Promise<void> {
    const { player, nearby } = this.access;
    const pylons = nearby.value.threats?.pylons;
    if (!pylons) return this.bot.step(command);
    const { count } = player.progress.moves;
    const isGlance = player.clock % GLANCE_EVERY_STEPS === 0;
    if (isGlance) this.isFlat = this.isWatchedTooLong(pylons);
    const intended: WalkCommand = {
      heading: player.walker.heading,
      pitch: 0,
      forward: 0,
      right: 0,
      run: false,
      jump: false,
      stance: 'stand',
      ...command,
      ...(this.isFlat && !command.jump && { stance: 'prone' }),
    };
    const leap = player.clock % 2 === 0 ? leapOverLines(this.access, pylons, intended) : [];
    if (leap.length === 0) return this.bot.step(intended);
    for (const step of leap) if (player.progress.moves.count === count) await this.bot.step(step);
  }

  private isWatchedTooLong(pylons: Pylon[]): boolean {
    const { field, player, live } = this.access;
    const upright = { ...player.walker, stance: 'stand' } as const;
    return (live.value.threats?.watchers ?? []).some(({ pylon: id, meter, dash }) => {
      const pylon = pylons.find((it) => it.id === id);
      if (meter < DUCK_AT || !pylon || pylon.kind === 'maypole') return false;
      const { kind } = pylon;
      return FORESIGHT_STEPS.some((steps) => {
        const pose = dash ?? poseOf(field.tuning.threats.pylons, pylon, player.clock + steps);
        return this.eyes.ofPylon(kind, pose, upright) > 0;
      });
    });
  }
}
