import { headingOf, size } from '../../rules/battle/vector.ts';
import type { Figure } from '../machines/figure.ts';
import type { Drive } from './drive.ts';

function describe(figure: Figure) {
  const { id, base, design, position, rotation, velocity, health, layout, scrap, heat } = figure.machine;
  const parts = layout.parts.map(({ part }, i) => ({
    kind: part.kind,
    health: health[i],
    at: figure.placeOf(i),
  }));
  return {
    id,
    base,
    name: design.name,
    position,
    heading: headingOf(rotation),
    speed: size(velocity),
    parts,
    scrap,
    heat,
    charges: figure.machine.guns.map(({ charge }) => charge),
  };
}

/** What `?probe` shows of a drive. It can look, but not play. */
export function probeOf(drive: Drive) {
  const { fleet, chase, play, shell, view } = drive;
  return {
    drive: () => ({
      ticks: play.battle.ticks,
      isCaptured: shell.controls.pointer.isCaptured.peek(),
      gaze: { ...chase.pivot, heading: chase.heading, pitch: chase.pitch },
      own: fleet.own && describe(fleet.own),
      others: [...fleet.figures.values()]
        .filter((figure) => figure !== fleet.own && !figure.machine.isAsleep)
        .map(describe),
      standing: [...play.battle.machines.keys()],
      sighted: drive.sighting?.part === undefined ? undefined : drive.sighting.machine?.id,
      scrap: play.battle.scrap,
      shots: play.battle.shots.map(({ machine, power }) => ({ machine, power })),
    }),
    route: () => play.level.route,
    stats: () => view.stats,
  };
}

export type DriveProbe = ReturnType<typeof probeOf>;
