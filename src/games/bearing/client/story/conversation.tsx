import { useState } from 'preact/hooks';
import { markersLeft, type Offer } from '../../rules/jobs/attempt.ts';
import type { SeenGuide } from '../../rules/guides/state.ts';
import { Key, WithKeys, type Playing } from '../ui/parts.tsx';
import { useKeys } from '../ui/use-keys.ts';
import './conversation.css';

interface Props extends Playing {
  guide: SeenGuide;
  /** Undefined until the server has answered. */
  meeting?: { firstMeeting: boolean; offers: Offer[] };
}

const TOPICS = ['survey', 'situation'] as const;
type Topic = (typeof TOPICS)[number];

export function Conversation({ game, guide, meeting }: Props) {
  const { say, session, jobs, pilot } = game;
  const [subject, setSubject] = useState<Topic | undefined>(undefined);
  const { attempt } = session.progress.value;
  const line = (key: string, values?: Record<string, number>) =>
    say(`guide.${guide.character}.${key}`, values);

  const choices = choose();
  useKeys((key) => choices[Number(key) - 1]?.act());

  function choose(): { text: string; act: () => void }[] {
    if (!meeting) return [];
    const { bestScores } = session.progress.value;
    return [
      ...TOPICS.map((topic) => ({ text: line(`${topic}.question`), act: () => setSubject(topic) })),
      ...(attempt ? [] : meeting.offers).map((each) => ({
        text: say(each.id in bestScores ? 'bearing.talk.ask-again' : 'bearing.talk.ask-for-work'),
        act: () => jobs.showOffers(guide, meeting.offers),
      })),
    ];
  }

  function speech(): string {
    if (!meeting) return '…';
    if (typeof subject === 'string') return line(`${subject}.answer`);
    if (attempt) return line('unfinished', { count: markersLeft(attempt) });
    return line(meeting.firstMeeting ? 'first-greeting' : 'greeting');
  }

  return (
    <div class="sheet conversation" role="dialog" aria-label={line('name')}>
      <h3>
        {line('name')} <small>{line('post')}</small>
      </h3>
      <p class="speech" key={subject}>
        <WithKeys text={speech()} />
      </p>
      {choices.map(({ text, act }, i) => (
        <button key={text} data-first onClick={act}>
          {pilot.controls.device.value === 'keys' && <kbd>{i + 1}</kbd>} {text}
        </button>
      ))}
      <button onClick={() => pilot.escape()}>
        <Key action="escape" /> {say('bearing.talk.leave')}
      </button>
    </div>
  );
}
