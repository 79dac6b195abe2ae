import { expect, type Page, type Request } from '@playwright/test';
import { Bot } from '../src/games/tower/bot/bot.ts';
import type { Probe } from '../src/games/tower/client/probe.ts';
import { isStraightWalk } from '../src/games/tower/rules/building/nav-graph.ts';
import type { Waypoint } from '../src/games/tower/rules/building/paths.ts';
import { Episode } from '../src/games/tower/rules/episode.ts';
import type { Checkpoint } from '../src/games/tower/rules/state.ts';
import { loadTower } from '../src/games/tower/server/content.ts';
import { wrapAngle } from '../src/kit/sim/exact-math.ts';
import { openScripts } from '../src/loader/scripts.ts';
import { RADIANS_PER_PIXEL } from '../src/stage/input/on-foot.ts';
import type { Place } from '../src/world/ground/walker.ts';

declare const tower: Probe;
declare function runFrames(count: number): void;
export type State = ReturnType<Probe['state']>;
export type Pace = 'walk' | 'jog' | 'sprint';

export const TOWER = loadTower();
const SPEEDS = TOWER.rulebook.player.speeds;
const FRAMES_A_SECOND = 30;
const REACHED_M = 0.3;
const AT_DOOR_M = 1.3;
const MOST_MOVES = 600;
const MOST_BOT_STEPS = 60 * 60 * FRAMES_A_SECOND;

/** The checkpoint as the bot reaches it, by playing from the start. */
export async function reachedByBot(name: string): Promise<Checkpoint> {
  const scripts = await openScripts({ sources: TOWER.scripts, onFault: (fault) => expect(fault).toBe('') });
  const episode = new Episode(TOWER, { seed: 1, scripts });
  const bot = new Bot(episode);
  for (let step = 0; episode.checkpoint.name !== name && step < MOST_BOT_STEPS; step++)
    episode.step(bot.command());
  expect(episode.checkpoint.name).toBe(name);
  return episode.checkpoint;
}

/** Plays the real page with real keys and a real mouse. The page's frames run only when it lets time pass. */
export class TowerPlayer {
  state!: State;
  private readonly mouse = { x: 200, y: 100 };
  private readonly held = new Set<string>();

  /** `listing` is the page's own request for its checkpoints. */
  constructor(
    readonly page: Page,
    private readonly listing: Request,
  ) {}

  /** Stops at the title. */
  static async open(page: Page, url: string, query = ''): Promise<TowerPlayer> {
    await page.addInitScript((frameMs) => {
      const due: FrameRequestCallback[] = [];
      let now = 0;
      window.requestAnimationFrame = (frame) => due.push(frame);
      const runFrames = (count: number) => {
        for (; count > 0; count--, now += frameMs) for (const frame of due.splice(0)) frame(now);
      };
      Object.assign(window, { runFrames });
    }, 1000 / FRAMES_A_SECOND);
    const listing = page.waitForRequest('**/checkpoints');
    await page.goto(`${url}/tower?probe&seed=1${query}`);
    await page.getByRole('heading', { name: 'Tower', level: 1 }).waitFor();
    return new TowerPlayer(page, await listing);
  }

  /** Stores a checkpoint in the account, as an earlier visit would have, and carries on from it. */
  async carryOnFrom(checkpoint: Checkpoint): Promise<void> {
    const { page, listing } = this;
    await expect(
      await page.request.post(listing.url(), { headers: listing.headers(), data: checkpoint }),
    ).toBeOK();
    await page.reload();
    await this.start(/^Carry on/);
  }

  async start(button: string | RegExp): Promise<void> {
    const { page } = this;
    await page.getByRole('button', { name: button }).click();
    const isPlaying = async () => {
      const sheets = await page.getByRole('dialog').count();
      return !(await this.pass(0)).isWaiting && sheets === 0;
    };
    await expect.poll(isPlaying, { intervals: [50], timeout: 120_000 }).toBe(true);
  }

  /** At least one frame. */
  async pass(seconds: number): Promise<State> {
    const count = Math.max(1, Math.round(seconds * FRAMES_A_SECOND));
    const json = await this.page.evaluate((it) => (runFrames(it), JSON.stringify(tower.state())), count);
    return (this.state = JSON.parse(json) as State);
  }

  /** With `TRIGPOINT_SHOTS` naming a folder, it keeps a picture there. */
  async photograph(name: string): Promise<void> {
    const folder = process.env.TRIGPOINT_SHOTS;
    if (!folder) return;
    await expect.poll(async () => (await this.pass(0)).isLoaded).toBe(true);
    await this.page.evaluate(() => tower.draw());
    await this.page.screenshot({ path: `${folder}/${name}.png` });
  }

  async press(key: string, seconds = 0.1): Promise<State> {
    await this.page.keyboard.press(key);
    return this.pass(seconds);
  }

  async hold(key: string, isHeld: boolean): Promise<void> {
    if (isHeld === this.held.has(key)) return;
    this.held[isHeld ? 'add' : 'delete'](key);
    await this.page.keyboard[isHeld ? 'down' : 'up'](key);
  }

  /** Lets any cinematic run to its end, and answers its prompts. */
  async watch(): Promise<void> {
    while (this.state.scene) await (this.state.scene.prompt ? this.press('KeyE', 0.15) : this.pass(0.3));
  }

  /** Moves the mouse by as much as will bring a place to the middle of the view. */
  async face({ x, y, z }: Place, pitches = true): Promise<void> {
    const { page, mouse } = this;
    const { eye } = this.state;
    if (!this.state.hasMouse) {
      await expect
        .poll(() =>
          page
            .evaluate(() => document.pointerLockElement !== null)
            .then((is) => is || page.mouse.click(200, 100)),
        )
        .toBe(true);
      Object.assign(mouse, { x: 200, y: 100 });
      await page.mouse.move(mouse.x, mouse.y);
    }
    const pitch = pitches ? Math.atan2(z - eye.z, Math.hypot(x - eye.x, y - eye.y)) : 0;
    mouse.x += Math.round(wrapAngle(Math.atan2(x - eye.x, y - eye.y) - eye.heading) / RADIANS_PER_PIXEL);
    mouse.y -= Math.round((pitch - eye.pitch) / RADIANS_PER_PIXEL);
    await page.mouse.move(mouse.x, mouse.y);
  }

  /** The building as the page has it now, in which to find ways. A door whose key is in hand is no bar. */
  map(): Episode {
    const { checkpoint } = new Episode(TOWER, { seed: 0 });
    const state = structuredClone(this.state);
    for (const { id, needs } of TOWER.plan.doors)
      if (needs && state.items[needs]) state.doors[id].isLocked = false;
    return new Episode(TOWER, { seed: 0, saved: { ...checkpoint, state } });
  }

  /** Goes to a sector, a thing, a door or a mark, through any doors on the way. It stops if a cinematic starts. */
  async goTo(name: string, pace: Pace = 'jog', withinM = 1.2): Promise<void> {
    const map = this.map();
    const isSector = map.layout.sectors.has(name);
    const goal = isSector ? map.building.paths.nodesIn(name)[0] : map.locate(name)!;
    const way = map.building.paths.route(this.state.player, goal, true)!;
    expect(way, `a way to ${name}`).not.toBeNull();
    const away = ({ x, y }: Place) => Math.hypot(x - this.state.player.x, y - this.state.player.y);
    const isThere = () =>
      name in this.state.doors
        ? away(goal) < AT_DOOR_M + 0.2
        : (isSector || away(goal) < withinM) && this.state.player.sector === goal.sector;
    for (let moves = 0; way.length > 0 && !isThere() && !this.state.scene; moves++) {
      expect(moves, `moves on the way to ${name}`).toBeLessThan(MOST_MOVES);
      expect(this.state.phase).toBe('playing');
      this.cutCorners(map, way);
      const [next] = way;
      const door = way
        .slice(0, 2)
        .find(({ through }) => through?.door && this.state.doors[through.door].open < 0.6)?.through;
      if (door && away(door) < AT_DOOR_M) await this.openDoor(door, pace === 'sprint');
      else if (away(next) < (pace === 'sprint' ? 2 : 1) * REACHED_M) way.shift();
      else await this.stride(next, pace, away(next));
    }
    for (const key of this.held) await this.hold(key, false);
    await this.pass(0.2);
  }

  /** Goes up to a thing, looks at it, and uses it. */
  async use(name: string): Promise<void> {
    await this.goTo(name);
    await this.aimAt(this.state.things[name], name);
    await this.press('KeyE');
  }

  /** The first move after the page has taken the mouse can go astray, so it looks until it is right. */
  async aimAt(place: Place, name: string): Promise<void> {
    for (let looks = 0; looks < 4 && this.state.focus?.id !== name; looks++) {
      await this.face(place, name in this.state.things);
      await this.pass(0.2);
    }
    expect(this.state.focus?.id).toBe(name);
  }

  private cutCorners({ building }: Episode, way: Waypoint[]): void {
    const { player } = this.state;
    const isHere = ({ sector }: Waypoint) => sector === player.sector;
    while (
      way.length > 1 &&
      isHere(way[0]) &&
      isHere(way[1]) &&
      isStraightWalk(building.solidsIn(player.sector), player, way[1])
    )
      way.shift();
  }

  private async openDoor(door: Place, kicks: boolean): Promise<void> {
    await this.hold('KeyW', false);
    await this.face(door, false);
    const { focus } = await this.pass(0.1);
    if (focus?.type === 'door' && (focus.label !== 'kick' || kicks || this.state.doors[focus.id].isJammed))
      await this.press('KeyE', 0);
  }

  private async stride(to: Place, pace: Pace, awayM: number): Promise<void> {
    const { eye } = this.state;
    const off = Math.abs(wrapAngle(Math.atan2(to.x - eye.x, to.y - eye.y) - eye.heading));
    await this.face(to, false);
    await this.hold('KeyW', off < 0.9);
    if (pace === 'sprint') await this.page.keyboard.press('ShiftLeft');
    else await this.hold('ShiftLeft', pace === 'jog');
    await this.pass(Math.min(off > 0.3 ? 0.1 : pace === 'sprint' ? 0.25 : 1, (0.9 * awayM) / SPEEDS[pace]));
  }
}
