import { signal, useSignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusFirst } from '../../../../stage/input/pad-focus.ts';
import { steerMenusByPad } from '../../../../stage/input/pad-menus.ts';
import { useKeys } from '../../../../stage/input/use-keys.ts';
import { MapCredits } from '../../../../stage/map/map-credits.tsx';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import { useDroppedFiles } from '../../../../stage/ui/dropped-files.ts';
import { scaleBar } from '../../../../world/map/scale-bar.ts';
import { ReviewScreen } from '../review/review.tsx';
import type { RunRequest } from '../run/request.ts';
import { addressOf, placeInAddress, type Place } from './address.ts';
import { CourseScreen } from './course.tsx';
import type { Desk } from './desk.ts';
import { FrontScreen } from './front.tsx';
import { GenerateScreen } from './generate.tsx';
import { handOver, kindOf, openCourseFile } from './handover.ts';
import { MapTable } from './map-table.ts';
import { Problem } from './parts.tsx';
import { SetterScreen } from './setter/setter.tsx';
import { Surveyor } from './surveyor.ts';
import './desk.css';

/** Everything round a run: a screen at the side, and the map beside it. */
export function DeskPage({ page, run }: { page: GamePage; run: (request: RunRequest) => void }) {
  const [canvas, side] = [useRef<HTMLCanvasElement>(null), useRef<HTMLElement>(null)];
  const [desk, setDesk] = useState<Desk | undefined>(undefined);
  const place = useSignal(placeInAddress());
  const drops = useSignal(0);
  const problem = useSignal<string | undefined>(undefined);
  const say: Desk['say'] = (key, values) => page.say(`orienteering.desk.${key}`, values);
  const back = () => [...side.current!.querySelectorAll<HTMLElement>('[data-back]')].at(-1)?.click();

  useLayoutEffect(() => {
    const { header, clubMap } = page.world;
    const made: Desk = {
      page,
      say,
      run,
      site: { ...header, clubMap },
      table: new MapTable(canvas.current!, page.world, back),
      surveyor: new Surveyor(page.world),
      droppedTracks: signal([]),
      api: (path, body) => page.api(`/worlds/${page.worldId}${path}`, body),
      go(to) {
        history[keyOf(to) === keyOf(place.value) ? 'replaceState' : 'pushState'](null, '', addressOf(to));
        [place.value, problem.value] = [to, undefined];
      },
      openFiles: (files) => void open(files),
    };
    const open = async (files: File[]) => {
      const kinds = await Promise.all(files.map(kindOf));
      const [tracks, others] = [true, false].map((is) =>
        files.filter((_, i) => (kinds[i] === 'track') === is),
      );
      const here = place.value;
      if (others.some(({ name }) => /\.(omap|xmap|ocd)$/i.test(name))) problem.value = say('drop.map');
      else if (others.length > 0) {
        handOver(page.worldId, await Promise.all(others.map(openCourseFile)));
        drops.value++;
        made.go({ screen: 'import' });
      } else if ('course' in here || 'run' in here) {
        made.droppedTracks.value = tracks;
        if (here.screen === 'course') made.go({ ...here, screen: 'study' });
      } else if (tracks.length > 0) problem.value = say('drop.track');
    };
    const follow = () => (place.value = placeInAddress());
    addEventListener('popstate', follow);
    setDesk(made);
    const stopSteering = steerMenusByPad();
    return () => {
      removeEventListener('popstate', follow);
      stopSteering();
      made.table.dispose();
      made.surveyor.dispose();
    };
  }, []);
  const latest = useRef(desk);
  latest.current = desk;
  const isHovering = useDroppedFiles((files) => latest.current?.openFiles(files));
  useKeys((key) => key === 'Escape' && back());
  const key = `${keyOf(place.value)} ${drops.value}`;
  useEffect(() => {
    side.current!.scrollTo(0, 0);
    focusFirst();
  }, [key]);

  return (
    <div class="desk" data-screen={place.value.screen}>
      <main ref={side}>
        <header>
          <h1>
            <i class="flag" /> {page.say('site.games.orienteering.title')}
          </h1>
          <a href="/#places" title={say('other-places')}>
            {page.world.header.name}
          </a>
        </header>
        <Problem text={problem.value} />
        {desk && <Screen key={key} desk={desk} place={place.value} />}
      </main>
      <div class="table">
        <canvas ref={canvas} tabIndex={0} role="application" aria-label={say('map.label')} />
        <i class="crosshair" />
        {desk && <MapTools desk={desk} />}
      </div>
      {isHovering && <p class="drop">{say('drop.hint')}</p>}
    </div>
  );
}

/** A change of drill is no new screen. */
const keyOf = (place: Place) => JSON.stringify({ ...place, drill: undefined });

function Screen({ desk, place }: { desk: Desk; place: Place }) {
  switch (place.screen) {
    case 'front':
      return <FrontScreen desk={desk} />;
    case 'generate':
      return <GenerateScreen desk={desk} />;
    case 'set':
      return <SetterScreen desk={desk} />;
    case 'import':
      return <LazyImport desk={desk} />;
    case 'course':
      return <CourseScreen desk={desk} id={place.course} drill={place.drill} />;
    default:
      return <ReviewScreen desk={desk} place={place} />;
  }
}

/** Placing needs projections, a large library that most visitors never do. */
function LazyImport({ desk }: { desk: Desk }) {
  const [loaded, setLoaded] = useState<{ ImportScreen?: ComponentType<{ desk: Desk }> }>({});
  useEffect(() => void import('./import.tsx').then(setLoaded), []);
  return loaded.ImportScreen ? <loaded.ImportScreen desk={desk} /> : null;
}

const SCALE_PX = 140;

function MapTools({ desk: { table, say, page } }: { desk: Desk }) {
  const { metresPerPixel, rotation } = table.view.value;
  const { lengthM, text } = scaleBar(SCALE_PX * metresPerPixel, page.say);
  const tool = (name: string, act: () => void, face: preact.ComponentChildren) => (
    <button aria-label={say(`map.${name}`)} title={say(`map.${name}`)} onClick={act} children={face} />
  );
  return (
    <>
      <div class="tools">
        {tool(
          'north',
          () => table.map.setView({ rotation: table.north }),
          <svg viewBox="-10 -10 20 20" style={{ rotate: `${table.north - rotation}rad` }}>
            <path d="M0-9 4 0H-4z" fill="var(--terracotta)" />
            <path d="M0 9 4 0H-4z" fill="none" stroke="currentColor" />
          </svg>,
        )}
        {tool('in', () => table.zoom(1.5), '+')}
        {tool('out', () => table.zoom(1 / 1.5), '−')}
        {tool(
          'fit',
          () => table.showAgain(),
          <svg viewBox="-10 -10 20 20">
            <path
              d="M-7-2v-5h5M2-7h5v5M7 2v5H2M-2 7h-5V2"
              fill="none"
              stroke="currentColor"
              stroke-width="1.8"
            />
          </svg>,
        )}
      </div>
      <div class="margin">
        <span class="scale" style={{ width: `${lengthM / metresPerPixel}px` }} children={text} />
        <MapCredits header={page.world.header} say={page.say} />
      </div>
    </>
  );
}
