import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Desk } from '../desk.ts';
import { ICONS } from '../icons.ts';
import { spotsOf, toggle, type Entry, type LevelState } from '../level-state.ts';
import { within } from '../placing.ts';
import type { Layer } from '../plugin.ts';
import { Badge, Icon, IconButton } from './parts.tsx';
import { TriggerStatus } from './trial-panel.tsx';

/** A layer lists this many, and the search finds the rest. */
const MOST_ROWS = 60;
/** A layer with more starts folded up. */
const MOST_OPEN = 24;

interface Props {
  desk: Desk;
  state: LevelState;
}

/** Everything in the level, by layer. */
export function Outline({ desk, state, search }: Props & { search: string }) {
  const words = search.trim().toLowerCase();
  const { settings, layers } = state.level;
  const isNothing = words && layers.every((layer) => matches(state, layer, words).length === 0);
  return (
    <div class="outline">
      {settings && !words && <SettingsRow {...{ desk, state }} />}
      {layers.map((layer) => (
        <LayerRows key={layer.id} {...{ desk, state, layer, words }} />
      ))}
      {isNothing && <p class="aside">{desk.say('editor.outline.no-match')}</p>}
    </div>
  );
}

const SettingsRow = ({ desk, state }: Props) => (
  <button class="plain line" aria-current={state.choices.value.length === 0} onClick={() => state.select([])}>
    <Icon icon={ICONS.settings} />
    <b>{desk.say('editor.outline.settings')}</b>
  </button>
);

function matches(state: LevelState, layer: Layer, words: string): Entry[] {
  const parts = words.split(/\s+/);
  const listed = state.entriesOf(layer).filter(({ thing: { label, note = '' } }) => {
    const text = `${label} ${note} ${layer.title}`.toLowerCase();
    return parts.every((part) => text.includes(part));
  });
  const found = words ? (state.crowdOf(layer)?.find?.(words, MOST_ROWS) ?? []) : [];
  return [...listed, ...found.flatMap((index) => state.inCrowd(layer, index) ?? [])];
}

function LayerRows({ desk, state, layer, words }: Props & { layer: Layer; words: string }) {
  const { say } = desk;
  const all = state.entriesOf(layer);
  const isFolded = useSignal(all.length > MOST_OPEN);
  const isOpen = !isFolded.value || words !== '';
  const found = words ? matches(state, layer, words) : all;
  const count = words ? found.length : all.length + (state.crowdOf(layer)?.x.length ?? 0);
  if (words && count === 0) return null;
  const first = isOpen ? found.slice(0, MOST_ROWS) : [];
  const chosen = state.selected.value.filter((entry) => entry.layer === layer).slice(0, MOST_ROWS);
  const rows = [...first, ...chosen.filter(({ thing }) => !first.some((each) => each.thing.id === thing.id))];
  const [isHidden, isLocked] = [state.hidden, state.locked].map(({ value }) => value.has(layer.id));
  const title = (key: string) => say(`editor.outline.${key}`, { layer: layer.title });
  const add = () =>
    desk.act(title('add'), () => {
      const made = layer.add!();
      if (made) desk.select(made);
    });
  return (
    <section aria-label={layer.title} class={isHidden ? 'unseen' : undefined}>
      <header>
        <button class="plain" aria-expanded={isOpen} onClick={() => (isFolded.value = !isFolded.value)}>
          <Badge icon={layer.icon} colour={layer.colour} />
          <b>{layer.title}</b>
          <small>{say('editor.outline.count', { count })}</small>
        </button>
        <span class={isLocked ? undefined : 'shy'}>
          <IconButton
            icon={isLocked ? ICONS.lock : ICONS.unlock}
            title={title(isLocked ? 'unlock' : 'lock')}
            onClick={() => toggle(state.locked, layer.id)}
          />
        </span>
        {layer.add && <IconButton icon={ICONS.plus} title={title('add')} onClick={add} />}
        <IconButton
          icon={isHidden ? ICONS.eyeShut : ICONS.eye}
          title={title(isHidden ? 'show' : 'hide')}
          onClick={() => toggle(state.hidden, layer.id)}
        />
      </header>
      {rows.map((entry) => (
        <ThingRow
          key={entry.thing.id}
          {...{ desk, state, entry }}
          isSelected={chosen.some(({ thing }) => thing.id === entry.thing.id)}
        />
      ))}
      {isOpen && count > rows.length && (
        <p class="aside">{say('editor.outline.more', { count: count - rows.length })}</p>
      )}
    </section>
  );
}

function ThingRow({ desk, state, entry, isSelected }: Props & { entry: Entry; isSelected: boolean }) {
  const { label, note, source, trigger, colour } = entry.thing;
  const row = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const frame = isSelected
      ? requestAnimationFrame(() => row.current?.scrollIntoView({ block: 'nearest' }))
      : 0;
    return () => cancelAnimationFrame(frame);
  }, [isSelected]);
  const [finding] = source ? desk.checks.within(source) : [];
  const exportLayer = source && desk.files.get<string>(within(source, 'layer'));
  const choose = ({ shiftKey, ctrlKey, metaKey }: MouseEvent) => {
    if (shiftKey || ctrlKey || metaKey) return state.toggleSelected(entry);
    state.select([entry]);
    const [spot] = spotsOf(entry.thing);
    if (spot) desk.camera.reveal(spot);
  };
  return (
    <button
      ref={row}
      class="plain line thing"
      style={{ '--own': colour }}
      aria-label={label}
      aria-current={isSelected}
      onClick={choose}
      onDblClick={() => desk.camera.frame(spotsOf(entry.thing))}
    >
      <span>{label}</span>
      <small>{note}</small>
      {exportLayer && <mark>{exportLayer}</mark>}
      {trigger && <TriggerStatus desk={desk} id={trigger} />}
      {finding && (
        <span class={finding.isFault ? 'fault' : 'warning'} title={finding.cause}>
          <Icon icon={ICONS.warning} />
        </span>
      )}
    </button>
  );
}
