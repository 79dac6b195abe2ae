import type { BufferGeometry } from 'three';
import { blob, mixed, turned, type Profile } from './clay.ts';
import { BRASS, CREAM, LEATHER, type Look } from './look.ts';

type Part = [geometry: BufferGeometry, colour: number];

const STRAW = 0xe6c983;
const FELT = 0x8a6b45;

/** A look's hat, about the middle of the head. */
export function hatParts(look: Look): Part[] {
  return uprightParts(look).map(([part, colour]) => [
    part.translate(0, 0.07, 0).rotateX(0.24).rotateZ(0.04),
    colour,
  ]);
}

/** With the hat's rim at 0. */
// prettier-ignore
function uprightParts({ hat, accent, trousers }: Look): Part[] {
  const round = (profile: Profile, colour: number): Part => [turned(profile, 16), colour];
  const brim = (radius: number, droop: number, colour: number) =>
    round([[0.13, 0], [radius - 0.01, -droop - 0.004], [radius, 0.002 - droop], [radius - 0.01, 0.008 - droop], [0.15, 0.014]], colour);
  const band = round([[0.159, 0.01], [0.154, 0.046], [0.14, 0.048]], accent);
  switch (hat) {
    case 'straw':
      return [brim(0.29, 0.022, STRAW), band, round([[0.153, 0.01], [0.14, 0.09], [0.11, 0.125], [0, 0.135]], STRAW)];
    case 'ranger':
      return [brim(0.26, -0.018, FELT), band, round([[0.153, 0.01], [0.135, 0.1], [0.1, 0.15], [0.07, 0.152], [0, 0.125]], FELT)];
    case 'helmet':
      return [
        brim(0.24, 0.05, CREAM), round([[0.162, 0.005], [0.16, 0.042], [0.14, 0.044]], LEATHER),
        round([[0.157, 0.01], [0.15, 0.085], [0.115, 0.145], [0.06, 0.175], [0, 0.18]], CREAM),
        [blob([0, 0.185, 0], [0.022, 0.016, 0.022]), BRASS], [blob([0, 0.075, -0.152], [0.026, 0.026, 0.008]), BRASS],
      ];
    case 'bucket': {
      const cloth = mixed(trousers, CREAM, 0.45);
      return [brim(0.215, 0.04, cloth), band, round([[0.153, 0.01], [0.135, 0.105], [0.12, 0.118], [0, 0.122]], cloth)];
    }
    case 'cap':
      return [
        round([[0.13, -0.005], [0.158, -0.005], [0.148, 0.05], [0.11, 0.1], [0.055, 0.124], [0, 0.13]], accent),
        [blob([0, 0.002, -0.15], [0.115, 0.011, 0.125]), mixed(accent, CREAM, 0.6)],
      ];
    case 'beanie':
      return [
        round([[0.13, -0.012], [0.164, -0.012], [0.166, 0.015], [0.16, 0.04], [0.14, 0.042]], mixed(accent, CREAM, 0.3)),
        round([[0.152, 0.03], [0.135, 0.09], [0.08, 0.14], [0, 0.155]], accent),
        [blob([0, 0.178, 0], [0.04, 0.04, 0.04]), CREAM],
      ];
    case 'beret':
      return [
        round([[0.13, 0], [0.156, 0], [0.15, 0.04]], mixed(accent, 0, 0.4)),
        [blob([0.022, 0.066, 0], [0.19, 0.062, 0.182], -0.16), accent],
        [blob([0.032, 0.135, 0], [0.007, 0.018, 0.007]), accent],
      ];
    default:
      return [];
  }
}
