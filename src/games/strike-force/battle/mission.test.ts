import { expect, test } from 'vitest';
import { ann, annsBattle } from '../../../../test/support/lobby.ts';
import { listOf, trooper } from '../../../../test/support/skirmish.ts';
import { billOf } from '../../../battle/lobby/variants.ts';
import { SIX_MISSIONS } from './missions/missions.ts';

test.each([
  ['collect-supplies', '6 of the 9', { 'counters-each': 2, 'counters-to-win': 3 }, '3 of the 5'],
  ['assassinate', 'After 10 turns', { 'assassinate-turns': 6 }, 'After 6 turns'],
  ['assassinate', 'a draw', { 'assassinate-turns': 0 }, /Silent Strike\.$/],
  ['recon', '1 in 3', { 'recon-share': 4 }, '1 in 4'],
  ['destination', 'for 2 turns in a row', { 'turns-to-hold': 3 }, 'for 3 turns in a row'],
  ['ambush', /6 turns.*50%/, { 'ambush-turns': 4, 'ambush-share': 25 }, /4 turns.*25%/],
])('CLUB-19: %s says %s, but under %j says %s', (id, usual, figures, varied) => {
  const mission = SIX_MISSIONS.find((each) => each.id === id);
  expect(billOf(mission).text).toMatch(usual);
  expect(billOf(mission, { figures }).text).toMatch(varied);
});

test.each([
  ['assassinate', ['Combat Tactics']],
  ['strike-force', ['Combat Tactics']],
  ['annihilation', ['Combat Squads', 'Combat Tactics']],
])('SF-56: in %s, Space Marines are told to apply %j by hand', (mission, expected) => {
  const rules = [{ name: 'Combat Squads' }, { name: 'Combat Tactics' }];
  const list = listOf('Marines', { squad: { models: { ...trooper(), rules } } });
  const { state, run } = annsBattle({ mission, deployment: undefined, list });
  const byHand = () => {
    const [model] = state.units.find(({ name }) => name === 'squad').models;
    return state.kits[model.kit].unautomated.map(({ name }) => name);
  };
  expect(byHand()).toEqual(expected);
  run(ann, 'enter-list', { seat: 'p1', list });
  expect(byHand()).toEqual(expected);
});
