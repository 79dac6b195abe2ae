/** The client of the tug of war in `src/server/rooms/tug.fixture.ts`. */
import { signal } from '@preact/signals';
import { render } from 'preact';
import { fetchManifest, openSite } from '../../src/app/web/site.ts';
import type { Say } from '../../src/loader/messages.ts';
import type { Tug } from '../../src/server/rooms/tug.fixture.ts';
import { Matches, type Match } from '../../src/stage/net/matches.ts';
import { MatchScreens } from '../../src/stage/ui/lobby/match-screens.tsx';
import '../../src/stage/ui/theme.css';

const TEXTS: Record<string, string> = {
  'site.games.tug.title': 'Tug of War',
  'tug.match.scenarios.fair.title': 'The Village Fair',
  'tug.match.scenarios.fair.text': 'Two a side across the mill stream, and the losers get wet.',
  'tug.match.scenarios.feud.title': 'An Old Feud',
  'tug.match.scenarios.feud.text': 'Hill against dale, four a side. Nobody recalls who began it.',
  'tug.match.scenarios.duel.title': 'Duel',
  'tug.match.scenarios.duel.text': 'One rope, two players and no help.',
};

/** Any other key of the game's is named after its last telling word. */
function named(key: string): string {
  const word = key.replace(/\.title$/, '').replace(/.*\./, '');
  return word[0].toUpperCase() + word.slice(1);
}

function play(match: Match<Tug>) {
  const rope = signal<Tug['events']['rope'] | undefined>(undefined);
  match.link.on('rope', (now) => (rope.value = now));
  return () => (
    <>
      <output>{rope.value?.people.join()}</output>
      <button onClick={() => match.link.send('play', 'pull')}>Pull</button>
    </>
  );
}

const site = await openSite(await fetchManifest());
const say: Say = (key, values) => TEXTS[key] ?? (key.startsWith('tug.') ? named(key) : site.say(key, values));
const { token } = site.visitor.session.value;
const matches = new Matches({ server: location.origin, token, room: 'tug', world: '' });
render(<MatchScreens {...{ say, matches, play }} />, document.getElementById('root')!);
