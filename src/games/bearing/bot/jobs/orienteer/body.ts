/** The one part of the orienteer that touches the game. Nothing that it gives out is a place. */
import { atan2, cos, distance, lerp, sin } from '../../../../../kit/sim/exact-math.ts';
import type { Random } from '../../../../../kit/sim/random.ts';
import { canSee, structureInSight } from '../../../../../world/ground/sight.ts';
import { standingPlaceNear, STEP_SECONDS } from '../../../../../world/ground/walk.ts';
import { knownShimmers } from '../../../rules/jobs/shimmers.ts';
import type { Position } from '../../../rules/layer.ts';
import { eyeOf, TARGET_HEIGHT_M } from '../../../rules/reach.ts';
import type { MapPoint } from '../../../rules/survey.ts';
import { BotStuck, type Bot } from '../../bot.ts';
import type { Chart, Feature } from './chart.ts';
import { ERRORS, normal, type Leg, type Senses, type Sight } from './senses.ts';

/** How far each shape of feature is noticed, and how many of the nearest are looked for. */
const NOTICED = {
  structure: { withinM: 500, most: 10 },
  spot: { withinM: 90, most: 6 },
  line: { withinM: 40, most: 3 },
};
/** A shimmer is noticed where it is plain to see, or loud enough to follow indoors. */
const SHIMMER = { seenM: 30, heardM: 15 };
const GUIDE_SEEN_M = 60;
/** A small thing is looked for just in front of it, since it would hide its own middle. */
const IN_FRONT_M = 3;

export function sensesOf(bot: Bot, chart: Chart, random: Random): Senses {
  const {
    field: { solids },
    player,
    nearby,
  } = bot.access;
  const { walker } = player;
  const { guide, start } = player.progress.attempt!;
  const compassError = ERRORS.compass * normal(random);
  const paceError = ERRORS.pace * normal(random);
  const bearingTo = (to: MapPoint, from: MapPoint = walker) => atan2(to.x - from.x, to.y - from.y);
  const shows = ({ x, y, z }: Position) => canSee(solids, eyeOf(walker), [x, y, z + TARGET_HEIGHT_M]);

  const sightOf = (symbol: string, at: MapPoint): Sight => ({
    symbol,
    bearing: bearingTo(at) + compassError + ERRORS.sighting * normal(random),
    rangeM: distance(at, walker) * Math.max(0.3, 1 + ERRORS.range * normal(random)),
  });

  function isVisible(feature: Feature): boolean {
    if (feature.structure) return structureInSight(solids, eyeOf(walker), feature.structure);
    const share = Math.min(1, IN_FRONT_M / distance(feature, walker));
    const [x, y] = [lerp(feature.x, walker.x, share), lerp(feature.y, walker.y, share)];
    return shows({ x, y, z: solids.ground.heightAt(x, y) - (feature.shape === 'line' ? 0.8 : 0) });
  }

  function target(symbol: 'marker' | 'guide'): Position | undefined {
    if (symbol === 'guide') return distance(start, walker) < GUIDE_SEEN_M && shows(start) ? start : undefined;
    return knownShimmers(player.progress, nearby.value.jobs)
      .filter(
        (it) => distance(it, walker) < SHIMMER.heardM || (distance(it, walker) < SHIMMER.seenM && shows(it)),
      )
      .sort((a, b) => distance(a, walker) - distance(b, walker))[0];
  }

  /** The legs find their own way round what is just ahead. `swerve` is how far the walker misjudges the line. */
  async function go(goal: MapPoint | undefined, swerve: number, mostM: number): Promise<Leg> {
    const from = { x: walker.x, y: walker.y };
    const before = player.track.lengthM;
    try {
      if (goal) await bot.walkTo(goal, () => player.track.lengthM - before > mostM);
      else await bot.wait(1);
    } catch (error) {
      if (!(error instanceof BotStuck)) throw error;
    }
    return {
      bearing: bearingTo(walker, from) + compassError + swerve,
      metres: distance(from, walker) * (1 + paceError + ERRORS.paceEachLeg * normal(random)),
    };
  }

  let reached: Position = start;
  return {
    seconds: () => player.clock * STEP_SECONDS,
    look() {
      const around = chart
        .near(walker, NOTICED.structure.withinM)
        .filter((it) => distance(it, walker) < NOTICED[it.shape].withinM)
        .sort((a, b) => distance(a, walker) - distance(b, walker));
      return Object.entries(NOTICED).flatMap(([shape, { most }]) =>
        around
          .filter((it) => it.shape === shape)
          .filter(
            (it, i, all) => shape !== 'line' || all.findIndex(({ symbol }) => symbol === it.symbol) === i,
          )
          .slice(0, most)
          .filter(isVisible)
          .map((it) => sightOf(it.symbol, it)),
      );
    },
    spot(symbol) {
      const at = target(symbol);
      return at && sightOf(symbol, at);
    },
    walk({ bearing, metres }, mostM) {
      const swerve = ERRORS.swerve * normal(random);
      const [heading, trueM] = [bearing - compassError - swerve, metres / (1 + paceError)];
      return go(
        standingPlaceNear(solids, walker.x + trueM * sin(heading), walker.y + trueM * cos(heading)),
        swerve,
        mostM,
      );
    },
    goUpTo(symbol) {
      reached = target(symbol) ?? reached;
      return go(target(symbol), ERRORS.swerve * normal(random), Infinity);
    },
    punch: (number) => bot.access.act('punch', { number, gaze: bot.facing(reached) }),
    report: async () => Boolean((await bot.access.act('talk', { guide, gaze: bot.facing(start) }))?.report),
  };
}
