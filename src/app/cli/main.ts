#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import { addBackup } from './backup.ts';
import { addBuild } from './build.ts';
import { addCheck } from './check.ts';
import { addCourseExport } from './course-export.ts';
import { addCourseInfo } from './course-info.ts';
import { addMocapBridge } from './mocap-bridge.ts';
import { addMocapCut } from './mocap-cut.ts';
import { addMocapFit } from './mocap-fit.ts';
import { addReplay } from './replay.ts';
import { addSchema } from './schema.ts';
import { addServe } from './serve.ts';
import { addSim } from './sim.ts';
import { addWorldGenerate } from './world-generate.ts';
import { addWorldHeight } from './world-height.ts';
import { addWorldImport } from './world-import.ts';
import { addWorldInfo } from './world-info.ts';
import { addWorldMap } from './world-map.ts';
import { addWorldPopulate } from './world-populate.ts';

const { version, description } = createRequire(import.meta.url)('trigpoint/package.json') as Record<
  string,
  string
>;
const program = new Command('trigpoint').description(description).version(version);
addServe(program);
addBackup(program);
const world = program.command('world').description('make, inspect and draw worlds');
addWorldGenerate(world);
addWorldImport(world);
addWorldPopulate(world);
addWorldInfo(world);
addWorldHeight(world);
addWorldMap(world);
const course = program.command('course').description('inspect and export orienteering courses');
addCourseInfo(course);
addCourseExport(course);
const mocap = program.command('mocap').description('turn recordings of an actor into clips');
addMocapFit(mocap);
addMocapCut(mocap);
addMocapBridge(mocap);
addCheck(program);
addSchema(program);
addBuild(program);
addSim(program);
addReplay(program);

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const { message, stack } = error as Error;
  const unforeseen = process.env.TRIGPOINT_DEBUG
    ? stack
    : `Trigpoint failed: ${message} (TRIGPOINT_DEBUG=1 shows where.)`;
  // Text from a file must not be able to steer the terminal.
  const said = (error instanceof InputError ? message : String(unforeseen)).replace(/[^\P{Cc}\n]/gu, ' ');
  const clearProgressBar = process.stderr.isTTY ? '\r\x1b[K' : '';
  process.stderr.write(`${clearProgressBar}${said}\n`, () => process.exit(1));
}
