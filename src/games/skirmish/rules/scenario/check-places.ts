import type { Checker, Path } from '../../../../loader/content-kind.ts';
import { Field } from '../field/field.ts';
import { GROUNDS, OPEN } from '../field/grounds.ts';
import { HexGrid } from '../field/hex-grid.ts';
import { MAP_KIND } from '../field/map.ts';
import type { Point } from '../squads/manoeuvres.ts';
import type { ScenarioPlan } from './schema.ts';

/** Everything must be on ground where it can stand, and in walking reach of whoever needs it, with gates open. */
export function checkPlaces(plan: ScenarioPlan, checker: Checker): void {
  const map = checker.valuesOf(MAP_KIND).find(({ id }) => id === plan.map);
  if (!map) return;
  const grid = new HexGrid(map);
  const field = Field.of(map);
  const cellOf = ({ x, y }: Point) => field.cellAt(x, y);
  const canWalk = (from: Point, to: Point) => field.paths.canReach(cellOf(from), cellOf(to));
  const isOnMap = (path: Path, { x, y }: Point) => {
    if (x >= 0 && y >= 0 && x <= grid.widthM && y <= grid.heightM) return true;
    const size = `${Math.floor(grid.widthM)} m by ${Math.floor(grid.heightM)} m`;
    checker.fault(path, `It is off the map, which is ${size}.`);
    return false;
  };
  const isSound = (path: Path, at: Point) => {
    if (!isOnMap(path, at)) return false;
    if (field.isOpen(cellOf(at))) return true;
    const isEdge = grid.neighboursOf(cellOf(at)).length < 6;
    const ground = grid.groundOf(cellOf(at));
    const obstacle = GROUNDS[ground].form === OPEN ? 'under a prop' : ground;
    checker.fault(path, `Nobody can stand there: it is ${isEdge ? "the map's edge" : obstacle}.`);
    return false;
  };
  const starts = plan.teams
    .filter(({ at }, index) => isSound(['teams', index, 'at'], at))
    .map(({ at }) => at);
  for (const [index, { at }] of plan.regions.entries()) isOnMap(['regions', index, 'at'], at);
  for (const [index, { at, interaction }] of plan.units.entries()) {
    const path = ['units', index, 'at'];
    if (isSound(path, at) && interaction && starts.length > 0 && !starts.some((start) => canWalk(start, at)))
      checker.fault(path, 'No squad can walk there to use it.');
  }
  for (const [index, { at, route = [], attacks }] of plan.spawners.entries()) {
    if (!isSound(['spawners', index, 'at'], at)) continue;
    for (const [leg, point] of route.entries()) {
      const path = ['spawners', index, 'route', leg];
      if (isSound(path, point) && !canWalk(at, point)) checker.fault(path, 'They cannot walk there.');
    }
    const target = plan.units.find(({ id }) => id === attacks);
    if (target && field.isOpen(cellOf(target.at)) && !canWalk(at, target.at))
      checker.fault(['spawners', index, 'attacks'], `They cannot walk to "${attacks}".`);
  }
}
