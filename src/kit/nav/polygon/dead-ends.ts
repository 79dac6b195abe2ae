import type { Mesh } from './mesh.ts';
import { NONE, triangleOf } from './triangulation.ts';

/** Parts of the mesh with one edge as their only way in. A shortest path enters one only to end there. */
export interface DeadEnds {
  /** By half-edge: 1 if it is the way into a dead end, seen from inside. */
  isMouth: Uint8Array;
  /** By triangle. The dead end that starts with triangle t holds the ranks from `rank[t]` up to `rankEnd[t]`. */
  rank: Int32Array;
  rankEnd: Int32Array;
}

export function findDeadEnds({ region, passage }: Mesh): DeadEnds {
  const isMouth = new Uint8Array(passage.length);
  const ways = new Uint8Array(region.length);
  for (let edge = 0; edge < passage.length; edge++) if (passage[edge] !== NONE) ways[triangleOf(edge)]++;
  const size = new Int32Array(region.length).fill(1);
  const mouths: number[] = [];
  for (let leaf = 0; leaf < region.length; leaf++) {
    if (region[leaf] === NONE) continue;
    for (let triangle = leaf; ways[triangle] === 1;) {
      let mouth = 3 * triangle;
      while (passage[mouth] === NONE || isMouth[passage[mouth]]) mouth++;
      isMouth[mouth] = 1;
      mouths.push(mouth);
      const outer = triangleOf(passage[mouth]);
      size[outer] += size[triangle];
      ways[triangle]--;
      ways[outer]--;
      triangle = outer;
    }
  }
  const rank = new Int32Array(region.length);
  const rankEnd = new Int32Array(region.length);
  for (let triangle = 0, used = 0; triangle < region.length; triangle++) {
    if (isMouth[3 * triangle] || isMouth[3 * triangle + 1] || isMouth[3 * triangle + 2]) continue;
    rank[triangle] = used;
    rankEnd[triangle] = used + 1;
    used += size[triangle];
  }
  for (const mouth of mouths.reverse()) {
    const inner = triangleOf(mouth);
    const outer = triangleOf(passage[mouth]);
    rank[inner] = rankEnd[outer];
    rankEnd[inner] = rank[inner] + 1;
    rankEnd[outer] += size[inner];
  }
  return { isMouth, rank, rankEnd };
}
