import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { V8_FLAGS } from '../../scripts/v8-flags.js';
import { dist, scratchFolder } from './club.ts';

export const BUILT = [process.execPath, ...V8_FLAGS, join(dist, 'node/warclerk.js')];

export function warclerk(...args) {
  return launch([...BUILT, ...args]);
}

/** A program, in a process and a folder of its own. */
export function launch([program, ...args], env = {}) {
  const cwd = scratchFolder();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, DATABASE_URL: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  function stop(signal) {
    child.kill(signal);
    return ended;
  }
  onTestFinished(() => stop('SIGKILL'));
  return { child, cwd, output, ended, stop };
}

export function serve(...flags) {
  return serveOn(undefined, ...flags);
}

export function serveOn(databaseUrl, ...flags) {
  return whenReady(
    launch([...BUILT, 'serve', '--port', '0', ...flags], { DATABASE_URL: databaseUrl }),
  );
}

/** Resolves once the club says that it is ready, with what a `Phone` needs. */
export async function whenReady({ child, output, ended, ...running }) {
  await new Promise((ready, fail) => {
    child.stdout.on('data', () => output.stdout.includes('Ctrl+C') && ready());
    ended.then(({ stderr }) => fail(new Error(`The club did not start: ${stderr}`)));
  });
  const { stdout } = output;
  const [, url] = stdout.match(/running at (\S+)/);
  return {
    ...running,
    pid: child.pid,
    output,
    stdout,
    url,
    ownerLink: stdout.match(/\S+\/join#\S+/)?.[0],
  };
}
