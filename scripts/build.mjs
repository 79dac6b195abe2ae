import { build } from './building.mjs';
import { install } from './tools.mjs';

install();
build();
