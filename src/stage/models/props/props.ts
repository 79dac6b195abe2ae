/** Everything on the map that stands up from the ground and is neither a structure nor a plant. */
import { isDeck } from '../../../world/ground/obstacles.ts';
import type { Site } from '../../terrain/site.ts';
import type { MeshWriter } from '../structures/mesh-writer.ts';
import { writeFence, writeWall } from './barriers.ts';
import { writeBoats } from './boats.ts';
import { writeCrags } from './crags.ts';
import { writeDeck, writeRails } from './decks.ts';
import { writePowerLine } from './power-lines.ts';
import { writeSpots } from './rocks.ts';
import { Yard } from './yard.ts';

/** The writer's offset must turn land coordinates into the chunk's. */
export function writeProps(writer: MeshWriter, site: Site, coarseness: number): void {
  const yard = new Yard(writer, site, coarseness);
  for (const line of site.tile.lines) {
    if (line.span === 'tunnel') continue;
    if (isDeck(line)) writeDeck(yard, line);
    if (line.kind === 'railway') writeRails(yard, line);
    else if (line.kind === 'pier') writeBoats(yard, line);
    else if (line.kind === 'power-line') writePowerLine(yard, line);
    else if (line.kind === 'cliff') writeCrags(yard, line);
    else if (line.kind === 'wall' && !line.span) writeWall(yard, line);
    else if (line.kind === 'fence' && !line.span) writeFence(yard, line);
  }
  writeSpots(yard);
}
