import { expect, test } from 'vitest';
import { playVariedStarCampaign } from '../../../test/support/star-varied.ts';
import { starCampaign } from '../../games/star-campaign/game.ts';
import { SPECTATOR } from '../../kernel/audience.ts';
import { scriptedDice, seededDice } from '../../kernel/dice.ts';
import { Match } from '../../kernel/match.ts';
import { BOT_ORGANISER } from '../simulator.ts';
import { hasMuchToShow, starCampaignDemo } from './demo.ts';
import { casualtiesByDice, fightByDice } from './dice-battle.ts';

test.each([0, 1, 2])(
  'STAR-40: bots finish campaign %i, whose books balance each turn',
  (number) => {
    const { winners, audits, met } = playVariedStarCampaign(number);
    expect(winners.length).toBeGreaterThan(0);
    expect(audits).toBe(2 * 12 + 1);
    expect([...met]).toEqual(
      expect.arrayContaining(['order build', 'order store', 'result fought']),
    );
  },
);

test('the demo stops with all orders to give, and much for the first player to look at', () => {
  const { match } = Match.found(starCampaign, starCampaignDemo.setup('UTC'), BOT_ORGANISER, true);
  const circumstances = { person: BOT_ORGANISER, dice: seededDice('demo'), now: 0 };
  const run = (action, viewer) => match.run(action, { ...circumstances, viewer });
  starCampaignDemo.play(match, run, circumstances.dice);

  const { turn, races, packets } = starCampaign.view(match.state, { ...SPECTATOR, seats: ['p1'] });
  const due = match.openPrompts().filter(({ kind, answered }) => kind === 'orders' && !answered);
  expect([due.length, new Set(Object.values(races)).size]).toEqual([4, 4]);
  expect(hasMuchToShow(packets.p1, turn)).toBe(true);
});

test('a battle is settled by the stated dice rule', () => {
  const sides = [
    { seat: 'red', points: 300 },
    { seat: 'pink', points: 299 },
    { seat: 'blue', points: 600 },
  ];
  const rules = [
    { rule: 'STAR-56', seat: 'pink', parameters: { count: 2 } },
    { rule: 'STAR-45', parameters: { facility: 'bastion', count: 3 } },
    { rule: 'STAR-45', parameters: { facility: 'shrine', count: 1 } },
  ];
  const dice = scriptedDice({ score: [1, 2, 6, 6], ruin: [1, 2] });
  expect(fightByDice({ teams: [['red', 'pink'], ['blue']] }, { sides, rules }, dice)).toEqual({
    scores: { red: 3 + 2 + 2, blue: 12 + 3 },
    ruined: { bastion: 1 },
  });
});

test('and so are its casualties', () => {
  const units = ['a', 'b', 'c'].map((id) => ({ id, models: [{ count: 5 }] }));
  const realm = { seat: 'red', fixed: {}, armies: { primary: { units } } };
  const packet = { realm, engagements: { b1: { armies: ['primary'] } } };
  const battle = { id: 'b1', teams: [['red'], ['blue']], result: { winner: 'red' } };
  const returns = casualtiesByDice(battle, packet, scriptedDice({ fate: [1, 3, 4] }));
  expect(returns.map(({ left }) => left)).toEqual([0, 3, 5]);
  expect(returns.slice(0, 2).map(({ commended }) => commended)).toEqual([undefined, 'melee']);
});
