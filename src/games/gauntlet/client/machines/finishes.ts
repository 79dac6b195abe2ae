import { Color } from 'three';

/** How a surface looks. `coat` takes the machine's paint: 1 for its main colour and 2 for its trim. */
export interface Finish {
  colour: Color;
  coat: number;
  shine: number;
  /** It gives light while the machine has power. Below 0, it glows with the machine's heat. */
  glow: number;
  /** How readily it rusts. */
  rust: number;
}

const finish = (colour: string, more: Partial<Finish> = {}): Finish => ({
  colour: new Color(colour),
  coat: 0,
  shine: 0.3,
  glow: 0,
  rust: 0,
  ...more,
});

export const PAINT = finish('#ffffff', { coat: 1, rust: 1 });
export const SHADED_PAINT = finish('#bdbdbd', { coat: 1, rust: 1.15 });
export const TRIM = finish('#ffffff', { coat: 2, rust: 0.9 });
export const STEEL = finish('#8d9296', { shine: 0.65, rust: 0.85 });
export const IRON = finish('#45484c', { shine: 0.4, rust: 0.9 });
export const GUNMETAL = finish('#363a40', { shine: 0.7, rust: 0.4 });
export const CHROME = finish('#c4c9cc', { shine: 1 });
export const COPPER = finish('#c9713a', { shine: 0.9 });
export const BRASS = finish('#cfa040', { shine: 0.9 });
export const RUST = finish('#7d4528', { shine: 0.05, rust: 1.3 });
export const RUBBER = finish('#2a2826', { shine: 0.08 });
export const SOOT = finish('#0e0d0c', { shine: 0 });
export const WOOD = finish('#a07a4a', { shine: 0, rust: 0.5 });
export const CANVAS = finish('#a89a70', { shine: 0 });
export const CERAMIC = finish('#e6dfcc', { shine: 0.6, rust: 0.3 });
export const HAZARD = finish('#e8b020', { rust: 1 });
export const RED = finish('#b8321e', { rust: 0.9 });
export const TEAL = finish('#2a7f8c', { rust: 0.9 });
export const GLASS = finish('#1c3f4c', { shine: 1.6 });
export const FIN = finish('#b4bcc0', { shine: 0.8, glow: -1 });
export const HOT_STEEL = finish('#4a4a50', { shine: 0.75, glow: -0.6, rust: 0.5 });
export const LAMP = finish('#ffe2a0', { glow: 1.3 });
export const RED_LAMP = finish('#d81404', { glow: 1.1 });
export const GREEN_LAMP = finish('#58ff70', { glow: 1.3 });
export const PLASMA = finish('#28c8ff', { glow: 1.7 });
export const AMBER_LAMP = finish('#ff9a20', { glow: 1.4 });
