// Runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const dist = resolve(root, process.env.WARCLERK_DIST ?? 'dist');

const LEAST_NODE = [20, 19];

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** Does the work unless the stamp shows that it was done from these very sources. */
function unlessFresh(stamp, sources, work) {
  // SQLite and the bundler are native, so a folder brought from another kind of computer is stale.
  const hash = createHash('sha256').update(process.platform).update(process.arch);
  for (const file of sources.flatMap((source) => filesIn(join(root, source)))) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const path = resolve(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  // Work that is cut short must not pass for the last that was finished.
  rmSync(path, { force: true });
  work();
  writeFileSync(path, digest);
}

/** Runs a Node script from the project's root, and ends this process if it fails. */
export function runNode(args, options = {}) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

/** Progress goes to standard error, which leaves standard output to the command itself. */
const ASIDE = { stdio: ['ignore', 2, 2] };

export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major - LEAST_NODE[0] || minor - LEAST_NODE[1]) < 0) {
    console.error(
      `Warclerk needs Node ${LEAST_NODE.join('.')} or later, and this is ${process.version}.`,
    );
    process.exit(1);
  }
  unlessFresh('node_modules/.warclerk-installed', ['package-lock.json'], () => {
    console.error('Installing…');
    // Through a shell, because npm is a batch file on Windows.
    const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
      cwd: root,
      shell: true,
      ...ASIDE,
    });
    if (status !== 0) process.exit(status ?? 1);
  });
}

export function build() {
  install();
  const sources = [
    'src',
    'docs/rules',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.ts',
  ];
  unlessFresh(join(dist, '.built'), sources, () => {
    console.error('Building…');
    runNode(['node_modules/vite/bin/vite.js', 'build', '--app'], ASIDE);
  });
}
