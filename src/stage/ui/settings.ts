import { effect, signal, type Signal } from '@preact/signals';

/** What every game obeys. */
export interface Settings {
  sensitivity: number;
  invertLook: boolean;
  fovDegrees: number;
  /** From 0 to 100. */
  volume: number;
  captions: boolean;
  /** Shows where a sound comes from, if the game is played by following it. */
  soundCues: boolean;
  /** As a percentage of the usual size. */
  textSize: number;
  reducedMotion: boolean;
}

/** Kept in the browser and not with the account, since what suits one device does not suit another. */
export function stored<Value extends object>(key: string, defaults: Value): Signal<Value> {
  const kept = signal<Value>({ ...defaults, ...(JSON.parse(localStorage.getItem(key) ?? '{}') as object) });
  effect(() => {
    const changed = Object.entries(kept.value).filter(
      ([name, value]) => value !== defaults[name as keyof Value],
    );
    localStorage.setItem(key, JSON.stringify(Object.fromEntries(changed)));
  });
  return kept;
}

let pageSettings: Signal<Settings> | undefined;

/** The same for every caller. It also keeps the page's text size and motion in step with them. */
export const storedSettings = (): Signal<Settings> => (pageSettings ??= openSettings());

function openSettings(): Signal<Settings> {
  const settings = stored<Settings>('trigpoint.settings', {
    sensitivity: 1,
    invertLook: false,
    fovDegrees: 62,
    volume: 85,
    captions: false,
    soundCues: false,
    textSize: 100,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  effect(() => {
    const { style, classList } = document.documentElement;
    style.setProperty('--text-size', String(settings.value.textSize / 100));
    classList.toggle('reduced-motion', settings.value.reducedMotion);
  });
  return settings;
}
