import type { Detail } from '../../../world/ground/structures/shapes.ts';
import type { Site } from '../../terrain/site.ts';
import type { MeshWriter } from '../structures/mesh-writer.ts';

export function writeProps(_writer: MeshWriter, _site: Site, _detail: Detail): void {}
