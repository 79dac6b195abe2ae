/** Turns scripts and small talk into pages of speech. */
import type { Say } from '../../../../loader/messages.ts';
import type { Outcome } from '../../rules/actions.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import { markersLeft } from '../../rules/jobs/attempt.ts';
import type { Progress } from '../../rules/player.ts';
import type { Beat, Script, Speaker } from '../../rules/story/state.ts';

export type Meeting = NonNullable<Outcome<'talk'>>;

export interface Page {
  text: string;
  /** With none, it is narrated. */
  speaker?: Speaker;
  /** The speaker is on the telephone or the radio. */
  isRemote?: boolean;
  /** The player's own words. */
  isReply?: boolean;
  /** It waits for a reply. */
  question?: Beat;
}

/** How many lines each pool of messages has. */
export const POOLS = {
  'stand-in': 4,
  unfinished: 3,
  'chair.missing': 5,
  'chair.returned': 6,
  'chair.wrong': 2,
  news: 3,
};
/** The points at which the staff think better of the player. */
export const STANDINGS = [0, 2000, 6000, 15_000, 40_000];

const linesOf = (text: string, voice: Omit<Page, 'text'>): Page[] =>
  text.split('\n').map((line) => ({ ...voice, text: line }));

export function answerTo(say: Say, { question, speaker, isRemote }: Page, reply: string): Page[] {
  return linesOf(say(`${question!.key}.${reply}.answer`), { speaker, isRemote });
}

/** A question that has had its reply is followed by that reply, and by the answer to it. */
export function pagesOf(say: Say, script: Script): Page[] {
  return script.beats.flatMap((beat) => {
    const voice = beat.by ? { speaker: { character: beat.by }, isRemote: true } : { speaker: script.speaker };
    if (!beat.replies) return linesOf(say(beat.key), voice);
    const asking = { ...voice, text: say(`${beat.key}.ask`), question: beat };
    if (!beat.chosen) return [asking];
    return [
      { ...asking, question: undefined },
      { text: say(`${beat.key}.${beat.chosen}.reply`), isReply: true },
      ...answerTo(say, asking, beat.chosen),
    ];
  });
}

/** What one Guide has to say for themselves. */
export class SmallTalk {
  constructor(
    private readonly say: Say,
    private readonly guide: Pick<SeenGuide, 'id' | 'character'>,
    private readonly progress: Progress,
  ) {}

  opening({ scripts, firstMeeting, chair }: Meeting): Page[] {
    const { say, guide, progress } = this;
    const story = scripts.flatMap((script) => [...this.apology(script), ...pagesOf(say, script)]);
    const [first] = scripts;
    const introducesItself = first?.beats[0]?.key.endsWith('.hello') && !first.speaker?.standsInFor;
    const hello = firstMeeting && !introducesItself ? this.own('hello') : [];
    const isThanked = scripts.some(({ beats }) => beats[0]?.key.endsWith('.seated'));
    const thanks = chair === 'returned' && !isThanked ? this.pooled('chair.returned') : [];
    if (story.length > 0) return [...hello, ...thanks, ...story];
    if (chair === 'returned' || chair === 'wrong') return [...hello, ...this.pooled(`chair.${chair}`)];
    const count = progress.attempt?.guide === guide.id ? markersLeft(progress.attempt) : 0;
    if (count > 0) return this.pooled('unfinished', { count });
    return firstMeeting ? hello : this.own('again');
  }

  /** What the player may ask, besides for work. */
  topics({ chair }: Meeting): { text: string; pages: Page[] }[] {
    const { guide, progress } = this;
    const chapter = progress.tasks.at(0)?.chapter ?? 'after';
    const isNewcomer = guide.id === 0 && progress.jobScore === 0;
    const standing = STANDINGS.findLastIndex((points) => progress.jobScore >= points);
    const answers = {
      survey: isNewcomer && this.common('survey.answer'),
      situation: guide.id === 0 && this.common('situation.answer'),
      duty: this.own('duty'),
      news: guide.id > 0 && this.common(`news.${chapter}.${guide.id % POOLS.news}`),
      chair: !isNewcomer && chair === 'missing' && this.pooled('chair.missing'),
      standing: progress.jobScore > 0 && this.common(`standing.${standing}`, { points: progress.jobScore }),
    };
    return Object.entries(answers).flatMap(([topic, pages]) =>
      pages ? { text: this.say(`bearing.conversation.${topic}.ask`), pages } : [],
    );
  }

  /** A stand-in explains themselves when they take up a part. */
  private apology({ speaker, beats }: Script): Page[] {
    if (!speaker?.standsInFor || !beats[0]?.key.endsWith('.hello')) return [];
    return this.pooled('stand-in', { name: this.say(`guide.${speaker.standsInFor}.name`) });
  }

  private own(line: string): Page[] {
    return this.said(this.say(`guide.${this.guide.character}.${line}`));
  }

  private pooled(pool: keyof typeof POOLS, values?: Parameters<Say>[1]): Page[] {
    return this.common(`${pool}.${this.guide.id % POOLS[pool]}`, values);
  }

  private common(key: string, values?: Parameters<Say>[1]): Page[] {
    return this.said(this.say(`bearing.conversation.${key}`, values));
  }

  private said(text: string): Page[] {
    return linesOf(text, { speaker: { character: this.guide.character } });
  }
}

/** A heading for a script that is no conversation. */
export function labelOf(say: Say, { scene, speaker }: Script): string {
  if (speaker) return say(`guide.${speaker.character}.name`);
  return say(`bearing.story.${/^(diary|oddment)\./.exec(scene)?.[1] ?? 'remark'}`);
}
