import { useMemo } from 'preact/hooks';
import { LAYERS, type Layers } from '../../loader/layers.ts';
import { canCopy, canRemove, duplicate, removeSelected } from '../commands.ts';
import type { Desk } from '../desk.ts';
import { isKeyed } from '../documents/values.ts';
import { ChoicesForm, Form, SourceField } from '../forms/form.tsx';
import { MessageField } from '../forms/simple-fields.tsx';
import { ICONS } from '../icons.ts';
import { spotsOf, type Entry, type LevelState } from '../level-state.ts';
import { keyOf, within } from '../placing.ts';
import type { Inspected, Source } from '../plugin.ts';
import { FindingLine } from './findings.tsx';
import { Badge, IconButton, Row } from './parts.tsx';
import { TriggerStatus } from './trial-panel.tsx';

interface Props {
  desk: Desk;
  state: LevelState;
}

/** The properties of what is selected, or of the level itself. */
export function Inspector({ desk, state }: Props) {
  const { say } = desk;
  const selected = state.selected.value;
  if (selected.length === 1)
    return <ThingInspector key={selected[0].thing.id} {...{ desk, state }} entry={selected[0]} />;
  if (selected.length > 1)
    return (
      <>
        <header>
          <h2>{say('editor.inspector.several', { count: selected.length })}</h2>
          <SelectionButtons {...{ desk, state }} />
        </header>
        <p class="aside">{say('editor.inspector.several-help')}</p>
      </>
    );
  const { settings } = state.level;
  const owned = state.level.layers.flatMap(({ list }) => list ?? []);
  return (
    <>
      <header>
        <h2>{desk.levels.value.find(({ id }) => id === state.id)?.title}</h2>
      </header>
      <p class="aside">{say(`editor.inspector.${settings ? 'nothing' : 'no-settings'}`)}</p>
      {settings && <Details key={state.id} desk={desk} shown={settings} label={state.id} except={owned} />}
    </>
  );
}

function ThingInspector({ desk, state, entry: { thing, layer } }: Props & { entry: Entry }) {
  const point = state.point.value;
  const pointSource =
    point &&
    thing.lines?.[point.line]?.points[point.point] &&
    thing.lines[point.line].sourceOf?.(point.point);
  const pointLabel = desk.say('editor.inspector.point', { number: (point?.point ?? 0) + 1 });
  // A thing's messages are often named after its id, and must follow when that changes.
  const moveWords = useMemo(() => {
    const keys = () => state.selected.peek()[0]?.thing.words?.map(({ key }) => key) ?? [];
    return () => {
      const before = keys();
      return () =>
        keys().forEach((key, index) => before[index] && desk.names.moveMessages(before[index], key));
    };
  }, [state]);
  return (
    <>
      <header>
        <Badge icon={thing.icon ?? layer.icon} colour={thing.colour ?? layer.colour} />
        <h2>
          {thing.label}
          <small>{layer.title}</small>
        </h2>
        <SelectionButtons {...{ desk, state }} />
      </header>
      {thing.trigger && <TriggerStatus desk={desk} id={thing.trigger} isExplained />}
      {pointSource && (
        <section class="point" key={keyOf(pointSource)}>
          <Form desk={desk} file={pointSource.file}>
            <Row
              isWide
              label={pointLabel}
              remove={{
                title: desk.say('editor.form.remove', { label: pointLabel }),
                run: () => removeSelected(desk),
              }}
            >
              <SourceField desk={desk} source={pointSource} label={pointLabel} />
            </Row>
          </Form>
        </section>
      )}
      <Details desk={desk} shown={thing} label={thing.label} around={moveWords} />
    </>
  );
}

function SelectionButtons({ desk, state }: Props) {
  const selected = state.selected.value;
  const isPlaced = selected.some(({ thing }) => thing.at ?? thing.lines?.length);
  const frame = () => desk.camera.frame(selected.flatMap(({ thing }) => spotsOf(thing)));
  const remove = () => {
    state.point.value = undefined;
    removeSelected(desk);
  };
  return (
    <>
      {isPlaced && <IconButton icon={ICONS.frame} title={desk.say('editor.do.frame')} onClick={frame} />}
      {selected.some(canCopy) && (
        <IconButton
          icon={ICONS.copy}
          title={desk.say('editor.do.duplicate')}
          onClick={() => duplicate(desk)}
        />
      )}
      {selected.some(({ thing }) => canRemove(thing)) && (
        <IconButton icon={ICONS.trash} title={desk.say('editor.do.remove')} onClick={remove} />
      )}
    </>
  );
}

interface DetailsProps {
  desk: Desk;
  shown: Inspected;
  label: string;
  /** Lists that the outline already shows. */
  except?: Source[];
  around?: () => () => void;
}

export function Details({ desk, shown, label, except = [], around }: DetailsProps) {
  const { source, words = [], actions = [], choices } = shown;
  const facts = shown.facts?.() ?? [];
  const elsewhere = except.flatMap((list) => desk.checks.within(list));
  const findings = source ? desk.checks.within(source).filter((finding) => !elsewhere.includes(finding)) : [];
  return (
    <>
      {findings.length > 0 && (
        <ul class="findings here">
          {findings.slice(0, 5).map((finding, index) => (
            <li key={index}>
              <FindingLine desk={desk} finding={finding} />
            </li>
          ))}
        </ul>
      )}
      {facts.length > 0 && (
        <dl class="facts">
          {facts.flatMap(([name, value], index) => [
            <dt key={`name ${index}`}>{name}</dt>,
            <dd key={index}>{value}</dd>,
          ])}
        </dl>
      )}
      {choices && <ChoicesForm {...{ desk, choices }} />}
      {actions.length > 0 && (
        <div class="actions">
          {actions.map((action) => (
            <button key={action.title} onClick={() => desk.act(action.title, () => action.run())}>
              {action.title}
            </button>
          ))}
        </div>
      )}
      {(source ?? words.length > 0) && (
        <Form desk={desk} file={source?.file} around={around}>
          {words.map(({ key, label: name }) => (
            <MessageField key={name} message={key} label={name} />
          ))}
          {source && (
            <SourceField
              {...{ desk, source, label }}
              except={[...except, ...(shown.omits ?? []).map((key) => within(source, key))]}
            />
          )}
          {source && <ExportLayer {...{ desk, source }} />}
        </Form>
      )}
      {shown.extra?.()}
    </>
  );
}

/** What is on a layer that is not exported is in trials, but not in the published game. */
function ExportLayer({ desk, source }: { desk: Desk; source: Source }) {
  const { files, say } = desk;
  const value = files.get(source);
  if (!isKeyed(value)) return null;
  const layers = files.get<Layers>({ file: LAYERS.files, path: ['layers'] }) ?? {};
  const offered: Layers = { debug: { export: false }, ...layers };
  const put = (name: string) =>
    desk.act(say('editor.steps.change'), () => {
      if (name && !layers[name]) files.set({ file: LAYERS.files, path: ['layers', name] }, offered[name]);
      files.set(within(source, 'layer'), name || undefined);
    });
  const label = say('editor.inspector.layer');
  return (
    <Row label={label} help={say('editor.inspector.layer-help')}>
      <select
        aria-label={label}
        value={(value.layer as string) ?? ''}
        onChange={({ currentTarget }) => put(currentTarget.value)}
      >
        <option value="">{say('editor.inspector.no-layer')}</option>
        {Object.entries(offered).map(([name, layer]) => (
          <option key={name} value={name}>
            {layer?.export ? name : say('editor.inspector.unshipped', { name })}
          </option>
        ))}
      </select>
    </Row>
  );
}
