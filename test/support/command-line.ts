import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { dist } from './club.ts';

/** Runs the built command line, as a user would. */
export function warclerk(...args) {
  const program = join(dist, 'node', 'warclerk.js');
  return spawnSync(process.execPath, [program, ...args], { encoding: 'utf8' });
}
