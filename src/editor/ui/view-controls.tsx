import { useSignal } from '@preact/signals';
import { scaleBar } from '../../world/map/scale-bar.ts';
import type { Desk } from '../desk.ts';
import { ChoicesForm } from '../forms/form.tsx';
import { wordsOf } from '../forms/words.ts';
import { ICONS } from '../icons.ts';
import { toggle, type LevelState } from '../level-state.ts';
import { Icon, IconButton } from './parts.tsx';

const WIDEST_SCALE_PX = 110;

interface Props {
  desk: Desk;
  state: LevelState;
}

export function ToolBar({ desk: { say }, state: { tool, level } }: Props) {
  return (
    <div class="card tools" role="toolbar" aria-label={say('editor.view.tools')}>
      <button
        aria-pressed={!tool.value}
        title={say('editor.view.select-hint')}
        onClick={() => (tool.value = undefined)}
      >
        <Icon icon={ICONS.pointer} />
        {say('editor.view.select')}
      </button>
      {level.tools?.map((each, index) => (
        <button
          key={each.id}
          aria-pressed={tool.value === each}
          title={index < 9 ? `${each.hint} (${index + 1})` : each.hint}
          onClick={() => (tool.value = tool.value === each ? undefined : each)}
        >
          <Icon icon={each.icon} />
          {each.title}
        </button>
      ))}
    </div>
  );
}

export function ToolHint({ desk, state }: Props) {
  const tool = state.tool.value;
  if (!tool) return null;
  return (
    <section class="card tool-hint" aria-label={tool.title}>
      <p>{tool.hint}</p>
      {tool.choices && <ChoicesForm key={tool.id} desk={desk} choices={tool.choices} />}
    </section>
  );
}

export function ViewControls({ desk, state }: Props) {
  const { say, camera } = desk;
  const is3d = camera.is3d.value;
  return (
    <div class="view-controls">
      <Overlays {...{ desk, state }} />
      <div class="card">
        <button aria-pressed={!is3d} onClick={() => desk.show3d(false)}>
          {say('editor.view.map')}
        </button>
        <button aria-pressed={is3d} onClick={() => desk.show3d(true)}>
          {say('editor.view.scene')}
        </button>
        <IconButton icon={ICONS.frame} title={say('editor.view.whole')} onClick={() => camera.frameAll()} />
      </div>
    </div>
  );
}

function Overlays({ desk: { say, trials }, state: { level, overlaysOn } }: Props) {
  const isOpen = useSignal(false);
  const rows = [
    ...(level.overlays ?? []).map(({ id, title }) => ({
      id,
      title,
      set: overlaysOn,
      isOn: overlaysOn.value.has(id),
    })),
    ...Object.keys(trials.shapes.value).map((id) => ({
      id,
      title: say('editor.view.live', { name: wordsOf(id) }),
      set: trials.shapesOff,
      isOn: !trials.shapesOff.value.has(id),
    })),
  ];
  if (rows.length === 0) return null;
  return (
    <div class="card overlays">
      <button aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
        <Icon icon={ICONS.eye} />
        {say('editor.view.overlays')}
      </button>
      {isOpen.value && (
        <div class="card">
          {rows.map(({ id, title, set, isOn }) => (
            <label key={title}>
              <input type="checkbox" checked={isOn} onChange={() => toggle(set, id)} />
              {title}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

/** What the mouse does just now, where it is, and the scale. */
export function ViewStatus({ desk, state }: Props) {
  const kind = state.tool.value?.kind ?? (desk.camera.is3d.value ? 'scene' : 'map');
  return (
    <>
      <span class="mouse">{desk.say(`editor.mouse.${kind}`)}</span>
      <Whereabouts {...{ desk, state }} />
    </>
  );
}

function Whereabouts({ desk: { say, camera, pointer }, state }: Props) {
  const { metresPerPixel } = camera.aim.value;
  const { lengthM, text } = scaleBar(WIDEST_SCALE_PX * metresPerPixel, say);
  const at = pointer.value;
  return (
    <>
      <code>{at && `${state.round(at.x)}, ${state.round(at.y)}`}</code>
      <span class="scale" style={{ width: lengthM / metresPerPixel + 'px' }}>
        {text}
      </span>
    </>
  );
}
