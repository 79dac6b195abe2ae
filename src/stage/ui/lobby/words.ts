import type { Scenario, Value } from '../../../kit/net/lobby/scenario.ts';
import type { Person } from '../../../kit/net/match-run.ts';
import type { Say } from '../../../loader/messages.ts';

/** What any request may be refused with, as against what only a match may. */
const SITE_ERRORS = [
  'unreachable',
  'failed',
  'not-found',
  'bad-request',
  'too-many',
  'unknown-session',
  'storage-away',
  'storage-full',
  'newer-format',
];

export type Words = ReturnType<typeof wordsFor>;

/** Names a game's scenarios, teams and fields, from its messages under `GAME.match`. */
export function wordsFor(say: Say, game: string) {
  const own: Say = (key, values) => say(`${game}.match.${key}`, values);
  return {
    say,
    own,
    game: say(`site.games.${game}.title`),
    title: ({ id, title }: Pick<Scenario, 'id' | 'title'>) => title ?? own(`scenarios.${id}.title`),
    blurb: ({ id, title }: Scenario) => (title === undefined ? own(`scenarios.${id}.text`) : ''),
    team: (id: string) => own(`teams.${id}`),
    field: (name: string) => own(`fields.${name}.title`),
    value(name: string, value: Value): string {
      if (typeof value === 'boolean') return say(value ? 'lobby.yes' : 'lobby.no');
      return typeof value === 'number'
        ? own(`fields.${name}.value`, { count: value })
        : own(`fields.${name}.values.${value}`);
    },
    name: ({ name, number }: Pick<Person, 'name' | 'number'>) => name ?? say('lobby.guest', { number }),
    refusal: (cause: string) =>
      say(SITE_ERRORS.includes(cause) ? `site.errors.${cause}` : `lobby.refusals.${cause}`),
  };
}
