import { build } from './set-up.js';

build();
await import('../dist/node/warclerk.js');
