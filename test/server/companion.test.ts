import { expect, test } from 'vitest';
import { clubOfFour, duel, foundBattle } from '../support/battle-lobby.ts';
import { realSetup, TablePhone } from '../support/real-table.ts';

test("CLUB-14: a phone's entries are taken once each, with their dice, and come to what the phone worked out", async () => {
  const { ann, bob } = await clubOfFour();
  const game = await foundBattle(ann, realSetup());
  const phone = new TablePhone(realSetup());
  phone.book = { journal: (await ann.get(`/games/${game}/journal`)).commands, notes: [] };
  phone.playTo(0, 'shooting');
  for (const unit of [1, 3]) phone.enter({ type: 'lost', unit });
  phone.enter({ type: 'undo' });

  for (const { id, action, dice, after } of phone.book.notes) {
    for (const _ of ['sent', 'sent again']) await ann.command(game, action, { id, dice, after });
  }

  const { view } = await ann.page(game);
  expect(view.units.map(({ where }) => where)).toEqual(['table', 'destroyed', 'table', 'table']);
  expect(view).toEqual(phone.battle);
  const watched = await bob.get(`/games/${game}/journal?from=1`);
  expect(watched).toMatchObject({ mayEnter: false, commands: { length: phone.book.notes.length } });

  const lost = { type: 'lost', unit: 2 };
  const refusal = async (who, ...command) =>
    (await who.tryCommand(game, ...command)).body.error.code;
  expect(await refusal(ann, lost, { after: phone.book.notes.length - 1 })).toBe('clash');
  expect(await refusal(ann, lost, { dice: { hit: [6] } })).toBe('die-unused');
  expect(await refusal(bob, lost)).toBe('forbidden');
  expect(await refusal(bob, { type: 'undo' })).toBe('forbidden');
  expect((await ann.page(game)).view).toEqual(view);
});

test('CLUB-14: on a virtual table nobody brings their own dice, undoes, or enters a casualty', async () => {
  const { ann } = await clubOfFour();
  const game = await foundBattle(ann, duel({ founder: true, name: 'Bob' }));
  const ready = { type: 'answer', prompt: (await ann.prompt(game, 'ready')).id, answer: {} };
  const answers = [
    await ann.tryCommand(game, ready, { dice: { 'roll-off': [6, 1] } }),
    await ann.tryCommand(game, { type: 'undo' }),
    await ann.send('GET', `/games/${game}/journal`),
    await ann.tryCommand(game, { type: 'lost', unit: 0 }),
  ];
  expect(answers.map(({ body }) => body.error.code)).toEqual([
    'not-trusted',
    'not-trusted',
    'not-trusted',
    'not-real',
  ]);
});
