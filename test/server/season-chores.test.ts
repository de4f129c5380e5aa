import { expect, test } from 'vitest';
import { seededDice } from '../../src/kernel/dice.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';
import { choresOf } from '../../src/server/rule-set.ts';
import { ruleSetNamed } from '../../src/server/rule-sets.ts';
import { ARMIES, frontSetup, landing } from '../support/star-front.ts';

const OLIVE = { id: 'olive', name: 'Olive' };

/** A star campaign of three in memory, in which nothing does the bots' chores. */
function front() {
  const ruleSet = ruleSetNamed('star-campaign');
  const rehearsal = new Rehearsal(ruleSet.game, frontSetup(), OLIVE);
  const dice = seededDice('front');
  const run = (action) => rehearsal.run(action, { person: OLIVE, dice });
  for (const name of ['Ann', 'Bob', 'Cy']) run({ type: 'add-seat', name });
  run({ type: 'start' });
  const { match } = rehearsal;
  return {
    ...{ run, match, bots: ruleSet.bots },
    order: (seat, answer) => run({ type: 'answer', prompt: `orders:1:${seat}`, answer }),
    chores: () => choresOf({ ruleSet, match }),
  };
}

test("CLUB-24: what a bot is told does not change with a rival's secret orders", () => {
  const toldAfter = (units) => {
    const { run, order, match, bots, chores } = front();
    run({ type: 'hand-to-bot', seat: 'p2' });
    order('p1', landing(units));
    const decision = chores().find(({ prompt }) => prompt);
    return bots.known(match, decision);
  };
  const told = toldAfter(ARMIES[0]);

  expect(Object.keys(told.view.packets)).toEqual(['p2']);
  expect(toldAfter(ARMIES[1])).toEqual(told);
});

test('CLUB-27: bots wait for a holder who is not in the battle', () => {
  const { run, order, chores } = front();
  run({ type: 'amend-location', location: 'port', controller: 'p3' });
  order('p1', landing(ARMIES[0]));
  order('p2', landing(ARMIES[1]));
  order('p3', { orders: [] });
  run({ type: 'order-bots', battle: 'b1' });
  expect(chores()).toEqual([]);

  run({ type: 'answer', prompt: 'field:b1:p3' });
  expect(chores()).toMatchObject([{ battle: 'b1' }]);
});
