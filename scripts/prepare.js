// npm runs this when it packs the project or installs it from git, perhaps with nothing installed.
import { resolve } from 'node:path';
import { build, root } from './set-up.js';

const { npm_command: command, INIT_CWD: calledFrom = '' } = process.env;

// A checkout that is only fetching its dependencies is built by `npm start`.
const isForItself = ['install', 'ci'].includes(command) && resolve(calledFrom) === resolve(root);

if (!isForItself) {
  // Or the build's tools would be installed as Warclerk itself is being: globally, say.
  for (const flag of ['global', 'location', 'prefix', 'dry_run', 'install_links'])
    delete process.env[`npm_config_${flag}`];
  build();
}
