import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatCount, type Scenario } from '../../../kit/net/lobby/scenario.ts';
import type { Catalogue, OpenMatch } from '../../../kit/net/match-protocol.ts';
import { focusFirst } from '../../input/pad-focus.ts';
import type { Matches } from '../../net/matches.ts';
import { useResting } from '../../net/resting.ts';
import type { Words } from './words.ts';

const REFRESH_MS = 3000;

export type Start = (scenario: string, how?: { isPrivate: boolean }) => void;

interface Props {
  words: Words;
  matches: Matches;
  join: (id: string) => void;
  banner?: (start: Start) => ComponentChildren;
  badge?: (scenario: Scenario) => ComponentChildren;
  more?: (start: Start) => ComponentChildren;
}

export function CatalogueScreen({ words, matches, join, banner, badge, more }: Props) {
  const { say } = words;
  const { catalogue, trouble } = useCatalogue(matches);
  const [attempt, setAttempt] = useState<{ isBusy?: boolean; refusal?: string }>({});
  const start: Start = (scenario, how) => {
    if (attempt.isBusy) return;
    setAttempt({ isBusy: true });
    matches.start(scenario, how).then(join, ({ message }: Error) => setAttempt({ refusal: message }));
  };
  useResting();
  useEffect(focusFirst, [catalogue === undefined]);
  useEffect(() => {
    if (matches.trial?.scenario) start(matches.trial.scenario);
  }, []);
  const refusal = attempt.refusal ?? trouble;
  const groups = [...new Set(catalogue?.scenarios.map(({ group }) => group))];
  return (
    <>
      <header>
        <h1>{words.game}</h1>
        <a href="/">{say('lobby.catalogue.home')}</a>
      </header>
      {refusal && (
        <p class="problem" role="alert">
          {words.refusal(refusal)}
        </p>
      )}
      {catalogue && banner?.(start)}
      {catalogue && (
        <div class="columns" aria-busy={attempt.isBusy}>
          <section class="open-matches">
            <h2>{say('lobby.catalogue.open')}</h2>
            {catalogue.open.length === 0 && <p class="blank">{say('lobby.catalogue.none')}</p>}
            {catalogue.open.map((match) => (
              <OpenRow key={match.id} {...{ words, match, join }} />
            ))}
          </section>
          <div class="offers">
            {groups.map((group) => (
              <section key={group}>
                <h2>{group ? words.own(`groups.${group}`) : say('lobby.catalogue.scenarios')}</h2>
                {catalogue.scenarios
                  .filter((scenario) => scenario.group === group)
                  .map((scenario) => (
                    <ScenarioCard key={scenario.id} {...{ words, scenario, start, badge }} />
                  ))}
              </section>
            ))}
            {more?.(start)}
          </div>
        </div>
      )}
    </>
  );
}

function useCatalogue(matches: Matches) {
  const [known, setKnown] = useState<{ catalogue?: Catalogue; trouble?: string }>({});
  useEffect(() => {
    const refresh = () =>
      void matches.catalogue().then(
        (catalogue) => setKnown({ catalogue }),
        ({ message }: Error) => setKnown((before) => ({ ...before, trouble: message })),
      );
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [matches]);
  return known;
}

function ScenarioCard(props: Pick<Props, 'words' | 'badge'> & { scenario: Scenario; start: Start }) {
  const { words, scenario, start, badge } = props;
  const say: Words['say'] = (key, values) => words.say(`lobby.catalogue.${key}`, values);
  const [title, count] = [words.title(scenario), seatCount(scenario)];
  const facts = [
    say('players', { count }),
    scenario.hasAi && say('with-ai'),
    scenario.dropIn && say('drop-in'),
  ];
  return (
    <article class="card scenario">
      <div>
        <h3>
          {title}
          {badge?.(scenario)}
        </h3>
        <div>{words.blurb(scenario)}</div>
        <p class="aside">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="actions">
        <button
          class="primary"
          data-first
          aria-label={say('start-named', { title })}
          onClick={() => start(scenario.id)}
        >
          {say('start')}
        </button>
        {count > 1 && (
          <button
            aria-label={say('private-named', { title })}
            onClick={() => start(scenario.id, { isPrivate: true })}
          >
            {say('private')}
          </button>
        )}
      </div>
    </article>
  );
}

function OpenRow({ words, match, join }: { words: Words; match: OpenMatch; join: Props['join'] }) {
  const say: Words['say'] = (key, values) => words.say(`lobby.catalogue.${key}`, values);
  const { people, seats, isYours, isPlaying } = match;
  return (
    <button class="card open-match" data-first onClick={() => join(match.id)}>
      <b>{words.title(match.scenario)}</b>
      <span class="pips" role="img" aria-label={say('taken', { people, seats })}>
        {Array.from({ length: seats }, (_, seat) => (
          <i key={seat} class={seat < people ? 'taken' : ''} />
        ))}
      </span>
      <span>
        {say(isYours ? 'yours' : isPlaying ? 'playing' : 'waiting', { host: words.name(match.host) })}
      </span>
      <span class="go">{say(isYours ? 'return' : isPlaying ? 'drop-in-now' : 'join')}</span>
    </button>
  );
}
