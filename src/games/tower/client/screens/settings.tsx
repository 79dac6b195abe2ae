import { Slider, Switch } from '../../../../stage/ui/settings-form.tsx';
import type { Night } from '../play/night.ts';
import type { Preferences } from '../play/preferences.ts';

const SLIDERS = { brightness: { min: 60, max: 220, step: 10 }, dampingMs: { min: 0, max: 200, step: 10 } };
const ALL = ['brightness', 'dampingMs', 'limitsFlashing', 'holdsForRapid', 'showsAlertness'] as const;

export function Settings({ night, names = ALL }: { night: Night; names?: readonly (keyof Preferences)[] }) {
  const { shell, preferences } = night;
  return (
    <>
      {names.map((name) => {
        const value = preferences.value[name];
        const label = shell.say(`tower.settings.${name}`, { value: Number(value) });
        const onChange = (to: number | boolean) => (preferences.value = { ...preferences.value, [name]: to });
        if (typeof value === 'boolean') return <Switch key={name} {...{ label, onChange }} isOn={value} />;
        return (
          <Slider key={name} {...{ label, value, onChange }} {...SLIDERS[name as keyof typeof SLIDERS]} />
        );
      })}
    </>
  );
}
