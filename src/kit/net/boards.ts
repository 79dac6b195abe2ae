/** Who made something, as others may know them. A guest has no name, and goes by their tag. */
export interface Author {
  name: string | null;
  /** Four letters or digits that stay the same for an account. */
  tag: string;
}

export interface BoardEntry<Figures = unknown> extends Author {
  /** From 1. Equal scores share a rank. */
  rank: number;
  score: number;
  /** What the game shows beside the name. */
  figures: Figures;
  /** When it was set, as an ISO date and time. */
  at: string;
  isYours: boolean;
}

export interface BoardView<Figures = unknown> {
  /** How many accounts are on the board. */
  count: number;
  top: BoardEntry<Figures>[];
  /** There even if it is not in `top`. */
  yours?: BoardEntry<Figures>;
}
