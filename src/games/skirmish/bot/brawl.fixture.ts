import { Battle } from '../rules/battle.ts';
import { CELL_M, ROW_M } from '../rules/field/hex-grid.ts';
import { SCENARIO_PLAN } from '../rules/scenario/schema.ts';
import { loadCampaign } from '../server/content.ts';

const { tables, rulebook } = loadCampaign();

/** Each army's ranks, from the front. Both have missiles, healers, knock-backs, and auras that spread states. */
const ARMIES = [
  [
    'shieldbearer',
    'berserker',
    'pikeman',
    'militia',
    'archer',
    'pyromancer',
    'healer',
    'captain',
    'archer',
    'militia',
  ],
  ['raider', 'brute', 'wolf', 'raider', 'slinger', 'raider', 'shaman', 'slinger', 'raider', 'air-elemental'],
];
const RANKS = 5;
const APART_M = 1.4;
/** From one front to the next. */
const FRONT_M = 24;
const MARGIN_M = 10;

/**
 * So many units in pairs of lines that are already at blows, on a field that is about square. They have `toughness`
 * times their health, so that all of them keep fighting while they are measured.
 */
export function brawl(count: number, toughness = 200, seed = 1): Battle {
  const fronts = Math.max(1, Math.round(Math.sqrt((count * APART_M) / (2 * RANKS * FRONT_M))));
  const files = Math.ceil(count / (2 * RANKS * fronts));
  const columns = Math.ceil((files * APART_M + 2 * MARGIN_M) / CELL_M);
  const rows = Math.ceil((fronts * FRONT_M + 2 * MARGIN_M) / ROW_M);
  const map = { id: 'plain', ground: Array.from({ length: rows }, () => '.'.repeat(columns)), props: [] };
  const teams = [{ id: 'blue', seats: 1, at: { x: MARGIN_M, y: MARGIN_M } }];
  const plan = SCENARIO_PLAN.parse({
    id: 'brawl',
    map: 'plain',
    teams,
    triggers: [],
    mostUnits: Math.max(200, count),
  });
  const classes = tables.classes.map((row) => ({ ...row, health: row.health * toughness }));
  const theatre = { tables: { ...tables, classes }, rulebook, plan, map };
  const battle = new Battle(theatre, seed, { options: {}, places: [] });
  for (let made = 0; made < count; made++) {
    const [army, rank] = [made % 2, (made >> 1) % RANKS];
    const place = Math.floor(made / (2 * RANKS));
    const [file, front] = [place % files, Math.floor(place / files)];
    battle.combat.add({
      breed: battle.compendium.breed(ARMIES[army][2 * rank + (file % 2)]),
      team: 2 * army,
      x: MARGIN_M + file * APART_M,
      y: MARGIN_M + (front + 0.5) * FRONT_M + (army ? 1 : -1) * (rank + 0.5) * APART_M,
      heading: army * Math.PI,
    });
  }
  return battle;
}
