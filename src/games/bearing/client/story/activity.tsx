import { signal } from '@preact/signals';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { boxOf, grownBox } from '../../../../world/format/plane.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import type { Happening } from '../../rules/happenings.ts';
import { canTouch } from '../../rules/reach.ts';
import type { Script, Telling } from '../../rules/story/state.ts';
import type { Activity, Usable } from '../activity.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import type { Sheet } from '../../../../stage/map/sheet.ts';
import { BackButton } from '../ui/parts.tsx';
import { Asides } from './asides.ts';
import { choicesOn, Conversation } from './conversation.tsx';
import { drawTask, placeOf } from './draw-task.ts';
import { Epilogue } from './epilogue.tsx';
import { Notebook } from './notebook.tsx';
import { SetPiece } from './set-piece.ts';
import { labelOf, pagesOf, SmallTalk } from './speech.ts';
import { TaskSlip } from './task-slip.tsx';
import { Wayside } from './wayside.ts';

const MAP_MARGIN_M = 120;
/** Nothing is read during a stall, or in a hidden tab. */
const LONGEST_FRAME_SECONDS = 0.5;
/** Behind the epilogue, the camera goes up so far, and turns so fast. */
const PARTING = { riseM: 70, riseSeconds: 25, radiansPerSecond: 0.03 };

export class StoryActivity implements Activity {
  readonly asides: Asides;
  /** It has been told, and waits for the last conversation to finish. */
  readonly epilogue = signal<Script | undefined>(undefined);
  private readonly wayside: Wayside;
  private readonly setPiece: SetPiece;
  private epilogueSeconds = 0;
  private hasNewTask = false;

  constructor(private readonly game: Game) {
    this.asides = new Asides((sound) => game.sounds.play(sound));
    this.wayside = new Wayside(game);
    this.setPiece = new SetPiece(game);
  }

  private get showsSlip(): boolean {
    return this.game.hands.isOn('walking', 'map', 'handset', 'riding');
  }

  update(frameSeconds: number, time: number): void {
    const { hands } = this.game;
    const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    this.wayside.update(time);
    this.epilogueSeconds = hands.isOn('epilogue') ? this.epilogueSeconds + seconds : 0;
    this.setPiece.update(seconds, time);
    this.asides.now = time;
    if (!this.showsSlip) return;
    this.asides.update(seconds);
    if (this.hasNewTask) this.frameTask();
    if (this.epilogue.peek()) hands.notify('good', 'story.ended');
    this.epilogue.value = undefined;
  }

  eye(): Eye | undefined {
    const { hands, camera, settings } = this.game;
    if (hands.isOn('set-piece')) return this.setPiece.eye();
    if (!hands.isOn('epilogue')) return undefined;
    const { riseM, riseSeconds, radiansPerSecond } = PARTING;
    const isStill = settings.peek().reducedMotion;
    const share = isStill ? 1 : 1 - Math.exp(-((this.epilogueSeconds / riseSeconds) ** 2) * 3);
    const heading = camera.heading + (isStill ? 0 : radiansPerSecond * this.epilogueSeconds);
    return { ...camera.eye, z: camera.eye.z + riseM * share, heading, pitch: -0.18 * share };
  }

  usable(): Usable | undefined {
    const { session, say, gaze } = this.game;
    const { field, player, nearby } = session;
    const guide = nearby.peek().guides?.find((it) => canTouch(field, player.walker, gaze, it));
    // A player who has just been told to sound the horn is still facing whoever told them.
    const isTryingHorn = this.game.transport.horn.isUp.peek() && player.progress.hornReadyAt === 0;
    if (guide && !isTryingHorn) {
      const prompt = say('bearing.conversation.prompt', { name: say(`guide.${guide.character}.name`) });
      return { prompt, use: () => void this.talk(guide) };
    }
    const stake = player.progress.stakes.find((it) => canTouch(field, player.walker, gaze, it));
    return stake && { prompt: say('bearing.story.stake'), use: () => void this.readStake(stake.id) };
  }

  /** The use key turns the page. A gamepad's presses the button that has the focus. */
  press(action: Action): boolean {
    const { hands, pilot } = this.game;
    const screen = hands.screen.peek();
    if (screen.name === 'set-piece') return true;
    if ((action !== 'use' && action !== 'confirm') || pilot.controls.device.peek() !== 'keys') return false;
    if (screen.name === 'talking')
      choicesOn(this.game, screen)
        .find(({ isOnward }) => isOnward)
        ?.act();
    else if (screen.name === 'epilogue') document.querySelector<HTMLElement>('[data-onward]')?.click();
    else return false;
    return true;
  }

  escape(): void {
    const { hands } = this.game;
    const screen = hands.screen.peek();
    const report = screen.name === 'talking' && screen.meeting?.report;
    if (report) hands.notify('good', 'job.scored-unseen', { points: report.points.total });
    else if (screen.name === 'talking' && (screen.pages?.length ?? 0) > 1)
      hands.notify('plain', 'story.in-the-log');
  }

  hear(happening: Happening): void {
    const { say, sounds } = this.game;
    if (happening.type === 'job-started') this.asides.drop('done');
    else if (happening.type === 'told') this.tell(happening.as, happening.script);
    else if (happening.type === 'errand-lapsed') sounds.play('refusal');
    else if (happening.type === 'task-begun') this.hasNewTask = true;
    else if (happening.type === 'task-done') {
      const title = say(`task.${happening.task}.title`);
      this.asides.add({ kind: 'done', label: say('bearing.story.done'), title, sound: 'stamp' });
    } else if (happening.type === 'unlocked') {
      const [title, text] = ['title', 'text'].map((part) =>
        say(`bearing.unlock.${happening.unlock}.${part}`),
      );
      this.asides.add({ kind: 'issued', label: say('bearing.story.issued'), title, text, sound: 'good' });
    }
  }

  drawOnMap(sheet: Sheet): void {
    const { say, session, hands } = this.game;
    if (hands.isOn('map')) drawTask(sheet, say, session.progress.peek());
  }

  ui() {
    const { game } = this;
    const screen = game.hands.screen.value;
    if (screen.name === 'talking') return <Conversation game={game} screen={screen} />;
    if (screen.name === 'notebook') return <Notebook game={game} />;
    if (screen.name === 'epilogue') return <Epilogue game={game} script={screen.script} />;
    if (screen.name !== 'set-piece') return this.showsSlip && <TaskSlip game={game} />;
    const text = this.setPiece.page.value?.text;
    return (
      <div class={this.setPiece.isFading.value ? 'cinema set-piece fading' : 'cinema set-piece'}>
        <p class="line" key={text} role="status">
          {text}
        </p>
        <BackButton game={game} label="bearing.story.skip" />
      </div>
    );
  }

  showEpilogue(script: Script): void {
    this.epilogue.value = undefined;
    this.game.hands.show({ name: 'epilogue', script });
    this.game.sounds.play('score');
  }

  async recallEpilogue(): Promise<void> {
    const { session, hands } = this.game;
    const script = await session.act('readEpilogue', null);
    if (!script) hands.notify('bad', 'no-answer');
    else if (hands.isOn('notebook')) this.showEpilogue(script);
  }

  private tell(as: Telling, script: Script): void {
    const { say, hands } = this.game;
    const [pages, label] = [pagesOf(say, script), labelOf(say, script)];
    if (as === 'epilogue') this.epilogue.value = script;
    else if (as === 'note') this.asides.addFirst({ kind: as, label, text: pages[0].text, sound: 'tinLid' });
    else if (as === 'set-piece' && hands.traits.moves) this.setPiece.begin(pages);
    else for (const { text } of pages) this.asides.add({ kind: 'remark', label, text, sound: 'note' });
  }

  /** Lays the map out on the new task's route. */
  private frameTask(): void {
    const { session, desk } = this.game;
    const { progress } = session.player;
    const task = progress.tasks.at(0);
    const place = task && placeOf(task.goal, progress);
    this.hasNewTask = false;
    if (!task || !place || progress.attempt || task.goal.kind === 'survey' || task.goal.kind === 'job')
      return;
    const route = [progress.wakeAt, place, ...progress.stakes.filter(({ id }) => task.stakes.includes(id))];
    desk.show(grownBox(boxOf(route.flatMap(({ x, y }) => [x, y])), (place.radiusM ?? 0) + MAP_MARGIN_M));
  }

  private async readStake(stake: number): Promise<void> {
    const { hands, session, gaze } = this.game;
    const isRead = await session.act('readStake', { stake, gaze });
    if (!isRead) hands.notify('bad', isRead === false ? 'out-of-reach' : 'no-answer');
  }

  private async talk(guide: SeenGuide): Promise<void> {
    const { hands, session, jobs, say, gaze } = this.game;
    const waiting = { name: 'talking', guide } as const;
    hands.show(waiting);
    const meeting = await session.act('talk', { guide: guide.id, gaze });
    if (hands.screen.peek() !== waiting) {
      if (meeting?.report) hands.notify('good', 'job.scored', { points: meeting.report.points.total });
    } else if (!meeting) {
      hands.notify('bad', meeting === null ? 'out-of-reach' : 'no-answer');
      hands.show({ name: 'walking' });
    } else if (meeting.report && meeting.scripts.length === 0 && meeting.chair !== 'returned')
      jobs.showScore(guide, meeting.report);
    else {
      const pages = new SmallTalk(say, guide, session.player.progress).opening(meeting);
      hands.show({ ...waiting, meeting, pages });
    }
  }
}
