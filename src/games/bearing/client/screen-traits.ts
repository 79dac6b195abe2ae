export interface ScreenTraits {
  /** The player can walk. */
  moves?: true;
  /** The mouse, a stick or a finger turns the view, with no pointer showing. */
  looks?: true;
  /** The map is open beside the land. */
  map?: true;
  /** The player's clock stands. */
  pauses?: true;
}
