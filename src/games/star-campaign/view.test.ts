import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keepSecret } from '../../../test/support/star-secrecy.ts';
import { FOGS, KEEPER, SECRETS } from '../../../test/support/star-secrets.ts';
import { refuse } from '../../kernel/refusal.ts';
import { starCampaign } from './game.ts';

const SEEDS = fc.sample(fc.nat(), 12);

/** In the first campaign that gives the secret something to act on. */
function isKept(secret, options) {
  return SEEDS.some((seed) => keepSecret(secret, { ...options, seed }) > 2);
}

describe.each(FOGS)('STAR-3: under %s fog, nobody else can tell', (fog) => {
  const secrets = Object.entries(SECRETS).filter(([, { fogs = FOGS }]) => fogs.includes(fog));
  test.each(secrets)("a player's %s", (_, secret) => {
    expect(isKept(secret, { fog })).toBe(true);
  });
});

describe('the same comparison finds', () => {
  const { orders } = starCampaign.questions;
  const answering = (resolve) => ({
    questions: { ...starCampaign.questions, orders: { ...orders, resolve } },
  });
  const keeperOf = ({ realms }) => realms[KEEPER];

  test.each([
    [
      'a view that counts supply',
      SECRETS.abilities,
      {
        view: (state, viewer) => ({
          ...starCampaign.view(state, viewer),
          rich: keeperOf(state)?.supply.length,
        }),
      },
    ],
    [
      'a summary that counts allies',
      SECRETS.alliance,
      {
        summary: (state) => ({
          ...starCampaign.summary(state),
          stage: `${keeperOf(state).allies}`,
        }),
      },
    ],
    [
      'a log that tells of orders sent again',
      SECRETS.orders,
      answering((play, ask, ...rest) => orders.resolve(play, { ...ask, answered: false }, ...rest)),
    ],
    [
      "a refusal that depends on another's dump",
      SECRETS['dump contents'],
      answering((play, ask, answer, seat) => {
        const isFull = ({ type, location }) =>
          type === 'draw' &&
          play.state.sites[location].controller !== seat &&
          play.state.sites[location].stored > 0;
        if (answer.orders.some(isFull)) refuse('not-yours', 'That is not your supply.');
        orders.resolve(play, ask, answer, seat);
      }),
    ],
  ])('%s', (_, secret, leak) => {
    const game = { ...starCampaign, ...leak };
    expect(() => isKept(secret, { fog: 'usual', game })).toThrow('can tell');
  });

  test('that control is no secret under the usual fog', () => {
    expect(() => isKept(SECRETS['control, out of sight'], { fog: 'usual' })).toThrow('can tell');
  });
});
