import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { GameListing, PlaceListing } from '../../../loader/manifest.ts';
import type { Say } from '../../../loader/messages.ts';
import { assetUrl } from '../api.ts';
import { useDroppedFiles } from '../../../stage/ui/dropped-files.ts';

/** The games that are played on any place, with the one that suits it best first. */
export const gamesOn = ({ id, isClubMap }: PlaceListing) =>
  (isClubMap ? ['orienteering', 'bearing'] : ['bearing', 'orienteering']).map((game) => ({
    game,
    url: `/${game}?world=${id}`,
  }));

/** A game, with its picture. One that has none shows the default place's contours. */
export function GamePlate({ say, game, place }: { say: Say; game: GameListing; place: PlaceListing }) {
  const text = (key: string) => say(`site.games.${game.id}.${key}`);
  return (
    <section class="plate">
      <div class="neatline">
        <img src={assetUrl(game.cover ?? place.sketch)} alt={game.cover ? text('picture') : ''} />
      </div>
      <div class="sheet cartouche">
        <Rose />
        <p class="label">{text('kind')}</p>
        <h2>{text('title')}</h2>
        <p>{text('pitch')}</p>
        <a class="button primary" data-first href={`/${game.id}`}>
          {say('site.play', { game: text('title') })}
        </a>
      </div>
    </section>
  );
}

export function PlaceCard({ say, place }: { say: Say; place: PlaceListing }) {
  const kilometres = (metres: number) => Math.round(metres / 100) / 10;
  return (
    <div class="place">
      <img src={assetUrl(place.sketch)} alt="" loading="lazy" />
      <div>
        <h3>{place.name}</h3>
        <p class="label">
          {say(place.real ? 'site.places.real' : 'site.places.size', {
            width: kilometres(place.widthM),
            height: kilometres(place.heightM),
          })}
        </p>
        {gamesOn(place).map(({ game, url }) => (
          <a key={game} class="go" href={url}>
            {say(`site.places.games.${game}`)}
          </a>
        ))}
      </div>
    </div>
  );
}

/** Stands in for the import desk, and answers a drop from someone who may not import. */
export function BlankSheet({ say }: { say: Say }) {
  const sheet = useRef<HTMLDivElement>(null);
  const refused = useSignal(false);
  useDroppedFiles(() => {
    refused.value = true;
    sheet.current?.scrollIntoView({ block: 'center' });
  });
  return (
    <div class="blank-sheet" ref={sheet}>
      <h3>{say('site.places.yours.title')}</h3>
      <p>{say('site.places.yours.text')}</p>
      {refused.value && (
        <p class="problem" role="alert">
          {say('site.errors.owner-only')}
        </p>
      )}
    </div>
  );
}

function Rose() {
  return (
    <svg class="rose" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="47" fill="var(--paper)" stroke="var(--brass)" stroke-width="5" />
      <circle r="49.4" fill="none" stroke="var(--ink)" stroke-width="0.8" />
      <g fill="none" stroke="var(--ink)">
        <circle
          r="41"
          pathLength="72"
          stroke-width="4"
          stroke-dasharray="0.16 0.84"
          stroke-dashoffset="0.08"
        />
        <circle
          r="38.5"
          pathLength="8"
          stroke-width="9"
          stroke-dasharray="0.04 0.96"
          stroke-dashoffset="0.02"
        />
      </g>
      <g class="needle">
        <path d="M0-33 6 0H-6z" fill="var(--terracotta)" />
        <path d="M0 33 6 0H-6z" fill="var(--ink)" />
      </g>
      <circle r="2.6" fill="var(--brass)" />
    </svg>
  );
}
