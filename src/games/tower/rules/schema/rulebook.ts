import { z } from 'zod';

const figure = (about: string) => z.number().positive().describe(about);
const share = (about: string) => z.number().min(0).max(1).describe(about);
const byGait = (about: string) =>
  z
    .strictObject({
      creep: z.number().positive(),
      walk: z.number().positive(),
      jog: z.number().positive(),
      sprint: z.number().positive(),
    })
    .describe(about);

export const RULEBOOK = z.strictObject({
  player: z.strictObject({
    speeds: byGait('In m/s, up to 6.5.'),
    stepDb: byGait('A footfall, at one metre.'),
    sprintSeconds: figure('How long a fresh player can sprint.'),
    restSeconds: figure('How long all of that takes to come back, at a walk.'),
    sprintTurnDegrees: figure('The most that a sprinter turns in a second.'),
    reachM: figure('How far off a door or a thing can be used.'),
    restingPulse: figure('Beats a minute.'),
    highestPulse: figure('Beats a minute.'),
    swayDegrees: figure('How far aim strays at the highest pulse.'),
    gaspDb: figure('The breath of a player in a panic.'),
  }),
  sound: z.strictObject({
    openLossDb: figure('What an open door or a doorway takes from a sound.'),
    closedLossDb: figure('What a closed door or a pane takes.'),
    doorDb: figure('A door that is worked gently.'),
    kickDb: figure('A kick or a slam.'),
    shotDb: figure('The pistol.'),
  }),
  creature: z.strictObject({
    speeds: z
      .strictObject({
        calm: z.number().positive(),
        searching: z.number().positive(),
        hunting: z.number().positive(),
        catchingUp: z.number().positive(),
      })
      .describe('In m/s. It catches up when it is far behind its quarry.'),
    sightM: figure('How far it sees.'),
    sightDegrees: figure('The whole width of its view.'),
    darkSight: share('How well it sees an unlit player, as a share of a lit one.'),
    hearsDb: figure('The faintest sound that it hears.'),
    stages: z
      .tuple([share('Wary.'), share('Searching.'), share('Hunting.')])
      .describe('The alertness at which it is wary, searches and hunts.'),
    gain: figure('Alertness gained in a second of plain sight.'),
    drain: figure('Alertness lost in a second of nothing.'),
    doorSeconds: figure('How long a closed door holds it up.'),
    stunSeconds: figure('How long a bullet or a struggle holds it up.'),
    mercySeconds: figure('A player who is seized again this soon after tearing free is caught.'),
  }),
});

export type Rulebook = z.infer<typeof RULEBOOK>;
