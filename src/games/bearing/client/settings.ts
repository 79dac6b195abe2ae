import { effect, signal, type Signal } from '@preact/signals';

const STORAGE_KEY = 'bearing.settings';

export interface Settings {
  /** The heading wanders while walking, and the needle settles only when standing still. */
  trueToLife: boolean;
  sensitivity: number;
  fovDegrees: number;
  invertLook: boolean;
  reducedMotion: boolean;
}

/** Settings belong to the browser, not the account, since they suit a device. */
export function storedSettings(): Signal<Settings> {
  const settings = signal<Settings>({
    trueToLife: false,
    sensitivity: 1,
    fovDegrees: 62,
    invertLook: false,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Partial<Settings>),
  });
  effect(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(settings.value)));
  return settings;
}
