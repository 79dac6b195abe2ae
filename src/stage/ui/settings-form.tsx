import type { Signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Say } from '../../loader/messages.ts';
import type { Keymap } from '../input/keymap.ts';
import type { Settings } from './settings.ts';
import './settings-form.css';

const SWITCHES = ['captions', 'soundCues', 'invertLook', 'reducedMotion'] as const;
const SLIDERS = [
  { name: 'volume', min: 0, max: 100, step: 5 },
  { name: 'sensitivity', min: 0.2, max: 3, step: 0.1 },
  { name: 'fovDegrees', min: 45, max: 90, step: 1 },
  { name: 'textSize', min: 80, max: 150, step: 10 },
] as const;

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

type Range = Record<'min' | 'max' | 'step' | 'value', number>;

export function Slider({
  label,
  onChange,
  ...range
}: Range & { label: string; onChange: (value: number) => void }) {
  return (
    <label class="setting">
      <span>{label}</span>
      <input type="range" {...range} onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)} />
    </label>
  );
}

export function SettingsForm({ say, settings }: { say: Say; settings: Signal<Settings> }) {
  const change = (changes: Partial<Settings>) => (settings.value = { ...settings.value, ...changes });
  return (
    <>
      {SLIDERS.map(({ name, ...range }) => (
        <Slider
          key={name}
          label={say(`settings.${name}`, { value: settings.value[name] })}
          {...range}
          value={settings.value[name]}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={say(`settings.${name}`)}
          isOn={settings.value[name]}
          onChange={(isOn) => change({ [name]: isOn })}
        />
      ))}
    </>
  );
}

export function KeysForm<Action extends string>({
  say,
  keymap,
  nameOf,
}: {
  say: Say;
  keymap: Keymap<Action>;
  nameOf: (action: Action) => string;
}) {
  const [asking, setAsking] = useState<{ action: Action; wasRefused?: boolean } | undefined>(undefined);
  useLayoutEffect(() => {
    if (!asking) return undefined;
    const take = (event: KeyboardEvent) => {
      if (event.code === 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      keymap.learn(event.code, event.key);
      setAsking(keymap.rebind(asking.action, event.code) ? undefined : { ...asking, wasRefused: true });
    };
    addEventListener('keydown', take, true);
    return () => removeEventListener('keydown', take, true);
  }, [asking, keymap]);
  return (
    <>
      <p>{say('settings.keys.hint')}</p>
      <div class="key-choices">
        {keymap.actions.map((action) => (
          <button
            key={action}
            class="setting"
            onClick={() => setAsking(asking?.action === action ? undefined : { action })}
          >
            <span>{nameOf(action)}</span>
            {asking?.action === action ? (
              <b>{say(asking.wasRefused ? 'settings.keys.refused' : 'settings.keys.press')}</b>
            ) : (
              <kbd>{keymap.keyLabel(action, say)}</kbd>
            )}
          </button>
        ))}
      </div>
      <button onClick={() => keymap.reset()}>{say('settings.keys.reset')}</button>
    </>
  );
}
