import { TAU } from '../../../../kit/sim/exact-math.ts';
import { HexGrid } from '../../rules/field/hex-grid.ts';
import { areEnemies } from '../../rules/teams.ts';
import type { Land } from '../land/build-land.ts';
import type { Spot } from '../orders/orders.ts';
import type { Battlefield } from '../scene/battlefield.ts';
import { TEAM_COLOURS } from '../scene/colours.ts';
import type { Session } from '../session/session.ts';
import type { Alarm } from './herald.ts';
import { mapPicture } from './map-picture.ts';

const PIXELS = 280;
const EVERY_S = 0.12;
const INK = '#2b2620';
const GOLD = '#ffc83c';
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The whole field, north up. Friends are squares and enemies triangles. */
export class MiniMap {
  readonly canvas = document.createElement('canvas');
  readonly widthM: number;
  readonly heightM: number;
  private readonly picture: HTMLCanvasElement;
  private readonly pen = this.canvas.getContext('2d')!;
  private sinceS = EVERY_S;

  constructor(
    { map }: Land,
    private readonly session: Session,
    private readonly field: Battlefield,
  ) {
    ({ widthM: this.widthM, heightM: this.heightM } = new HexGrid(map));
    this.picture = mapPicture(map, PIXELS);
    Object.assign(this.canvas, { width: this.picture.width, height: this.picture.height });
  }

  /** The place under a point of the screen. */
  placeAt(x: number, y: number): Spot {
    const { left, bottom, width, height } = this.canvas.getBoundingClientRect();
    return { x: (this.widthM * (x - left)) / width, y: (this.heightM * (bottom - y)) / height };
  }

  advance(seconds: number, alarms: Alarm[]): void {
    if ((this.sinceS += seconds) < EVERY_S) return;
    this.sinceS = 0;
    const { pen, session, field, canvas } = this;
    const { things, objectives } = session.board.peek()!;
    const perM = canvas.width / this.widthM;
    const onMap = ({ x, y }: Spot) => [perM * x, canvas.height - perM * y] as const;
    const outline = (colour: string, lineWidth: number, trace: () => void, fill?: string) => {
      Object.assign(pen, { strokeStyle: colour, lineWidth, fillStyle: fill }).beginPath();
      trace();
      if (fill) pen.fill();
      pen.stroke();
    };
    const ring = (at: Spot, radius: number) => () => pen.arc(...onMap(at), radius, 0, TAU);
    pen.drawImage(this.picture, 0, 0);
    const { x: width, y: height } = field.lens.cssPixels;
    outline(
      '#2b262088',
      1.5,
      () => {
        for (const [right, down] of CORNERS)
          pen.lineTo(...onMap(field.groundUnder(right * width, down * height)));
        pen.closePath();
      },
      '#ffffff30',
    );
    for (const thing of things)
      if (thing.isControlPoint || thing.health !== undefined)
        outline(INK, 2, ring(thing, 7), TEAM_COLOURS[thing.team]);
    TEAM_COLOURS.forEach((colour, team) => {
      const isEnemy = areEnemies(team, session.team);
      pen.fillStyle = colour;
      pen.beginPath();
      for (const actor of session.actors.values()) {
        if (actor.team !== team || actor.isFixture) continue;
        const [x, y, size] = [perM * actor.x, canvas.height - perM * actor.y, 1.2 + 3.5 * actor.type.radiusM];
        if (!isEnemy) pen.rect(x - 2, y - 2, 4, 4);
        else {
          pen.moveTo(x, y - size);
          pen.lineTo(x + size, y + size);
          pen.lineTo(x - size, y + size);
        }
      }
      pen.fill();
    });
    for (const { at, isDone } of objectives)
      if (at && !isDone)
        for (const [colour, thick] of [
          [INK, 6],
          [GOLD, 3],
        ] as const)
          outline(colour, thick, ring(at, 10));
    for (const alarm of alarms) outline(TEAM_COLOURS[1], 3, ring(alarm, 4 + 20 * (alarm.ageS % 1)));
    const { squad, plan } = session;
    if (squad.count === 0) return;
    outline(INK, 1.5, () =>
      [squad, ...(plan?.path ?? []).map(([x, y]) => ({ x, y }))].forEach((point) =>
        pen.lineTo(...onMap(point)),
      ),
    );
    outline(INK, 2, ring(squad, 5), GOLD);
  }
}
