/** The clips of one game: those that it has, and those that are being cut from takes. */
import { signal } from '@preact/signals';
import { InputError } from '../../kit/input-error.ts';
import type { GameContent } from '../../loader/content-kind.ts';
import { isClipFile, type ContentFile, type Made } from '../../loader/editing.ts';
import { cutClip, cutPoints } from '../../mocap/cut/cut-clip.ts';
import { clipPath, nameOf, partsOf, type Moves } from '../../mocap/play/moves.ts';
import { readGlb } from '../../mocap/read-glb.ts';
import { recorderKind, type RecorderList } from '../../mocap/record/list.ts';
import { takeText, type Recording } from '../../mocap/record/take-file.ts';
import { MOST_TAKE_BYTES } from '../../mocap/take.ts';
import { writeGlb } from '../../mocap/write-glb.ts';
import { download } from '../../stage/ui/download.ts';
import { ContentFiles } from '../documents/content-files.ts';
import type { Host } from '../host.ts';
import { Trials } from '../trials.ts';
import { ClipFiles, MOST_CLIP_BYTES } from './clip-files.ts';
import { fitAside } from './fit-aside.ts';
import { Piece } from './piece.ts';

export interface News {
  lines: string[];
  isBad?: boolean;
}

export class Studio {
  readonly say: Host['say'];
  readonly pieces = signal<Piece[]>([]);
  readonly chosen = signal<Piece | undefined>(undefined);
  readonly news = signal<News | undefined>(undefined);
  /** What is being done, in words. */
  readonly busy = signal<string | undefined>(undefined);
  readonly trials: Trials;
  readonly lists: RecorderList[] = [];
  readonly badLists: string[] = [];
  readonly performers: string[];
  readonly files: ClipFiles;
  private lastInLine = Promise.resolve();

  constructor(
    readonly host: Host,
    readonly content: GameContent,
    readonly game: Moves,
    texts: ContentFile[],
  ) {
    this.say = host.say;
    this.files = new ClipFiles(host.call, content.id);
    this.trials = new Trials(content.id);
    const files = new ContentFiles(content.kinds, texts);
    const kind = recorderKind(game);
    for (const path of files.paths(kind)) {
      const list = files.sound(kind, path);
      if (list) this.lists.push(list);
      else this.badLists.push(path);
    }
    this.performers = game.performers((each) => files.sound(each)) ?? [];
  }

  get hasUnsaved(): boolean {
    return this.pieces.value.some(({ saved, isChanged }) => !saved || isChanged.value);
  }

  load(): Promise<void> {
    return this.errand('loading', () => this.catchUp());
  }

  /** Motion files are fitted, and clips are taken as they are. */
  open(file: File): Promise<void> {
    return this.errand('fitting', () => this.fit(file), { file: file.name });
  }

  /** The points are handed to the maker before anything else is tried with them. */
  async keep(recording: Recording): Promise<void> {
    if (recording.cues.length === 0) return this.tell('nothing-recorded');
    const stamp = new Date().toLocaleString('sv').replace(/\D/g, '-');
    const [name, text] = [`${this.content.id}-take-${stamp}.json`, takeText(recording)];
    download(name, text);
    await this.open(new File([text], name));
    if (!this.news.peek()?.isBad) this.tell('recorded', { file: name, count: recording.cues.length });
  }

  cutAnother({ footage }: Piece): void {
    this.add([new Piece(footage, this.game.moves, '')]);
  }

  async download(piece: Piece): Promise<void> {
    const name = piece.move.peek() ? piece.name.peek() : piece.footage.file.replace(/\.\w+$/, '');
    download(`${name}.glb`, (await this.glbOf(piece, name)).slice());
  }

  save(pieces: Piece[]): Promise<void> {
    return this.errand('saving', async () => {
      const names = pieces.map(({ name }) => name.peek());
      const twice = names.find((name, i) => names.indexOf(name) < i);
      if (twice) throw new InputError(this.say('studio.told.twice', { name: twice }));
      const glbs = await Promise.all(pieces.map((piece, i) => this.glbOf(piece, names[i])));
      if (glbs.some(({ length }) => length > MOST_CLIP_BYTES))
        throw new InputError(this.say('studio.told.too-long'));
      await this.write(names.map((name, i) => [name, glbs[i]]));
      const kept = pieces.map(({ footage, cut }, i) => {
        const source = footage.source && cutPoints(footage.clip, footage.source, cut.peek());
        return this.savedPiece(names[i], glbs[i], { source, report: footage.report });
      });
      const isGone = (piece: Piece) =>
        piece.saved ? names.includes(piece.saved.name) : pieces.includes(piece);
      this.pieces.value = this.pieces.peek().filter((piece) => !isGone(piece));
      // One that was saved under another name is still there under its own.
      await this.catchUp(pieces);
      this.add(kept);
      this.tell('saved', { count: names.length, file: clipPath(names[0]) });
    });
  }

  /** A clip that is taken out of the game stays on the table, so that it can be put back. */
  remove(piece: Piece): Promise<void> {
    return this.errand('saving', async () => {
      if (piece.saved) {
        await this.write([[piece.saved.name, undefined]]);
        this.tell('removed', { file: clipPath(piece.saved.name) });
        piece.saved = undefined;
        this.pieces.value = [...this.pieces.peek()];
      } else {
        this.pieces.value = this.pieces.peek().filter((other) => other !== piece);
        this.chosen.value = this.pieces.peek().at(-1);
      }
    });
  }

  /** Plays the game with the chosen clip as it stands, saved or not. */
  play(): Promise<void> {
    return this.errand('trying', async () => {
      const piece = this.chosen.peek();
      const name = piece?.move.peek() && piece.name.peek();
      const made = await this.files.trial(name ? [[name, await this.glbOf(piece!, name)]] : []);
      if (made.edition) this.trials.start(made.edition);
      else this.refuse(made, 'not-played');
    });
  }

  publish(): Promise<void> {
    return this.errand('publishing', async () => {
      const made = await this.host.call<Made>('/api/editor/publish', {});
      if (made.edition) this.tell('published');
      else this.refuse(made, 'not-published');
    });
  }

  private async fit(file: File): Promise<void> {
    const { moves } = this.game;
    const { move, who = '' } = partsOf(file.name.replace(/\.\w+$/, ''));
    const name = this.performers.includes(who) ? nameOf({ move, who }) : move;
    if (file.size > MOST_TAKE_BYTES)
      throw new InputError(
        this.say('studio.told.too-large', { file: file.name, most: MOST_TAKE_BYTES / 1e6 }),
      );
    if (isClipFile(file.name)) {
      const clips = readGlb(new Uint8Array(await file.arrayBuffer()), file.name);
      return this.add(clips.map((clip) => new Piece({ file: file.name, clip }, moves, name)));
    }
    const answer = await fitAside(file);
    if (typeof answer === 'string') throw new InputError(answer);
    const footage = { file: file.name, ...answer };
    const cued = answer.cues.map((cue) => new Piece(footage, moves, cue.name, cue));
    this.add(cued.length > 0 ? cued : [new Piece(footage, moves, name)]);
  }

  private glbOf({ footage, cut }: Piece, name: string): Promise<Uint8Array> {
    return writeGlb([cutClip(footage.clip, name, cut.peek())]);
  }

  private savedPiece(name: string, glb: Uint8Array, more = {}): Piece {
    const file = clipPath(name);
    const piece = new Piece({ file, clip: readGlb(glb, file)[0], ...more }, this.game.moves, name);
    piece.saved = { name, version: this.files.versions.get(name)! };
    return piece;
  }

  private async write(clips: [name: string, glb: Uint8Array | undefined][]): Promise<void> {
    try {
      await this.files.write(clips);
    } catch (error) {
      if ((error as Error).message !== 'changed') throw error;
      await this.catchUp();
      throw new InputError(this.say('studio.told.changed'));
    }
  }

  private add(pieces: Piece[]): void {
    const names = pieces.map(({ saved }) => saved?.name);
    const others = this.pieces.peek().filter(({ saved }) => !saved || !names.includes(saved.name));
    this.pieces.value = [...others, ...pieces];
    this.chosen.value = pieces[0];
  }

  /** Shows the server's clips. A changed piece whose file is no longer the same is kept as a new one. */
  private async catchUp(dropped: Piece[] = []): Promise<void> {
    const clips = await this.files.read();
    const pieces = this.pieces.peek().filter((piece) => {
      if (dropped.includes(piece)) return false;
      if (!piece.saved || piece.saved.version === this.files.versions.get(piece.saved.name)) return true;
      piece.saved = undefined;
      return piece.isChanged.peek();
    });
    for (const [name, glb] of clips) {
      if (pieces.some(({ saved }) => saved?.name === name)) continue;
      try {
        pieces.push(this.savedPiece(name, glb));
      } catch (error) {
        this.fail(error);
      }
    }
    this.pieces.value = pieces;
    if (!pieces.includes(this.chosen.peek()!)) this.chosen.value = pieces[0];
  }

  private errand(name: string, work: () => Promise<void>, values = {}): Promise<void> {
    if (!this.busy.peek()) this.news.value = undefined;
    this.busy.value ??= this.say(`studio.busy.${name}`, values);
    return (this.lastInLine = this.lastInLine.then(async () => {
      this.busy.value = this.say(`studio.busy.${name}`, values);
      await work().catch((error: unknown) => this.fail(error));
      this.busy.value = undefined;
    }));
  }

  private tell(key: string, values = {}): void {
    this.news.value = { lines: [this.say(`studio.told.${key}`, values)] };
  }

  private fail(error: unknown): void {
    const line = error instanceof InputError ? error.message : this.host.sayError(error);
    const before = this.news.peek();
    this.news.value = { lines: [...(before?.isBad ? before.lines : []), line], isBad: true };
  }

  private refuse({ faults }: Made, key: string): void {
    const lines = faults.slice(0, 5).map(({ file, line, cause }) => `${file}:${line}: ${cause}`);
    this.news.value = { lines: [this.say(`studio.told.${key}`), ...lines], isBad: true };
  }
}
