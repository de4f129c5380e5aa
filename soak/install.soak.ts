import { execFile } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { foundCampaign, invite, signInOwner } from '../test/support/api.ts';
import { scratchFolder } from '../test/support/club.ts';
import { launch, whenReady } from '../test/support/command-line.ts';
import { PNG } from '../test/support/evening.ts';

const checkout = fileURLToPath(new URL('..', import.meta.url));

async function run(cwd, program, ...args) {
  const env = { ...process.env, WARCLERK_DIST: undefined, NODE_ENV: undefined };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

/** The project as it stands, in a repository with nothing installed or built. */
async function freshClone() {
  const clone = scratchFolder();
  const files = await run(checkout, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter((file) => file && existsSync(join(checkout, file))))
    cpSync(join(checkout, file), join(clone, file));
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', '-c', 'user.name=Soak', '-c', 'user.email=', 'commit', '-qm', 'Copy');
  return clone;
}

const SOURCES = {
  async 'a packed tarball'(clone) {
    const [{ filename }] = JSON.parse(await run(clone, 'npm', 'pack', '--json'));
    return [join(clone, filename)];
  },
  'a git URL': (clone) => ['--install-links', `git+${pathToFileURL(clone)}`],
};

async function playCampaign(owner) {
  const game = await foundCampaign(owner, { settings: { turns: 3 } });
  await invite(owner, game, ['Ann', 'Bob']);
  await owner.post(`/games/${game}/pictures`, PNG);
  await owner.command(game, { type: 'start' });
  for (let { deadline } = await owner.page(game); deadline; { deadline } = await owner.page(game))
    await owner.command(game, { type: 'close', deadline: deadline.id });
  return (await owner.page(game)).view;
}

test.each(Object.keys(SOURCES))('installed from %s, it runs a campaign', async (source) => {
  const prefix = scratchFolder();
  const from = await SOURCES[source](await freshClone());
  await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...from);
  const program = join(prefix, 'bin/warclerk');

  const club = await whenReady(launch([program, 'serve', '--port', '0']));
  const [, script] = (await (await fetch(club.url)).text()).match(/src="(\/assets\/.+?\.js)"/);
  expect((await fetch(club.url + script)).headers.get('content-type')).toContain('javascript');
  expect(await playCampaign(await signInOwner(club))).toMatchObject({
    status: 'finished',
    turn: 3,
  });
  expect((await club.stop('SIGTERM')).status).toBe(0);

  // Its threads are scripts of their own, which must have been packed too.
  const bots = ['simulate', 'kill-team', '--games', '2', '--threads', '2', '--json'];
  expect(JSON.parse(await run(prefix, program, ...bots))).toMatchObject({ games: 2, errors: 0 });
});
