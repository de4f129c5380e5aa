import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { seededDice } from '../../src/kernel/dice.ts';
import { foundCampaign, invite, signInOwner } from './api.ts';
import { scratchFolder } from './club.ts';
import { serve } from './command-line.ts';

const SENDERS = 6;

/** Each point is a command whose id is also its reason, so that the log shows which were applied. */
const award = (phone, game, id) =>
  phone.tryCommand(game, { type: 'adjust-score', seat: 'p1', by: 1, reason: `#${id}` }, { id });

async function awardsIn(phone, game) {
  const ids = [];
  for (let lines = await phone.log(game); lines.length > 0; ) {
    ids.push(...lines.flatMap(({ text }) => text.match(/(?<=#)\d+/) ?? []));
    lines = await phone.get(`/games/${game}/log?before=${lines[0].number}`);
  }
  return ids.sort();
}

/** Kills a real server while commands are in flight. Returns how many were acknowledged. */
export async function killUnderLoad(seed, kills) {
  const dice = seededDice(seed);
  const data = scratchFolder();
  let club = await serve('--data', data);
  let owner = await signInOwner(club);
  const game = await foundCampaign(owner);
  await invite(owner, game, ['Ann', 'Bob']);
  await owner.command(game, { type: 'start' });
  const acknowledged = [];
  let sent = 0;

  /** Returns the id that got no answer. */
  async function sendUntilDead() {
    for (;;) {
      const id = `${sent++}`;
      const answer = await award(owner, game, id).catch(() => undefined);
      if (!answer) return id;
      expect(answer.status).toBe(204);
      acknowledged.push(id);
    }
  }

  for (let kill = 0; kill < kills; kill++) {
    const load = Promise.all(Array.from({ length: SENDERS }, sendUntilDead));
    await setTimeout(50 + dice.roll('moment', 250));
    await club.stop('SIGKILL');
    const unanswered = await load;

    club = await serve('--data', data);
    owner = owner.at(club);
    // These may or may not have been written. Either way, a retry leaves each there once.
    for (const id of unanswered) expect((await award(owner, game, id)).status).toBe(204);
    acknowledged.push(...unanswered);
    expect(await awardsIn(owner, game)).toEqual(acknowledged.toSorted());
  }
  await club.stop('SIGKILL');
  return acknowledged.length - kills * SENDERS;
}
