import { lead, leadShapes, type Aim } from 'trigpoint/ai';
import { toSvg } from 'trigpoint/debug';

const aim: Aim = {
  from: [0, 0, 2],
  velocity: [8, 0, 0],
  target: [190, 20, 12],
  targetVelocity: [-9, 0, 0],
  speed: 40,
  gravity: 9.81,
};
const shot = lead(aim); // { direction, seconds, at }, or null

console.error(shot ? `It lands in ${shot.seconds.toFixed(1)} s.` : 'It is out of reach.');
console.log(toSvg([...leadShapes(aim, 'side'), ...leadShapes({ ...aim, lob: true }, 'side')], { size: 480 }));
