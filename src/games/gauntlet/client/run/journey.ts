import { batch, effect, signal, untracked } from '@preact/signals';
import type { Design } from '../../rules/design/design.ts';
import { repaired } from '../../rules/design/figures.ts';
import type { Level } from '../../rules/levels/level.ts';
import type { Order } from '../../rules/levels/make.ts';
import { nextSeed } from '../../rules/run/progress.ts';
import type { Desk } from '../desk.ts';
import type { Built } from '../garage/props.ts';
import { levelPlay, showPlay, testPlay, type RunPlay } from './plays.ts';

/** All but `garage` lie over a driving view. `held` is a level that waits for the player after a reload. */
export type Screen =
  | 'title'
  | 'records'
  | 'start'
  | 'camp'
  | 'garage'
  | 'test'
  | 'loading'
  | 'drive'
  | 'held'
  | 'quitting'
  | 'over';

/** A view may draw a frame more before it is taken down, so its battle is freed after that. */
export const afterTwoFrames = (work: () => void): void =>
  void requestAnimationFrame(() => requestAnimationFrame(work));

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Which screen is up, what is being driven behind it, and the ways from one to the next. */
export class Journey {
  readonly screen = signal<Screen>('title');
  readonly play = signal<RunPlay | undefined>(undefined);
  /** What was last tried on the test ground. */
  draft?: Built;
  private moves = 0;

  constructor(private readonly desk: Desk) {
    const { session } = desk;
    let game: unknown;
    effect(() => {
      const career = session.career.value;
      if (!career) return;
      untracked(() => {
        const isDriving = career.run?.isDriving ?? false;
        if (game !== session.game && isDriving) this.drive('held');
        else if (game !== session.game) this.showAfresh('title');
        else if (!isDriving && ['drive', 'held', 'quitting'].includes(this.screen.value))
          this.screen.value = career.run ? 'camp' : career.tally ? 'over' : 'title';
        game = session.game;
        if (!isDriving) void desk.crew.level(this.nextLevel());
      });
    });
  }

  /** Shows a menu. After the garage, or for the title, it needs something new behind it. */
  show(screen: Screen): void {
    const kind = this.play.peek()?.kind;
    const needsShow = screen === 'title' ? kind !== 'show' : kind === undefined || kind === 'test';
    this.draft = undefined;
    if (needsShow) this.showAfresh(screen);
    else this.screen.value = screen;
  }

  /** To the next decision of the run, which is begun if there is none. */
  carryOn(): void {
    const { session } = this.desk;
    if (!session.game.career.run) session.apply(['begin']);
    this.show(session.game.career.run!.design ? 'camp' : 'start');
  }

  garage(): void {
    this.go('garage', undefined);
  }

  test(built: Built): void {
    this.draft = built;
    this.load('test', (level) => this.go('test', testPlay(this.desk, level, built.design)));
  }

  setOut(design: Design): void {
    const { session } = this.desk;
    this.load(this.nextLevel(), (level) => {
      if (!session.apply(['go', design])) return this.garage();
      session.game.supply(level);
      this.drive('drive');
    });
  }

  /** Mends all that the scrap in hand pays for, and sets out. */
  repairAndGo(): void {
    const { design, scrap } = this.desk.session.game.career.run!;
    this.setOut(repaired(this.desk.rulebook.armoury.parts, design!, scrap).design);
  }

  /** Where Escape leads from a menu, if anywhere. */
  back(): boolean {
    const screen = this.screen.peek();
    if (screen === 'held') this.screen.value = 'drive';
    else if (screen === 'quitting') this.screen.value = this.desk.session.game.sortie ? 'drive' : 'camp';
    else if (['records', 'start', 'camp', 'over'].includes(screen)) this.show('title');
    else return false;
    return true;
  }

  private drive(screen: Screen): void {
    this.draft = undefined;
    this.go(
      screen,
      levelPlay(this.desk.session, () => this.screen.peek() === 'drive'),
    );
  }

  /** The level that the player will drive next, in this run or a new one. */
  private nextLevel(): Order {
    const { career } = this.desk.session.game;
    return [career.run?.seed ?? nextSeed(career), career.run?.level ?? 1];
  }

  private showAfresh(screen: Screen): void {
    this.load(this.nextLevel(), (level) => this.go(screen, showPlay(this.desk, level)));
  }

  /** Shows a notice until a level is there. Whatever is gone to meanwhile takes its place. */
  private load(order: Order, then: (level: Level) => void): void {
    this.go('loading', undefined);
    const { moves } = this;
    void Promise.all([this.desk.crew.level(order), painted()]).then(([level]) => {
      if (moves === this.moves && this.desk.session.career.peek()) then(level);
    });
  }

  private go(screen: Screen, play: RunPlay | undefined): void {
    const before = this.play.peek();
    this.moves++;
    if (before && before !== play) afterTwoFrames(() => before.sortie.free());
    batch(() => {
      this.screen.value = screen;
      this.play.value = play;
    });
  }
}
