import { useMemo, useState } from 'preact/hooks';
import { stored } from '../../../../stage/ui/settings.ts';
import type { Course, Position } from '../../../../world/course/course.ts';
import { isOn } from '../../../../world/course/place/site.ts';
import { DIFFICULTIES, type Difficulty } from '../../rules/setting/levels.ts';
import { useLayer, useWork, type Desk } from './desk.ts';
import { sayLength } from './figures.ts';
import { drawPin } from './marks.ts';
import { Back, Choice, Problem, Waiting } from './parts.tsx';

const LENGTHS_M = [
  500, 800, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 12_000, 15_000, 20_000, 30_000,
];
/** A course longer than this many times the land's side would be a tangle. */
const MOST_SIDES = 8;

export function GenerateScreen({ desk }: { desk: Desk }) {
  const { say, table, page } = desk;
  const wish = useMemo(
    () =>
      stored('trigpoint.orienteering.wish', {
        lengthM: 2000,
        difficulty: 'medium' as Difficulty,
        format: 'line' as Course['format'],
      }),
    [],
  );
  const [near, setNear] = useState<Position | undefined>(undefined);
  const work = useWork(desk);
  useLayer(desk, {
    draw: (context) => near && drawPin(context, table, near, say('generate.start')),
    tap: ({ x, y }) => isOn(desk.site, x, y) && setNear({ x, y }),
  });
  const mostM = Math.max(2000, 1000 * MOST_SIDES * Math.sqrt(page.world.header.landKm2));
  const lengths = LENGTHS_M.filter((metres) => metres <= mostM);
  const { difficulty, format } = wish.value;
  const lengthM = Math.min(wish.value.lengthM, lengths.at(-1)!);
  const change = (part: Partial<typeof wish.value>) => (wish.value = { ...wish.value, ...part });
  const generate = async () => {
    const name = say(`generate.name.${format}`, {
      difficulty: say(`difficulties.${difficulty}`),
      length: sayLength(say, lengthM),
    });
    const { id } = await desk.api<{ id: string }>('/generate', { name, lengthM, difficulty, format, near });
    desk.go({ screen: 'course', course: id, drill: 'none' });
  };
  return (
    <section>
      <Back desk={desk} />
      <h2>{say('generate.title')}</h2>
      <label class="slider">
        <span class="label">{say('generate.length')}</span>
        <input
          type="range"
          max={lengths.length - 1}
          value={lengths.indexOf(lengthM)}
          aria-valuetext={sayLength(say, lengthM)}
          onInput={({ currentTarget }) => change({ lengthM: lengths[currentTarget.valueAsNumber] })}
        />
        <b class="figure">{sayLength(say, lengthM)}</b>
      </label>
      <Choice
        label={say('generate.difficulty')}
        values={DIFFICULTIES}
        value={difficulty}
        name={(each) => say(`difficulties.${each}`)}
        choose={(each) => change({ difficulty: each })}
      />
      <p class="hint">{say(`generate.about.${difficulty}`)}</p>
      <FormatChoice desk={desk} format={format} choose={(each) => change({ format: each })} />
      <p class="hint">{say(`generate.about.${format}`)}</p>
      <p>
        {say(near ? 'generate.near' : 'generate.anywhere')}{' '}
        {near && <button class="link" onClick={() => setNear(undefined)} children={say('generate.forget')} />}
      </p>
      <button class="go" data-first disabled={work.isBusy} onClick={() => work.start(generate)}>
        {say('generate.action')}
      </button>
      {work.isBusy && <Waiting text={say('generate.busy')} />}
      <Problem text={work.problem} />
    </section>
  );
}

export function FormatChoice(props: {
  desk: Desk;
  format: Course['format'];
  choose: (format: Course['format']) => void;
}) {
  const { say } = props.desk;
  return (
    <Choice
      label={say('formats.title')}
      values={['line', 'score'] as const}
      value={props.format}
      name={(each) => say(`formats.${each}`)}
      choose={props.choose}
    />
  );
}
