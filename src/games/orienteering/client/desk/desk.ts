import type { Signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../../kit/input-error.ts';
import type { Say } from '../../../../loader/messages.ts';
import type { GamePage } from '../../../../stage/net/game-page.ts';
import type { Site } from '../../../../world/course/place/site.ts';
import type { RunRequest } from '../run/request.ts';
import type { Place } from './address.ts';
import type { Layer, MapTable } from './map-table.ts';
import type { Surveyor } from './surveyor.ts';

/** What every screen round a run is given. */
export interface Desk {
  page: GamePage;
  /** For the messages under `orienteering.desk`. */
  say: Say;
  site: Site;
  table: MapTable;
  surveyor: Surveyor;
  /** Tracks that have been dropped on the page, until a review takes them. */
  droppedTracks: Signal<File[]>;
  /** Calls one of the routes of this world. */
  api<Answer>(path: string, body?: object): Promise<Answer>;
  go(place: Place): void;
  run(request: RunRequest): void;
  openFiles(files: File[]): void;
}

export function sayFailure({ page }: Pick<Desk, 'page'>, error: unknown): string {
  return error instanceof InputError ? error.message : page.sayError(error);
}

/** Fetches again whenever one of `keys` changes. The last answer stays meanwhile. */
export function useFetched<Value>(desk: Desk, fetch: () => Promise<Value>, keys: unknown[]) {
  const [state, setState] = useState<{ value?: Value; problem?: string }>({});
  useEffect(() => {
    let isWanted = true;
    fetch().then(
      (value) => isWanted && setState({ value }),
      (error: unknown) => isWanted && setState({ problem: sayFailure(desk, error) }),
    );
    return () => void (isWanted = false);
  }, keys);
  return state;
}

/** Work that a button starts: one piece at a time, with what went wrong. */
export function useWork(desk: Desk) {
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  const start = (work: () => Promise<unknown>) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({}),
      (error: unknown) => setState({ problem: sayFailure(desk, error) }),
    );
  };
  return { ...state, start };
}

/** Puts a layer on the map for as long as a screen is up, and draws it again whenever the screen is. */
export function useLayer({ table }: Desk, layer: Layer): void {
  const latest = useRef(layer);
  useLayoutEffect(() => {
    table.layer = latest.current = layer;
    table.map.redraw();
  });
  useLayoutEffect(
    () => () => {
      if (table.layer === latest.current) table.layer = undefined;
      table.map.redraw();
    },
    [],
  );
}
