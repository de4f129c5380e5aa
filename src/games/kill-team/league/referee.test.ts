import { expect, test } from 'vitest';
import { boutOf } from '../../../../test/support/bot-games.ts';
import { league } from '../../../../test/support/league.ts';
import { changesOf } from '../../../battle/lobby/variants.ts';
import { fieldOf, REGISTRY } from '../../battle.ts';
import { holds } from '../battle/figures.ts';
import { tabletop } from './referee.ts';

function variantUnder(settings) {
  const sundays = league(2, { settings });
  sundays.pair();
  return tabletop.terms(sundays.state, sundays.games[0]).variant;
}

test.each([
  [{}, [true, true]],
  [{ splitsDeclared: false }, [false, true]],
  [{ breakTestsWorsen: false }, [true, false]],
])('CORE-109, CORE-111: a league of %o plays its games by its own readings', (settings, held) => {
  const { match } = boutOf('kill-team', 0, { variant: variantUnder(settings) });
  const clauses = ['splits-declared', 'break-tests-worsen'];
  expect(clauses.map((clause) => holds(fieldOf(match.state), clause))).toEqual(held);
});

test('CORE-109: the table is told what the league allows, in words', () => {
  expect(changesOf(REGISTRY, variantUnder({ alike: true, breakTestsWorsen: false }))).toEqual([
    'Two specialists may have the same rule',
    'Each break test makes the next one harder: no (usually yes)',
  ]);
});
