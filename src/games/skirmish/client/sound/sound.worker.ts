import { postTakes } from '../../../../stage/audio/takes.ts';
import { SOUNDS } from './sounds.ts';

postTakes(SOUNDS);
