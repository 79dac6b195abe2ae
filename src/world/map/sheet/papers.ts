/** In millimetres: the short side, then the long. */
export const PAPERS = {
  A5: [148, 210],
  A4: [210, 297],
  A3: [297, 420],
  A2: [420, 594],
  A1: [594, 841],
  A0: [841, 1189],
  letter: [215.9, 279.4],
  tabloid: [279.4, 431.8],
};
export type Paper = keyof typeof PAPERS;
