/** The twelve ways to shake off an attacker: when each suits, and how it is flown. */
import {
  aim,
  braked,
  corkscrew,
  halfRoll,
  levelWings,
  pull,
  sideslip,
  straighten,
  turn,
  type Figure,
} from './figures.ts';

export interface Situation {
  rangeM: number;
  /** Whether the attacker is behind, rather than off to one side. */
  isAstern: boolean;
  /** How far the attacker is above, and how fast they are gaining, in metres a second. */
  aboveM: number;
  closing: number;
  /** Own energy: speed as a multiple of the stalling speed, and the height to spare below and above. */
  pace: number;
  roomBelowM: number;
  roomAboveM: number;
}

export interface Manoeuvre {
  /** The least skill that knows it. */
  skill: number;
  suits(situation: Situation): boolean;
  figures: readonly Figure[];
}

const { PI } = Math;

export const MANOEUVRES = {
  /** The fallback. The longer path round the barrel can put the attacker in front. */
  barrelRoll: { skill: 1, suits: () => false, figures: [levelWings, corkscrew] },
  breakTurn: {
    skill: 1,
    suits: (s) => !s.isAstern,
    figures: [braked(turn(0.9 * PI, 0))],
  },
  jink: {
    skill: 1,
    suits: (s) => s.isAstern && s.rangeM > 220,
    figures: [aim(1.1, 0.6, 0.25), aim(1.5, -0.6, -0.35), aim(1.5, 0.6, 0.2), aim(1.3, -0.4, -0.2)],
  },
  diveAndZoom: {
    skill: 1,
    suits: (s) => s.rangeM > 200 && s.closing < 15 && s.pace < 2.4 && s.roomBelowM > 300,
    figures: [aim(4, 0, -0.55), aim(3.5, 0, 0.55)],
  },
  spiralDive: {
    skill: 1,
    suits: (s) => s.isAstern && s.pace < 2.2 && s.roomBelowM > 400,
    figures: [turn(2 * PI, -0.45, 2.4)],
  },
  chandelle: {
    skill: 2,
    suits: (s) => s.pace > 2.2 && s.aboveM < 0 && s.rangeM > 150 && s.roomAboveM > 200,
    figures: [turn(0.92 * PI, 0.4)],
  },
  splitS: {
    skill: 2,
    suits: (s) => s.isAstern && s.aboveM < 40 && s.pace < 2.8 && s.roomBelowM > 480,
    figures: [levelWings, halfRoll, pull(PI, 2.3)],
  },
  /** Reversals at low speed: whoever is faster ends up in front. */
  scissors: {
    skill: 3,
    suits: (s) => s.isAstern && s.rangeM < 190 && s.closing > -5 && s.pace > 1.6,
    figures: [
      braked(turn(0.9, 0.05, 1.8)),
      turn(-1.5, 0.05, 1.8),
      turn(1.5, 0.05, 1.8),
      turn(-0.7, 0.05, 1.8),
    ],
  },
  wingover: {
    skill: 3,
    suits: (s) => s.pace > 2.2 && (!s.isAstern || s.aboveM > 40) && s.roomAboveM > 250,
    figures: [aim(1.7, 0.1, 0.7), turn(0.5 * PI, 0.1), turn(0.42 * PI, -0.6), straighten(2.6, -0.5)],
  },
  immelmann: {
    skill: 3,
    suits: (s) => s.pace > 2.35 && s.rangeM > 200 && s.roomAboveM > 400,
    figures: [levelWings, pull(PI), halfRoll],
  },
  /** An attacker who cannot follow it round is ahead at the bottom. */
  loop: {
    skill: 4,
    suits: (s) => s.isAstern && s.pace > 2.35 && s.rangeM < 260 && s.roomAboveM > 400 && s.roomBelowM > 250,
    figures: [levelWings, pull(2 * PI)],
  },
  /** Stops so suddenly that a close, fast attacker shoots past. */
  skid: {
    skill: 5,
    suits: (s) => s.isAstern && s.rangeM < 160 && s.closing > 4 && s.pace > 2,
    figures: [sideslip],
  },
} satisfies Record<string, Manoeuvre>;

export type ManoeuvreName = keyof typeof MANOEUVRES;
export const MANOEUVRE_NAMES = Object.keys(MANOEUVRES) as ManoeuvreName[];
