import { useState } from 'preact/hooks';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import type { Progress } from '../../rules/player.ts';
import type { Unlock } from '../../rules/unlocks.ts';
import { Lesson } from '../ui/lesson.tsx';
import type { Playing } from '../ui/parts.tsx';

const has = (unlock: Unlock) => (progress: Progress) => progress.unlocked.includes(unlock);

/** Each topic, and whether the player has come to it. */
const TOPICS: Record<string, (progress: Progress) => boolean> = {
  navigating: () => true,
  surveying: () => true,
  jobs: ({ guidesMet }) => guidesMet.length > 0,
  guides: ({ guidesMet }) => guidesMet.length > 0,
  trucks: has('horn'),
  flags: has('horn'),
  meter: has('meter'),
  power: has('toolkit'),
  pylons: has('pylons'),
  finder: has('finder'),
  lattice: has('lattice'),
  guards: has('guards'),
};

export function Paragraphs({ text }: { text: string }) {
  return (
    <>
      {text.split('\n').map((paragraph) => (
        <p key={paragraph}>
          <WithKeys text={paragraph} />
        </p>
      ))}
    </>
  );
}

export function Handbook({ game: { say, session } }: Playing) {
  const topics = Object.keys(TOPICS).filter((each) => TOPICS[each](session.progress.value));
  const [topic, setTopic] = useState(topics[0]);
  const count = Object.keys(TOPICS).length - topics.length;
  const { baseRadiusM, rangeM, ringM } = session.field.tuning.survey;
  return (
    <>
      <div class="tabs">
        {topics.map((each) => (
          <button key={each} aria-pressed={each === topic} onClick={() => setTopic(each)}>
            {say(`bearing.handbook.${each}.title`)}
          </button>
        ))}
      </div>
      {topic === 'surveying' && <Lesson label={say('bearing.survey.lesson-picture')} />}
      <Paragraphs text={say(`bearing.handbook.${topic}.text`, { baseRadiusM, rangeM, ringM })} />
      {count > 0 && <p class="advice">{say('bearing.notebook.handbook.more', { count })}</p>}
    </>
  );
}
