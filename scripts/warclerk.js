import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, dist } from './set-up.js';

build();
await import(pathToFileURL(join(dist, 'node/warclerk.js')));
