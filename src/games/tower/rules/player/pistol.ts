import { cos, sin } from '../../../../kit/sim/exact-math.ts';
import { cylinderCollider, entryInto } from '../../../../world/ground/collider.ts';
import type { Place } from '../../../../world/ground/walker.ts';
import { pointOf, raised } from '../building/building.ts';
import { isActive } from '../building/layout.ts';
import type { Episode } from '../episode.ts';

const RANGE_M = 30;
const BETWEEN_SHOTS_SECONDS = 0.6;
const CREATURE = { radius: 0.45, height: 2.4 };
const LAMP_M = 0.35;
const GLASS_DB = 72;
const CLICK_DB = 40;

/** A bullet holds up the creature or breaks a lamp, and is heard all over the building. */
export function fire(episode: Episode): void {
  const { state, building, layout } = episode;
  const { player, creature } = state;
  if (
    !episode.holds('pistol') ||
    player.gait === 'sprint' ||
    state.seconds - player.firedAt < BETWEEN_SHOTS_SECONDS
  )
    return;
  const from = episode.eyes();
  if (!episode.holds('round')) return episode.sound('dryFire', from, CLICK_DB, 'player');
  episode.give('round', -1);
  player.firedAt = state.seconds;

  const [heading, pitch] = [player.heading + player.sway.heading, player.pitch + player.sway.pitch];
  const along = (share: number): Place => ({
    x: from.x + share * RANGE_M * sin(heading) * cos(pitch),
    y: from.y + share * RANGE_M * cos(heading) * cos(pitch),
    z: from.z + share * RANGE_M * sin(pitch),
  });
  const entry = (foot: Place, radius: number, height: number) =>
    entryInto(cylinderCollider(pointOf(foot), radius, height, true), pointOf(from), pointOf(along(1)));
  const whole = [...layout.lamps.values()].filter(
    ({ id, sector }) => !state.lamps[id].isBroken && isActive(building.sector(sector), state),
  );
  const [first] = [
    { hit: 'wall' as const, share: building.reach(from, along(1)) },
    {
      hit: 'creature' as const,
      share: creature.isPresent ? entry(creature, CREATURE.radius, CREATURE.height) : Infinity,
    },
    ...whole.map((lamp) => ({
      hit: 'lamp' as const,
      lamp,
      share: entry(raised(lamp, -LAMP_M), LAMP_M, 2 * LAMP_M),
    })),
  ].sort((a, b) => Math.min(2, a.share) - Math.min(2, b.share));

  episode.news.push({ type: 'shot', from, to: along(first.share), hit: first.hit });
  episode.sound('shot', from, episode.rulebook.sound.shotDb, 'player');
  if (first.hit === 'creature') episode.hunter.stun();
  if (first.hit === 'lamp') {
    state.lamps[first.lamp.id].isBroken = true;
    // It goes to the last thing that it heard, so a far lamp is a decoy.
    episode.sound('glass', first.lamp, GLASS_DB, 'player');
  }
  episode.triggers.raise('shot', { hit: first.hit });
}
