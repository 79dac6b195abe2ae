import { describe, expect, it } from 'vitest';
import { firstState, layOut } from '../../../rules/building/layout.ts';
import { SCHEDULES } from '../../../rules/schema/names.ts';
import { flats } from '../flats.fixture.ts';
import { Links } from '../links.ts';
import { brightness } from './indirect.ts';
import { RoomLight } from './light-shader.ts';
import { Lighting } from './lighting.ts';

const { plan, props } = flats();
const layout = layOut(plan);
const sector = (id) => layout.sectors.get(id);

function open() {
  const state = firstState(layout);
  const links = new Links(layout, props, state);
  const lighting = new Lighting(links, props);
  const levelIn = (id) => {
    const room = new RoomLight();
    lighting.begin(0);
    lighting.packIndirect(room, sector(id), false);
    return brightness(room.level);
  };
  return { state, links, lighting, levelIn };
}

describe('light', () => {
  it('spills from a lit corridor as a door opens, and stops with the lamps', () => {
    const { state, levelIn } = open();
    const levels = [0, 0.3, 1].map((it) => {
      state.doors['store-door'].open = it;
      return levelIn('store');
    });
    expect(levels[1]).toBeGreaterThan(levels[0]);
    expect(levels[2]).toBeGreaterThan(1.2 * levels[0]);
    for (const lamp of Object.values(state.lamps)) lamp.schedule = 'off';
    expect(levelIn('store')).toBeLessThan(levels[0]);
  });

  it("brings a neighbour's lamps through an open door, and loses them in a swap", () => {
    const { state, links, lighting } = open();
    const isLit = () => {
      links.follow(state);
      lighting.begin(0);
      return lighting.reaching(sector('corridor')).some(({ lamp }) => lamp?.id === 'standard');
    };
    expect(isLit()).toBe(false);
    state.doors['living-door'].open = 1;
    expect(isLit()).toBe(true);
    state.active.living = 'burnt';
    expect(isLit()).toBe(false);
  });

  /** The most that a lamp's colour or the lightning changes in a sixth of a second: half a flash, at three a second. */
  function greatestSwing(schedule, limitsFlashing) {
    const { state, lighting } = open();
    state.lamps['tube-103'].schedule = schedule;
    state.weather = schedule === 'off' ? 'storm' : 'rain';
    lighting.limitsFlashing = limitsFlashing;
    const frames = Array.from({ length: 900 }, (_, frame) => {
      state.seconds = frame / 30;
      lighting.begin(1 / 30);
      const [{ level, tint }] = lighting.lampsOf(sector('corridor'));
      return [level, lighting.lightning, ...tint];
    });
    return Math.max(...frames.slice(5).flatMap((now, i) => now.map((it, k) => Math.abs(it - frames[i][k]))));
  }

  it.each(SCHEDULES)('limits the flashing of a lamp that is %s, and of lightning', (schedule) => {
    expect(greatestSwing(schedule, true)).toBeLessThan(0.101);
    expect(greatestSwing(schedule, false) > 0.3).toBe(schedule !== 'steady' && schedule !== 'rotating');
  });
});
