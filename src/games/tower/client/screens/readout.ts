import { signal } from '@preact/signals';
import type { Episode } from '../../rules/episode.ts';
import type { Happening } from '../../rules/happenings.ts';

const SLIP_SECONDS = 4.5;
const CHAPTER_SECONDS = 6;
const OBJECTIVE_SECONDS = 9;
const MOST_SLIPS = 3;

/** A line that shows for a moment. `item` is named where the text has `{item}`. */
export interface Slip {
  text: 'took' | 'took-many' | 'locked' | 'needs' | 'jammed' | 'unlocked';
  item?: string;
  count?: number;
  /** It is said under the door's own label, while that shows. */
  door?: string;
  until: number;
}

const inSteps = (value: number, steps: number) => Math.round(value * steps) / steps;

function readingOf({ state, focus }: Episode, passing: Readout['passing']) {
  const { player, creature, scene, speech } = state;
  const prompt = scene?.prompt;
  return {
    phase: state.phase,
    ending: state.ending,
    screen: state.screen,
    use: focus?.label,
    focusId: focus?.id,
    line: speech[0] && { who: speech[0].who, line: speech[0].line },
    isInScene: scene !== null,
    prompt: prompt && {
      ...prompt,
      progress: inSteps(prompt.progress, 50),
      timeLeft: inSteps(prompt.timeLeft, 100),
    },
    stamina: inSteps(player.stamina, 50),
    isSpent: player.isSpent,
    pulse: player.panic > 0.08 ? 2 * Math.round(player.pulse / 2) : undefined,
    isCrouched: player.stance === 'crouch',
    rounds:
      state.items.pistol && (player.isAiming || state.seconds - player.firedAt < 2)
        ? (state.items.round ?? 0)
        : undefined,
    stage: creature.isPresent && creature.orders === 'prowl' ? creature.stage : 'calm',
    chapter: passing.now < passing.chapterUntil ? state.chapter : '',
    objective: passing.now < passing.objectiveUntil ? state.objective : '',
    slips: passing.slips.filter(({ until }) => passing.now < until),
    items: state.items,
    slots: state.screen?.type === 'puzzle' ? state.puzzles[state.screen.id].slots : [],
    failures: passing.failures,
  };
}
export type Reading = ReturnType<typeof readingOf>;

/** What the screens show. It changes only when they would. */
export class Readout {
  readonly passing = { now: 0, chapterUntil: 0, objectiveUntil: 0, slips: [] as Slip[], failures: 0 };
  readonly reading;
  private written = '';

  constructor(episode: Episode) {
    this.reading = signal(readingOf(episode, this.passing));
  }

  note(happening: Happening): void {
    const { passing } = this;
    const slip = (shown: Omit<Slip, 'until'>) => {
      const others = passing.slips.filter(({ text, item }) => text !== shown.text || item !== shown.item);
      passing.slips = [...others, { ...shown, until: passing.now + SLIP_SECONDS }].slice(-MOST_SLIPS);
    };
    switch (happening.type) {
      case 'chapter':
        return void (passing.chapterUntil = passing.now + CHAPTER_SECONDS);
      case 'objective':
      case 'restored':
        return void (passing.objectiveUntil = passing.now + OBJECTIVE_SECONDS);
      case 'took':
        return slip({
          text: happening.count > 1 ? 'took-many' : 'took',
          item: happening.item,
          count: happening.count,
        });
      case 'refused':
        return slip({
          text: happening.why === 'locked' && happening.needs ? 'needs' : happening.why,
          item: happening.needs,
          door: happening.door,
        });
      case 'unlocked':
        return slip({ text: 'unlocked', item: happening.with });
      case 'puzzle':
        return void (passing.failures += Number(!happening.isSolved));
    }
  }

  update(seconds: number, episode: Episode): void {
    const { screen } = episode.state;
    if (!screen) this.passing.now += seconds;
    if (screen?.type !== 'puzzle') this.passing.failures = 0;
    const reading = readingOf(episode, this.passing);
    const written = JSON.stringify(reading);
    if (written !== this.written) this.reading.value = structuredClone(reading);
    this.written = written;
  }
}
