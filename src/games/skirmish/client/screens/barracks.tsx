import { useEffect, useRef, useState } from 'preact/hooks';
import { barToSkill, classesAt, levelOf } from '../../rules/commander.ts';
import { MOST_COMMANDERS } from '../../rules/protocol.ts';
import type { UnitClass } from '../../rules/tables.ts';
import { Icon } from '../hud/icons.tsx';
import { lookOf } from '../session/content.ts';
import { FormationEditor } from './formation-editor.tsx';
import { Parade } from './parade.tsx';
import type { Retinue } from './retinue.ts';
import './barracks.css';

const PAGES = ['commander', 'soldiers', 'skills', 'formations'] as const;

interface Props {
  retinue: Retinue;
}

/** Where commanders are chosen, made and fitted out. */
export function Barracks({ retinue, close }: Props & { close: () => void }) {
  const { say, content, account } = retinue.page;
  const { chosen } = retinue;
  const { commanders } = retinue.roster.value;
  const hasSkillToChoose = content.tables.skills.some((skill) => !barToSkill(content.tables, chosen, skill));
  const [page, setPage] = useState<(typeof PAGES)[number]>(hasSkillToChoose ? 'skills' : 'commander');
  const [formation, setFormation] = useState(0);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  const classes = [chosen.class, ...chosen.soldiers];
  const name = say('skirmish.commanders.new-name', { count: commanders.length + 1 });
  return (
    <dialog
      class="sheet barracks"
      ref={dialog}
      aria-modal="true"
      aria-label={say('skirmish.commanders.title')}
      onClose={close}
    >
      <header>
        <h2>{say('skirmish.commanders.title')}</h2>
        <div class="row">
          {commanders.map(({ id, name: known, class: ofClass }) => (
            <button
              key={id}
              aria-pressed={id === chosen.id}
              onClick={() => retinue.change({ type: 'choose', id })}
            >
              <Icon name={lookOf(content, ofClass).icon} /> <bdi>{known}</bdi>
            </button>
          ))}
          {commanders.length < MOST_COMMANDERS && (
            <button onClick={() => retinue.change({ type: 'create', name, class: chosen.class })}>
              + {say('skirmish.commanders.new')}
            </button>
          )}
        </div>
        <button class="primary" data-first onClick={close}>
          {say('skirmish.formation.done')}
        </button>
      </header>
      <Parade content={content} classes={classes} slots={chosen.formations[formation]} />
      <div class="pages">
        <nav>
          {PAGES.map((each) => (
            <button key={each} aria-current={each === page} onClick={() => setPage(each)}>
              {say(`skirmish.commanders.${each}`)}
            </button>
          ))}
        </nav>
        {retinue.problem.value && (
          <p class="problem" role="alert">
            {retinue.problem.value}
          </p>
        )}
        <article key={`${page} ${chosen.id}`}>
          {page === 'commander' && <Commander retinue={retinue} />}
          {page === 'soldiers' && <Soldiers retinue={retinue} />}
          {page === 'skills' && <Skills retinue={retinue} />}
          {page === 'formations' && (
            <FormationEditor
              {...{ say, content, classes }}
              formations={chosen.formations}
              index={formation}
              onChoose={setFormation}
              onEdit={(index, slots) => retinue.refit({ formations: chosen.formations.with(index, slots) })}
            />
          )}
        </article>
        {account.name === null && (
          <small>
            {say('skirmish.commanders.guest')} <a href="/">{say('skirmish.commanders.log-in')}</a>
          </small>
        )}
      </div>
    </dialog>
  );
}

function ClassChoices({
  retinue,
  role,
  picked,
  onPick,
}: Props & { role: UnitClass['role']; picked: string; onPick: (id: string) => void }) {
  const { say, content } = retinue.page;
  const level = levelOf(content.tables, retinue.chosen.experience);
  return classesAt(content.tables, role, Infinity).map(({ id, level: needed }) => (
    <button
      key={id}
      class="choice"
      aria-pressed={id === picked}
      disabled={needed > level}
      onClick={() => onPick(id)}
    >
      <b>
        <Icon name={lookOf(content, id).icon} /> {say(`skirmish.classes.${id}.name`)}
      </b>
      <span>
        {needed > level
          ? say('skirmish.commanders.bars.level', { level: needed })
          : say(`skirmish.classes.${id}.text`)}
      </span>
    </button>
  ));
}

function Commander({ retinue }: Props) {
  const { say } = retinue.page;
  const { id, name, class: picked } = retinue.chosen;
  const [isSure, setSure] = useState(false);
  return (
    <>
      <label>
        {say('skirmish.commanders.name')}{' '}
        <input
          defaultValue={name}
          maxLength={24}
          onKeyDown={(event) => /^Arrow(Left|Right)$/.test(event.key) && event.stopPropagation()}
          onChange={({ currentTarget: { value } }) => value.trim() && retinue.refit({ name: value.trim() })}
        />
      </label>
      <ClassChoices
        retinue={retinue}
        role="commander"
        picked={picked}
        onPick={(ofClass) => retinue.refit({ class: ofClass })}
      />
      {retinue.roster.value.commanders.length > 1 && (
        <button
          class="quiet"
          onClick={() => (isSure ? retinue.change({ type: 'dismiss', id }) : setSure(true))}
        >
          {say(isSure ? 'skirmish.commanders.dismiss-sure' : 'skirmish.commanders.dismiss', { name })}
        </button>
      )}
    </>
  );
}

function Soldiers({ retinue }: Props) {
  const { say, content } = retinue.page;
  const { soldiers, soldierExperience } = retinue.chosen;
  const [picked, pick] = useState(0);
  return (
    <>
      <div class="row">
        {soldiers.map((id, i) => {
          const level = levelOf(content.tables, soldierExperience[i]);
          const label = say('skirmish.hud.soldier', { class: say(`skirmish.classes.${id}.name`), level });
          return (
            <button
              key={i}
              title={label}
              aria-label={label}
              aria-pressed={i === picked}
              onClick={() => pick(i)}
            >
              <Icon name={lookOf(content, id).icon} />
              <sub>{level}</sub>
            </button>
          );
        })}
      </div>
      <ClassChoices
        retinue={retinue}
        role="soldier"
        picked={soldiers[picked]}
        onPick={(id) => retinue.refit({ soldiers: soldiers.with(picked, id) })}
      />
    </>
  );
}

function Skills({ retinue }: Props) {
  const { say, content } = retinue.page;
  const { tables } = content;
  const { chosen } = retinue;
  const count = tables.levels[levelOf(tables, chosen.experience) - 1].skills;
  return (
    <>
      <p>{say('skirmish.commanders.known', { known: chosen.skills.length, count })}</p>
      {tables.skills.map((skill) => {
        const { id, level, needs } = skill;
        const bar = barToSkill(tables, chosen, skill);
        const skills = bar ? chosen.skills.filter((it) => it !== id) : [...chosen.skills, id];
        const isBarred = bar !== undefined && bar !== 'known';
        return (
          bar !== 'class' && (
            <button
              key={id}
              class="choice"
              aria-pressed={bar === 'known'}
              disabled={isBarred}
              onClick={() => retinue.refit({ skills })}
            >
              <b>{say(`skirmish.skills.${id}.name`)}</b>
              {isBarred && (
                <small>
                  {say(`skirmish.commanders.bars.${bar}`, {
                    level,
                    skill: needs ? say(`skirmish.skills.${needs}.name`) : '',
                  })}
                </small>
              )}
              <span>{say(`skirmish.skills.${id}.text`)}</span>
            </button>
          )
        );
      })}
    </>
  );
}
