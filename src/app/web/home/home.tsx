import { useSignal } from '@preact/signals';
import { render } from 'preact';
import { useEffect } from 'preact/hooks';
import { useResting } from '../../../stage/net/resting.ts';
import { sayError } from '../api.ts';
import mark from '../mark.svg';
import { fetchManifest, type Site } from '../site.ts';
import { installOffer } from '../upkeep/install.ts';
import { AccountCard } from './account-card.tsx';
import { BlankSheet, GamePlate, PlaceCard } from './plates.tsx';
import { ImportDesk } from './import-desk.tsx';
import { OwnersCard } from './owners-card.tsx';
import './home.css';

export function showHome(root: HTMLElement, site: Site): void {
  root.replaceChildren();
  render(<Home site={site} />, root);
}

function Home({ site }: { site: Site }) {
  const { say, visitor, manifest } = site;
  const places = useSignal(manifest.places);
  const news = useOwnerLink(site);
  const { name, owner } = visitor.account;
  const refreshPlaces = () => void fetchManifest().then((fresh) => (places.value = fresh.places));
  // An owner may have files in hand.
  useResting(() => !document.querySelector('[data-importing=true]'));
  return (
    <div class="home">
      <header>
        <h1>
          <img src={mark} alt="" />
          Trigpoint
        </h1>
        <p>{say('site.tagline')}</p>
        {owner && <a href="/editor">{say('editor.link')}</a>}
        <a href="#account">{name ?? say('site.account.guest')}</a>
        {installOffer.value && <button onClick={installOffer.value}>{say('site.install')}</button>}
      </header>
      {news && (
        <p class={news.bad ? 'news bad' : 'news'} role="status">
          {news.text}
        </p>
      )}
      <main>
        <div class="plates">
          {manifest.games.map((game) => (
            <GamePlate key={game.id} say={say} game={game} place={places.value[0]} />
          ))}
        </div>
        <section aria-labelledby="places">
          <h2 id="places">{say('site.places.title')}</h2>
          <div class="places">
            {places.value.map((place) => (
              <PlaceCard key={place.id} say={say} place={place} />
            ))}
            {!owner && <BlankSheet say={say} />}
          </div>
        </section>
        {owner && <ImportDesk site={site} onPlace={refreshPlaces} />}
        <div class="columns">
          <AccountCard site={site} />
          {owner && <OwnersCard site={site} />}
        </div>
      </main>
    </div>
  );
}

/** Uses the owner's key in the address, whether the page opened with it or it was pasted in later. */
function useOwnerLink({ say, visitor }: Site) {
  const news = useSignal<{ text: string; bad?: boolean }>();
  useEffect(() => {
    const claim = () => {
      const key = new URLSearchParams(location.hash.slice(1)).get('owner');
      if (!key) return;
      history.replaceState(null, '', '/');
      visitor.claimOwnership(key).then(
        () => (news.value = { text: say('site.owners.welcome') }),
        (error: unknown) =>
          (news.value = visitor.account.owner ? undefined : { text: sayError(say, error), bad: true }),
      );
    };
    claim();
    addEventListener('hashchange', claim);
    return () => removeEventListener('hashchange', claim);
  }, []);
  return news.value;
}
