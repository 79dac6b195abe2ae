import type { Position } from '../layer.ts';

export type { StoryBook } from './book.ts';

/** What a task asks of the player, on this world. */
export type Goal =
  | { kind: 'talk'; guide: number }
  | { kind: 'job'; guide: number; job: number }
  | { kind: 'chair'; guide: number }
  /** Any survey counts, until `count` are done. One is sure to work beside this Guide. */
  | { kind: 'survey'; guide: number; count: number }
  | { kind: 'truck'; truck: number }
  /** To `truck`, from the truck `from`. */
  | { kind: 'ride'; truck: number; from: number }
  | { kind: 'power'; source: number }
  | { kind: 'tower'; source: number }
  | { kind: 'visit'; circle: Circle; sight?: Sight };

/** What may lie at a place that a task visits. */
export const SIGHTS = ['mugs', 'drawings', 'hat'] as const;
export type Sight = (typeof SIGHTS)[number];

export interface Circle extends Position {
  radiusM: number;
}

/** A flagged pole that the advance party left on its way, with a tin at its foot. */
export interface Stake extends Position {
  id: number;
}

/** A task as it was bound to a world. */
export interface CastTask {
  goal: Goal;
  /** In order, on the way to the goal. */
  stakes: number[];
  /** Circles of map that come with the task. */
  sketches?: Omit<Circle, 'z'>[];
  /** For an errand: who hands the thing over, and how long the first try may take. */
  errand?: { from: number; seconds: number };
}

export interface StoryLayer {
  /** By task id. One that the land has no room for is missing, and is skipped. */
  tasks: Record<string, CastTask>;
  /** A stake's id is its place in this list. */
  stakes: (Stake & { chapter: string; holdsPage: boolean })[];
}

/** Who speaks, as a character. On a small land, one Guide may have to stand in for another. */
export interface Speaker {
  character: string;
  standsInFor?: string;
}

export interface Task {
  /** Names its messages, `task.ID`. */
  id: string;
  chapter: string;
  goal: Goal;
  /** The Guide whom the goal names. */
  person?: Speaker;
  /** Names the messages of the goal's job. */
  brief?: string;
  /** Its stakes, in order. Those still unread are in `progress.stakes`. */
  stakes: number[];
  /** When an errand runs out, on the player's clock. */
  until?: number;
  /** The errand ran out, so the goal is now to ask for another try. */
  hasLapsed?: true;
}

/** A speech, or a question with replies. `key` names its messages. */
export interface Beat {
  key: string;
  /** Another character than the script's speaker. */
  by?: string;
  replies?: string[];
  chosen?: string;
}

/** A scene as one player hears it, or a note that they read. With no speaker, it is narrated. */
export interface Script {
  scene: string;
  speaker?: Speaker;
  beats: Beat[];
}

/** How a script reaches the player, outside a conversation. */
export type Telling = 'remark' | 'note' | 'set-piece' | 'epilogue';

export type StoryHappening =
  | { type: 'task-begun'; task: string }
  | { type: 'task-done'; task: string }
  | { type: 'errand-lapsed'; task: string }
  | { type: 'told'; as: Telling; script: Script }
  | { type: 'story-ended' };

export interface StoryProgress {
  /** What to do next. Empty once the story has ended. */
  tasks: Task[];
  tasksDone: string[];
  /** The stakes that the player has been told of, and has not read. */
  stakes: Stake[];
  /** The replies that are remembered, by question. */
  choices: Record<string, string>;
  hasEnded: boolean;
}

export function newStoryProgress(): StoryProgress {
  return { tasks: [], tasksDone: [], stakes: [], choices: {}, hasEnded: false };
}
