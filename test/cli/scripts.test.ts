import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/club.ts';

const scripts = fileURLToPath(new URL('../../scripts', import.meta.url));

function projectOf(files) {
  const root = join(scratchFolder(), 'my club');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
  return root;
}

function run(cwd, ...args) {
  const env = { ...process.env, WARCLERK_DIST: undefined, npm_config_offline: 'true' };
  return spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
}

/** The real scripts and the real npm, round a bundler that only copies one file. */
function checkout() {
  const dependencies = { vite: 'file:bundler' };
  const root = projectOf({
    'package.json': { type: 'module', dependencies },
    'package-lock.json': {
      lockfileVersion: 3,
      packages: {
        '': { dependencies },
        bundler: { name: 'vite', version: '1.0.0' },
        'node_modules/vite': { resolved: 'bundler', link: true },
      },
    },
    'bundler/package.json': { name: 'vite', version: '1.0.0' },
    'bundler/bin/vite.js': `const fs = require('node:fs');
      fs.rmSync('dist/node', { recursive: true, force: true });
      if (fs.existsSync('src/broken.js')) process.exit(1);
      fs.cpSync('src/main.js', 'dist/node/warclerk.js');`,
    'src/main.js': 'console.log(process.argv[2]);',
    'docs/rules/club.md': '',
    'tsconfig.json': '',
    'vite.config.ts': '',
  });
  cpSync(scripts, join(root, 'scripts'), { recursive: true });
  function start() {
    const { stdout, stderr, status } = run(root, 'scripts/warclerk.js', 'serve');
    expect(stdout).toBe(status === 0 ? 'serve\n' : '');
    return [...(stderr.match(/Installing|Building/g) ?? []), status];
  }
  return { start, path: (file) => join(root, file) };
}

test('starting installs and builds only what has gone stale', () => {
  const { start, path } = checkout();
  expect(start()).toEqual(['Installing', 'Building', 0]);
  expect(start()).toEqual([0]);

  for (const file of ['src/main.js', 'src/new.js', 'docs/rules/club.md', 'package.json']) {
    appendFileSync(path(file), '\n');
    expect(start(), file).toEqual(['Building', 0]);
  }
  appendFileSync(path('package-lock.json'), '\n');
  expect(start()).toEqual(['Installing', 'Building', 0]);
  rmSync(path('node_modules'), { recursive: true });
  expect(start()).toEqual(['Installing', 0]);
});

test('going back from a version whose build failed builds again', () => {
  const { start, path } = checkout();
  start();
  writeFileSync(path('src/broken.js'), '');
  expect(start()).toEqual(['Building', 1]);
  rmSync(path('src/broken.js'));
  expect(start()).toEqual(['Building', 0]);
});

test('the layer check names each kind of wrong import, and a file that it could not read', () => {
  const root = projectOf({
    'src/kernel/up.ts': "import type { A } from '../season/a.ts'; export type Up = A;",
    'src/kernel/io.ts': "import 'node:fs';",
    'src/season/a.ts': "import type { B } from './b.ts'; export type A = B[];",
    'src/season/b.ts': "import type { A } from './a.ts'; export type B = { a: A };",
    'src/games/one/game.ts': "import '../two/game.ts';",
    'src/games/two/game.ts': "import '../../kernel/io.ts';",
    'src/server/app.ts': 'export const app = 1;',
    'src/web/page.ts': "import '../server/app.ts';",
    'src/web/node_modules/unread.ts': '',
  });
  const { stdout, status } = run(root, join(scripts, 'layers.js'));

  expect(status).toBe(1);
  expect(stdout.match(/^[\w -]+(?=:)/gm).sort()).toEqual([
    'cycle',
    'game-imports-game',
    'kernel-imports-upwards',
    'not read',
    'page-runs-server-code',
    'rules-do-io',
  ]);
});
