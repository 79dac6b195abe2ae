import { STEP_SECONDS, RADIUS_M, type Place } from '../../../../world/ground/walker.ts';
import type { Episode } from '../episode.ts';
import type { Sound } from '../schema/names.ts';
import type { Actions } from '../schema/staging.ts';
import type { DoorState } from '../state.ts';
import { OPEN_ENOUGH, raised } from './building.ts';
import { WALL_M, type Door } from './layout.ts';

type Hand = 'player' | 'creature' | 'building';
const EAR_M = 1.2;

/** Works the doors. Only those that are moving cost anything. */
export class Doors {
  private readonly moving = new Map<string, Hand>();
  private readonly tried = new Set<string>();

  constructor(private readonly episode: Episode) {
    for (const [id, { motion }] of Object.entries(episode.state.doors))
      if (motion !== 'still') this.moving.set(id, 'building');
  }

  /** What a press would do, as a key under `tower.uses`. A door that is locked open is out of the player's hands. */
  label(id: string): string | undefined {
    const { open, motion, isLocked, isJammed } = this.episode.state.doors[id];
    if (isLocked) return open > 0 ? undefined : this.hasKey(id) ? 'unlock' : 'open';
    if (isJammed) return this.tried.has(id) ? 'kick' : 'open';
    if (motion === 'still') return open > 0 ? 'shut' : 'open';
    return { opening: 'kick', closing: 'slam', kicked: undefined, slamming: undefined }[motion];
  }

  press(id: string): void {
    const { episode } = this;
    const door = this.door(id);
    const state = episode.state.doors[id];
    const label = this.label(id);
    if (label === 'unlock') {
      this.lock(id, false);
      this.sound(door, 'unlock', episode.rulebook.sound.doorDb, 'player');
      episode.news.push({ type: 'unlocked', door: id, with: door.needs! });
    }
    if (label === 'kick') {
      episode.state.player.kickedAt = episode.state.seconds;
      episode.news.push({ type: 'kicked', door: id });
      this.start(id, 'kicked', 'player');
      episode.triggers.raise('kicked', { door: id });
    } else if (state.isLocked || state.isJammed) {
      this.tried.add(id);
      this.sound(door, 'rattle', episode.rulebook.sound.doorDb, 'player');
      episode.news.push({
        type: 'refused',
        door: id,
        why: state.isLocked ? 'locked' : 'jammed',
        needs: door.needs,
      });
      episode.triggers.raise('refused', { door: id });
    } else if (label)
      this.start(id, label === 'shut' ? 'closing' : label === 'slam' ? 'slamming' : 'opening', 'player');
  }

  work({ id, to }: Actions['door'], hand: Hand = 'building'): void {
    if (to === 'lock' || to === 'unlock') this.lock(id, to === 'lock');
    else
      this.start(
        id,
        ({ open: 'opening', burst: 'kicked', shut: 'closing', slam: 'slamming' } as const)[to],
        hand,
      );
  }

  step(): void {
    const { state, building, rulebook } = this.episode;
    for (const [id, hand] of this.moving) {
      const door = this.door(id);
      const now = state.doors[id];
      const isOpening = now.motion === 'opening' || now.motion === 'kicked';
      const isViolent = now.motion === 'kicked' || now.motion === 'slamming';
      const change = STEP_SECONDS / (isViolent ? door.type.kickSeconds : door.type.seconds);
      const open = isOpening ? Math.min(1, now.open + change) : Math.max(0, now.open - change);
      const crosses = open >= OPEN_ENOUGH !== now.open >= OPEN_ENOUGH;
      if (crosses && !isOpening && this.episode.bodies().some((body) => this.isInDoorway(door, body)))
        continue;
      now.open = open;
      if (crosses) building.refresh(building.layout.portals.get(door.portal)!);
      if (open !== Number(isOpening)) continue;
      now.motion = 'still';
      this.moving.delete(id);
      if (isViolent)
        this.sound(door, door.type.bangSound, rulebook.sound.kickDb - (isOpening ? 10 : 0), hand);
      else if (!isOpening) this.sound(door, 'latch', rulebook.sound.doorDb, hand);
    }
  }

  private door(id: string): Door {
    return this.episode.layout.doors.get(id)!;
  }

  private hasKey(id: string): boolean {
    const { needs } = this.door(id);
    return needs !== undefined && this.episode.holds(needs);
  }

  private lock(id: string, isLocked: boolean): void {
    const { state, building } = this.episode;
    state.doors[id].isLocked = isLocked;
    building.refresh(building.layout.portals.get(this.door(id).portal)!);
  }

  private start(id: string, motion: DoorState['motion'], hand: Hand): void {
    const { state, rulebook } = this.episode;
    const [door, now] = [this.door(id), state.doors[id]];
    if (
      now.motion === motion ||
      (now.open === Number(motion === 'opening' || motion === 'kicked') && now.motion === 'still')
    )
      return;
    Object.assign(now, { motion, isJammed: false });
    this.moving.set(id, hand);
    if (motion === 'kicked') this.sound(door, 'kick', rulebook.sound.kickDb, hand);
    else if (motion !== 'slamming') this.sound(door, door.type.openSound, rulebook.sound.doorDb, hand);
  }

  /** A door sounds on the player's side if they are next to it, so that it does not muffle itself. */
  private sound(door: Door, sound: Sound, db: number, hand: Hand): void {
    const at = this.episode.locate(door.id);
    if (at) this.episode.sound(sound, raised(at, EAR_M), db, hand);
  }

  private isInDoorway(door: Door, body: Place): boolean {
    const { axis } = this.episode.layout.portals.get(door.portal)!;
    const along = axis === 'x' ? 'y' : 'x';
    return (
      Math.abs(body.z - door.z) < door.height &&
      Math.abs(body[axis] - door[axis]) < WALL_M + RADIUS_M &&
      Math.abs(body[along] - door[along]) < door.width / 2 + RADIUS_M
    );
  }
}
