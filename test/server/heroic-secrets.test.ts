import { expect, test } from 'vitest';
import { clubOfFour, foundBattle } from '../support/battle-lobby.ts';
import { band, figures, RIFLE, scenarioOf } from '../support/heroic.ts';

const scenarioWith = (word) =>
  scenarioOf({
    sequence: 'semi-simultaneous',
    notes: word,
    red: [
      {
        briefing: word,
        objectives: word ? [{ name: word, secret: true, task: { to: 'survive' } }] : [],
        units: [
          band(
            'hero',
            [20, 40],
            figures(1, {
              weapons: [RIFLE],
              gifts: word ? [{ name: word, effects: [{ effect: 're-roll', roll: 'shoot' }] }] : [],
            }),
          ),
        ],
      },
    ],
    blue: [band('foe', [20, 10])],
  });

test.each([false, true])(
  "HERO-14, HERO-16, HERO-17: the club tells a player, or its owner, nothing of another's secrets (real table: %s)",
  async (real) => {
    const { olive, ann, bob, cy: gm } = await clubOfFour();

    async function play(word) {
      const game = await foundBattle(gm, { mission: 'heroic', scenario: scenarioWith(word), real });
      await ann.command(game, { type: 'sit-down', seat: 'p1' });
      await bob.command(game, { type: 'sit-down', seat: 'p2' });
      const live = await bob.listen(game);
      await ann.answer(game, 'ready', {});
      await bob.answer(game, 'ready', {});
      if (word) await gm.command(game, { type: 'whisper', to: 'p1', text: word });
      const orders = [{ unit: 0, order: word ? 'charge' : 'hold-and-fire' }];
      await ann.answer(game, 'sealed-orders', { orders });
      const fetched = async (phone) => {
        const answers = [];
        for (const route of [
          '',
          '/log',
          '/events',
          '/events?from=5',
          '/journal',
          '/journal?from=5',
        ])
          answers.push((await phone.send('GET', `/games/${game}${route}`)).body);
        return JSON.stringify(answers, (key, value) =>
          key === 'at' || value === game ? 0 : value,
        );
      };
      const others = async () => [
        await fetched(bob),
        await fetched(olive),
        (await live.heard()).length,
      ];
      const before = await others();
      const own = [await fetched(ann), await fetched(gm)];
      await gm.command(game, { type: 'undo' });
      expect(await ann.prompt(game, 'sealed-orders')).toMatchObject({ seats: ['p1'] });
      const after = await others();
      live.socket.close();
      return { before, after, own };
    }

    const [secret, plain] = [await play('Swordfish'), await play(undefined)];
    expect([secret.before, secret.after]).toEqual([plain.before, plain.after]);
    for (const known of secret.own) expect(known).toMatch('Swordfish');
  },
);
