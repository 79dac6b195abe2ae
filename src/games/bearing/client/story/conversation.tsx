import { Key, WithKeys } from '../../../../stage/shell/keys.tsx';
import type { Say } from '../../../../loader/messages.ts';
import type { Game } from '../game.ts';
import type { Playing } from '../ui/parts.tsx';
import { useKeys } from '../../../../stage/input/use-keys.ts';
import type { StoryScreen } from './screens.ts';
import { answerTo, SmallTalk, type Page } from './speech.ts';
import './conversation.css';

type Talking = Extract<StoryScreen, { name: 'talking' }>;

interface Choice {
  text: string;
  act: () => void;
  /** It only turns the page, so the use key does it too. */
  isOnward?: boolean;
}

export function choicesOn(game: Game, screen: Talking): Choice[] {
  const { say, hands, session, jobs, story } = game;
  const { guide, meeting, pages: [page, ...rest] = [] } = screen;
  if (!meeting || !page) return [];
  const turnTo = (pages: Page[]) => hands.show({ ...screen, pages });
  const onward = (key: string, act: () => void) => [
    { text: say(`bearing.conversation.${key}`), act, isOnward: true },
  ];
  const { question } = page;
  if (question) {
    return question.replies!.map((reply) => ({
      text: say(`${question.key}.${reply}.reply`),
      act() {
        void session.act('reply', { question: question.key, reply });
        turnTo([...answerTo(say, page, reply), ...rest]);
      },
    }));
  }
  if (rest.length > 0) return onward('go-on', () => turnTo(rest));
  const { report, offers } = meeting;
  const epilogue = story.epilogue.value;
  if (epilogue) return onward('go-on', () => story.showEpilogue(epilogue));
  if (report) return onward('score', () => jobs.showScore(guide, report));
  const progress = session.progress.value;
  const goal = progress.tasks.at(0)?.goal;
  const wanted = goal?.kind === 'job' && goal.guide === guide.id ? goal.job : undefined;
  const topics = new SmallTalk(say, guide, progress).topics(meeting);
  return [
    { text: say('bearing.conversation.work'), act: () => jobs.showOffers(guide, offers, wanted) },
    ...topics.map(({ text, pages }) => ({ text, act: () => turnTo(pages) })),
  ];
}

export function SpeakerName({ say, speaker, isRemote }: { say: Say } & Pick<Page, 'speaker' | 'isRemote'>) {
  if (!speaker) return null;
  const { character, standsInFor } = speaker;
  const post = standsInFor
    ? say('bearing.conversation.as', { name: say(`guide.${standsInFor}.name`) })
    : say(isRemote ? 'bearing.conversation.on-the-line' : `guide.${character}.post`);
  return (
    <>
      {say(`guide.${character}.name`)} <small>{post}</small>
    </>
  );
}

export function Conversation({ game, screen }: Playing & { screen: Talking }) {
  const { say, pilot } = game;
  const { character } = screen.guide;
  const { text, speaker, isRemote, question } = screen.pages?.[0] ?? { text: '…', speaker: { character } };
  const choices = choicesOn(game, screen);
  const hasKeys = pilot.controls.device.value === 'keys';
  useKeys((key) => choices[Number(key) - 1]?.act());
  return (
    <div class="sheet conversation" role="dialog" aria-label={say(`guide.${character}.name`)}>
      <h3>
        <SpeakerName say={say} speaker={speaker} isRemote={isRemote} />
      </h3>
      <p class={isRemote ? 'speech remote' : 'speech'} key={text} aria-live="polite">
        <WithKeys text={text} />
      </p>
      {choices.map((choice, i) => (
        <button key={choice.text} class={question && 'reply'} data-first onClick={choice.act}>
          {hasKeys && (choice.isOnward ? <Key action="use" /> : <kbd>{i + 1}</kbd>)} {choice.text}
        </button>
      ))}
      <button class="leave" onClick={() => pilot.escape()}>
        <Key action="escape" /> {say('bearing.conversation.leave')}
      </button>
    </div>
  );
}
