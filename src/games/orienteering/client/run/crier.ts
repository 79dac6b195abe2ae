import { signal } from '@preact/signals';
import type { Say } from '../../../../loader/messages.ts';
import { clockOf } from '../../../../stage/ui/clock.ts';
import { controlsOf } from '../../../../world/course/course.ts';
import { punchesFromTrack } from '../../rules/analysis/punches-from-track.ts';
import { scoreTerms } from '../../rules/event.ts';
import { awaitedStops } from '../../rules/run/punching.ts';
import type { Runner } from '../../rules/run/runner.ts';
import { TUNING } from '../../rules/run/tuning.ts';
import type { Run } from './run.ts';
import type { SoundName } from './sounds.ts';

interface News {
  tone: 'good' | 'bad' | 'plain';
  text: string;
  /** Such as the gap to a ghost. */
  aside?: string;
  until: number;
}

const NEWS_SECONDS = { good: 4, plain: 3, bad: 7 };
const LAST_CALL_SECONDS = 120;

const signsOf = (runner: Runner) => ({
  punches: runner.punches.length,
  wrong: runner.wrongPunches,
  guesses: runner.guesses.length,
  isOut: runner.trespassM > 0 || runner.isAstray,
  isDisqualified: runner.isDisqualified,
  penalty: runner.penaltySeconds,
  peekUntil: runner.peekUntil,
  ending: runner.ending,
});

/** Watches a run, and says and sounds what happens in it. */
export class Crier {
  readonly news = signal<News | undefined>(undefined);
  private before: ReturnType<typeof signsOf>;
  private second: number;
  private isRaised = false;
  private readonly limitSeconds: number;
  /** Each ghost's second at each control. */
  private readonly ghostPunches: (number | null)[][];

  constructor(private readonly run: Run) {
    const { layout, runner, seconds } = run.session;
    const { course, drill } = layout;
    this.before = signsOf(runner);
    this.second = Math.floor(seconds);
    const isScore = course.format === 'score';
    this.limitSeconds = isScore && drill !== 'locate' ? scoreTerms(course).limitSeconds : Infinity;
    this.ghostPunches = isScore
      ? []
      : run.company.ghosts.map((ghost) => punchesFromTrack(ghost, controlsOf(course)));
  }

  tell(
    tone: News['tone'],
    key: string,
    values?: Parameters<Say>[1],
    sound?: SoundName,
    aside?: string,
  ): void {
    const text = this.run.say(`orienteering.run.news.${key}`, values);
    this.news.value = { tone, text, aside, until: performance.now() + 1000 * NEWS_SECONDS[tone] };
    if (sound) this.run.sounds.play(sound);
  }

  update(): void {
    const { session, sounds, map } = this.run;
    const { runner } = session;
    const [before, now] = [this.before, (this.before = signsOf(runner))];
    if (performance.now() > (this.news.peek()?.until ?? Infinity)) this.news.value = undefined;
    if (map.isRaised.peek() !== this.isRaised) sounds.play(this.isRaised ? 'fold' : 'unfold');
    this.isRaised = map.isRaised.peek();
    if (!runner.ending) this.callTime(Math.floor(session.seconds));
    if (now.wrong > before.wrong)
      this.tell('bad', 'wrong', { code: runner.punches.at(-1)!.code }, 'wrongNumber');
    else if (now.punches > before.punches) this.cheerPunch();
    if (now.guesses > before.guesses) map.moveTo(runner.guesses.at(-1)!.place);
    if (now.guesses > before.guesses) sounds.play(runner.guesses.at(-1)!.points > 0 ? 'good' : 'refusal');
    if (now.isOut && !before.isOut) sounds.play('warning');
    const isFined =
      now.penalty - before.penalty >= TUNING.forbidden.cliffSeconds && now.peekUntil === before.peekUntil;
    if (now.isDisqualified && !before.isDisqualified) this.tell('bad', 'disqualified', {}, 'wrongNumber');
    else if (isFined && !now.isOut)
      this.tell('bad', 'cliff', { count: TUNING.forbidden.cliffSeconds }, 'warning');
    if (now.ending === 'finished' && !before.ending) sounds.play('score');
  }

  private callTime(second: number): void {
    const passes = (mark: number) => this.second < mark && second >= mark && second < mark + 2;
    if (passes(0)) this.run.sounds.play('go');
    else if (second < 0 && second > this.second) this.run.sounds.play('pip');
    else if (passes(this.limitSeconds)) this.tell('bad', 'time-up', {}, 'warning');
    else if (this.limitSeconds > LAST_CALL_SECONDS && passes(this.limitSeconds - LAST_CALL_SECONDS))
      this.tell('plain', 'last-call', {}, 'pip');
    this.second = second;
  }

  private cheerPunch(): void {
    const { session, company, say } = this.run;
    const { layout, runner } = session;
    const { course } = layout;
    const stop = course.stops[runner.passed.at(-1)!];
    const { code, seconds } = runner.punches.at(-1)!;
    this.run.thumbKnownPlace();
    if (course.format === 'score') return this.tell('good', 'scored', { code, count: stop.points ?? 1 });
    const number = controlsOf(course).indexOf(stop);
    const time = clockOf(seconds - (runner.punches.at(-2)?.seconds ?? 0));
    const [best] = this.ghostPunches
      .map((punches, ghost) => ({
        name: company.ghosts[ghost].name,
        gap: seconds - (punches[number] ?? NaN),
      }))
      .filter(({ gap }) => !Number.isNaN(gap))
      .sort((a, b) => b.gap - a.gap);
    const gap =
      best &&
      say(`orienteering.run.news.${best.gap > 0 ? 'behind' : 'ahead'}`, {
        name: best.name,
        time: clockOf(Math.abs(best.gap)),
      });
    const isLast = course.stops[awaitedStops(course, runner)[0]].kind === 'finish';
    this.tell('good', isLast ? 'last-control' : 'punched', { number: number + 1, time }, undefined, gap);
  }
}
