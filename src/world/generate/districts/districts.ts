/** Divides the island into districts of about equal size, and gives each the character that suits its land. */
import { clamp, distance } from '../../../kit/sim/exact-math.ts';
import { Buckets } from '../buckets.ts';
import { Grid } from '../grid.ts';
import { makeSway } from '../noise.ts';
import type { Point } from '../polyline.ts';
import type { Site } from '../sites.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { CHARACTERS, type Character } from './characters.ts';

const LEAST_KM2 = 1.5;
const SAMPLES = 1500;
const SETTLING_ROUNDS = 12;
const CELLS_ACROSS = 240;

export interface District extends Point {
  character: Character;
}

interface Parish extends Point {
  radius: number;
  character: Character;
}

export class Districts {
  readonly all: District[] = [];
  private readonly numbers: Grid;
  private readonly parishes = new Buckets<Parish>(256);

  constructor({ seed, sizeM, landKm2 }: Terrain, sites: Site[]) {
    const count = clamp(Math.round(landKm2 / LEAST_KM2), 1, CHARACTERS.length);
    const free = divide(
      sites.filter((_, i) => i % Math.ceil(sites.length / SAMPLES) === 0),
      count,
    );
    for (const character of CHARACTERS.slice(0, free.length)) {
      const scores = free.map((own) => meanOf(own, character.seeks));
      const [own] = free.splice(scores.indexOf(Math.max(...scores)), 1);
      this.all.push({ ...middleOf(own), character });
    }
    const [east, north] = makeSway(seed, 'borders', sizeM / 10, 2);
    const swayM = sizeM / 40;
    this.numbers = new Grid(sizeM, sizeM / CELLS_ACROSS, (x, y) =>
      nearest(this.all, { x: x + swayM * east(x, y), y: y + swayM * north(x, y) }),
    );
  }

  at({ x, y }: Point): Character {
    let character = this.all[this.numbers.values[this.numbers.cellAt(x, y)]].character;
    this.parishes.some(x, y, 0, (parish) => {
      const isIn = distance(parish, { x, y }) < parish.radius;
      if (isIn) character = parish.character;
      return isIn;
    });
    return character;
  }

  /** Gives all within a radius the character of its middle, so that no border runs through a settlement. */
  unite({ x, y }: Point, radius: number): void {
    this.parishes.add({ x, y, radius, character: this.at({ x, y }) }, x, y, radius);
  }

  /** One of the characters' figures, all over the island. */
  field(figure: (character: Character) => number): Grid {
    const { sizeM, cellM, values } = this.numbers;
    return new Grid(sizeM, cellM, (_x, _y, cell) => figure(this.all[values[cell]].character));
  }
}

/** Lloyd's method, from seats that start as far apart as they can be. */
function divide(sites: Site[], count: number): Site[][] {
  const seats: Point[] = [sites[0]];
  while (seats.length < count) {
    const gaps = sites.map((site) => distance(site, seats[nearest(seats, site)]));
    seats.push(sites[gaps.indexOf(Math.max(...gaps))]);
  }
  const gather = (about: Point[]) => {
    const groups = about.map((): Site[] => []);
    for (const site of sites) groups[nearest(about, site)].push(site);
    return groups.filter((group) => group.length > 0);
  };
  let groups = gather(seats);
  for (let round = 0; round < SETTLING_ROUNDS; round++) groups = gather(groups.map(middleOf));
  return groups;
}

function nearest(seats: Point[], point: Point): number {
  const gaps = seats.map((seat) => distance(seat, point));
  return gaps.indexOf(Math.min(...gaps));
}

function meanOf(sites: Site[], measure: (site: Site) => number): number {
  return sites.reduce((sum, site) => sum + measure(site), 0) / sites.length;
}

function middleOf(sites: Site[]): Point {
  return { x: meanOf(sites, ({ x }) => x), y: meanOf(sites, ({ y }) => y) };
}
