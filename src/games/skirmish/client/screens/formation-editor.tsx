import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Say } from '../../../../loader/messages.ts';
import { FORMATION_REACH_M, PRESETS, presetSlots, type Slots } from '../../rules/formations.ts';
import { Icon } from '../hud/icons.tsx';
import { lookOf, type SkirmishContent } from '../session/content.ts';
import { arranged, snapped } from './arranging.ts';
import './formation-editor.css';

const SPAN_M = 2 * FORMATION_REACH_M + 1.4;
const NUDGE_M = 0.5;
const NUDGES = { Left: [-1, 0, '←'], Up: [0, 1, '↑'], Down: [0, -1, '↓'], Right: [1, 0, '→'] } as const;

interface Props {
  say: Say;
  content: SkirmishContent;
  /** By slot: the commander comes first. */
  classes: string[];
  formations: Slots[];
  index: number;
  onChoose: (index: number) => void;
  onEdit: (index: number, slots: Slots) => void;
  children?: ComponentChildren;
}

/** A plan of the squad, on which each member is dragged, or chosen and nudged. */
export function FormationEditor({
  say,
  content,
  classes,
  formations,
  index,
  onChoose,
  onEdit,
  children,
}: Props) {
  const ground = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState(0);
  const [dragged, setDragged] = useState<Slots[number] | undefined>(undefined);
  /** An edit shows at once, before the server has answered. */
  const [draft, setDraft] = useState<Slots | undefined>(undefined);
  useEffect(() => setDraft(undefined), [index]);
  const slots = draft ?? formations[index];
  const edit = (next: Slots) => {
    setDraft(next);
    onEdit(index, next);
  };
  const move = (slot: number, to: Slots[number]) => edit(arranged(slots, classes.length, slot, to));
  const nudge = (slot: number, [right, forward]: (typeof NUDGES)[keyof typeof NUDGES]) =>
    move(slot, {
      right: slots[slot].right + NUDGE_M * right,
      forward: slots[slot].forward + NUDGE_M * forward,
    });
  const slotAt = ({ x, y }: PointerEvent) => {
    const { left, top, width } = ground.current!.getBoundingClientRect();
    return snapped({
      right: SPAN_M * ((x - left) / width - 0.5),
      forward: SPAN_M * (0.5 - (y - top) / width),
    });
  };
  const member = (id: string, slot: number) => {
    const { right, forward } = (slot === chosen && dragged) || slots[slot];
    const name = say('skirmish.formation.member', {
      class: say(`skirmish.classes.${id}.name`),
      slot: slot + 1,
    });
    return (
      <button
        key={slot}
        class={slot ? 'member' : 'member commander'}
        style={{ left: `${50 + (100 * right) / SPAN_M}%`, top: `${50 - (100 * forward) / SPAN_M}%` }}
        title={name}
        aria-label={name}
        aria-current={slot === chosen}
        onClick={() => choose(slot)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          choose(slot);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && setDragged(slotAt(event))
        }
        onPointerUp={(event) => {
          if (dragged) move(slot, slotAt(event));
          setDragged(undefined);
        }}
        onKeyDown={(event) => {
          const way = Object.entries(NUDGES).find(([key]) => event.key === `Arrow${key}`);
          if (!way) return;
          event.stopPropagation();
          event.preventDefault();
          nudge(slot, way[1]);
        }}
      >
        <Icon name={lookOf(content, id).icon} />
      </button>
    );
  };
  return (
    <div class="formation-editor">
      <div class="tabs">
        {PRESETS.map((preset, i) => (
          <button key={preset} aria-pressed={i === index} onClick={() => onChoose(i)}>
            {say(`skirmish.formations.${preset}`)}
          </button>
        ))}
      </div>
      <div class="ground" ref={ground} style={{ '--metre': `${100 / SPAN_M}%` }}>
        <span>▲ {say('skirmish.formation.front')}</span>
        {classes.map(member)}
        <small>{say('skirmish.formation.hint')}</small>
      </div>
      <div class="tabs">
        {Object.entries(NUDGES).map(([key, way]) => (
          <button
            key={key}
            aria-label={say(`skirmish.formation.nudge.${key}`)}
            onClick={() => nudge(chosen, way)}
          >
            {way[2]}
          </button>
        ))}
        <button onClick={() => edit(presetSlots(PRESETS[index]))}>{say('skirmish.formation.reset')}</button>
        {children}
      </div>
    </div>
  );
}
