import type { Bot } from '../bot.ts';

export async function repairSource(_bot: Bot, _source: number): Promise<void> {}

export async function climbTower(_bot: Bot, _source: number): Promise<void> {}
