import { useState } from 'preact/hooks';
import { markersLeft, type Offer } from '../../rules/job.ts';
import type { Guide } from '../../rules/layer.ts';
import { Key, WithKeys, type Playing } from './parts.tsx';
import { useKeys } from './use-keys.ts';
import './conversation.css';

interface Props extends Playing {
  guide: Guide;
  /** Undefined until the server has answered. */
  meeting?: { firstMeeting: boolean; offers: Offer[] };
}

const TOPICS = ['survey', 'situation'] as const;
type Topic = (typeof TOPICS)[number];

export function Conversation({ game, guide, meeting }: Props) {
  const { say, session, errands, pilot } = game;
  const [subject, setSubject] = useState<Topic | Offer | undefined>(undefined);
  const { attempt } = session.progress.value;
  const line = (key: string, values?: Record<string, number>) =>
    say(`guide.${guide.character}.${key}`, values);
  const offer = typeof subject === 'object' ? subject : undefined;

  const choices = choose();
  useKeys((key) => choices[Number(key) - 1]?.act());

  function choose(): { text: string; act: () => void }[] {
    if (!meeting) return [];
    if (offer) {
      return [
        { text: say('bearing.talk.accept'), act: () => void errands.takeJob(offer.id) },
        { text: say('bearing.talk.decline'), act: () => setSubject(undefined) },
      ];
    }
    const report = errands.lastReport;
    const { bestScores } = session.progress.value;
    return [
      ...TOPICS.map((topic) => ({ text: line(`${topic}.question`), act: () => setSubject(topic) })),
      ...(attempt ? [] : meeting.offers).map((each) => ({
        text: say(each.id in bestScores ? 'bearing.talk.ask-again' : 'bearing.talk.ask-for-work'),
        act: () => setSubject(each),
      })),
      ...(report?.attempt.guide === guide.id
        ? [
            {
              text: say('bearing.talk.last-score'),
              act: () => game.hands.show({ name: 'score', guide, report }),
            },
          ]
        : []),
    ];
  }

  function speech(): string {
    if (!meeting) return '…';
    if (typeof subject === 'string') return line(`${subject}.answer`);
    if (offer) return say(`job.${offer.brief}.offer`, { count: offer.markerCount });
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
      {offer && (
        <p class="terms">
          <b>{say(`job.${offer.brief}.name`)}</b>{' '}
          {say('bearing.talk.terms', {
            count: offer.markerCount,
            km: Number((offer.tourM / 1000).toFixed(1)),
          })}
        </p>
      )}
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
