import { expect, test } from 'vitest';
import { carrier, drill, squad } from '../../../../test/support/footwork.ts';
import { row } from '../../../../test/support/skirmish.ts';
import { planOf } from './errand.ts';
import { ordersOf } from './orders.ts';

/** Two ranks an inch apart, the nearer of them `away` below the side of a carrier. */
function beside(away, count = 10) {
  const y = 32 + away;
  const at = [...row([26, y], count / 2, 2), ...row([26, y + 2], count / 2, 2)];
  const game = drill({
    reds: { models: squad(count), at },
    truck: { models: carrier(), at: [30, 30] },
  });
  const order = (label) =>
    ordersOf(game.field, game.unit('reds')).find((each) => each.label === label);
  return { game, order };
}

test.each([0, 1, 2, 3])(
  'CORE-69: a squad in ranks %i" from its transport is offered a move, after which it can embark',
  (away) => {
    const { game, order } = beside(away);
    expect(order('Embark')).toBeUndefined();
    const { errand } = order('Go to truck');
    const { refusal, answer } = planOf(errand, errand.usual);
    expect(refusal).toBeUndefined();
    game.answer(answer);
    game.answer(order('Embark').act(game.unit('truck')));
    expect(game.unit('reds').where).toBe('aboard');
  },
);

test.each([
  ['its rear rank cannot reach', 7, 10],
  ['is too small', 2, 12],
])('CORE-69: it is not offered a transport that %s', (_, away, count) => {
  expect(beside(away, count).order('Go to truck')).toBeUndefined();
});
